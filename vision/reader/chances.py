import math, os
P = dict(Kp=.9,nu=8,fe=.15,vf=.13,cl=.7,cl0=3.5,sidek=3000,sw=2,short=.03,sur=.6,cap=10,untold=.02,gain=2.5,bound=.04,mb=.1,ml=.2,mg=.1,md=.1,cv=.3,ct=2,ct0=20,K=1.6, b=0., lo=-2.1, hi=2.3, pat=2.3, nopat=1.8, blank=3.9,
  hf=1.5, hc=.3, hb=5., hg=4.5, h0=-4.5, ha=-2.5, T=1.6, Tq=1.3, vp=3., gh=1.5, q=.02, open=.005,
  l1=2., l0=1., lq1=1.5, lq0=.9, la1=14, la0=-6.5, g1=1.3, g0=1., gb=4, gl=10, ga=-2., d1=1.5, d0=0.5, bel=0, one=2.3, sp=.25, ov=.5, side=.4, ts=600, le=.05, fl=1.)
for kv in os.environ.get('P','').split():
    k,v=kv.split('='); assert k in P; P[k]=float(v)
def sig(x): return .5+.5*math.tanh(x/2)
def _pattern(s): return sig(3*min(s.weakest_pip+.85, -s.further_pip-.3, (0.13-s.lopsided)*25))
def of_a_die(spot, faces, s, view):
    top = max(faces); pictured = faces[-1]==top; face = faces.index(max(faces[:6]))+1
    pattern=_pattern(s)
    seen = s.die + P['fl']*min(max(spot.found,P['lo']),P['hi']) + pattern*(P['pat'] if face>1 else P['one']) - (1-pattern)*P['nopat']
    seen -= P['cl']*max(P['cl0']-(top-sorted(faces)[-2]),0)
    dull = P['ct']*min(math.log((s.contrast+1)/P['ct0']),0)
    seen += dull+P['cv']*min(spot.covered,0)
    if s.contrast<4 or (pictured and s.middle_contrast<8): seen-=P['blank']
    seen = (P['K'] if seen<0 else P['Kp'])*seen+P['b']+P['bel']*(view=='below')
    hidden = P['hf']*spot.found+P['hc']*min(spot.covered,4)+P['hb']*sig(s.blur)+P['hg']*max(sig(s.glare),min(4*s.burnt,1))+2*dull*(1-sig(s.blur))+P['h0']+P['ha']*(view=='above')
    return max(seen,hidden)+math.log1p(math.exp(-abs(seen-hidden))), sig(hidden-seen)*(1-pattern)
def _soft(faces,T):
    top=max(faces); return [math.exp(T*(f-top)) for f in faces]
def of_faces(faces, quick, s, blind, careful):
    face = faces.index(max(faces[:6]))+1; Q=P['q']/max(careful,1)
    w=_soft(faces,P['T'] if careful else P['Tq'])
    k = math.exp(P['vp']*(1-_pattern(s))+P['gh']*(face>3)*s.unlike_pips)
    w = [x if n in (face-1,6) else x*k for n,x in enumerate(w)]
    q=_soft(quick,P['Tq']); tq=sum(q); t=sum(w); u=max(blind,sig(60*(s.cut_off-.37)))
    return [(1-u)*((1-Q)*x/t+Q*y/tq)+u/6*(n<6) for n,(x,y) in enumerate(zip(w,q))]
def of_faults(faces,far,s,view,careful):
    below=view=='below'; face=faces.index(max(faces))+1
    lean = (P['l1']*s.leaning+P['l0'] if careful else P['lq1']*s.leaning+P['lq0']) if below else P['la1']*min(max(abs(far-1j*max(far.imag,0))-.25,0),.3)+P['la0']
    glare = P['g1']*s.glare+P['g0']+(P['gb']*min(s.burnt_middle,1)+P['gl']*max(s.burnt_middle-1,0)*(face in (2,4)) if below else P['ga'])
    return [sig(lean), sig(glare), sig(P['d1']*s.dirty+P['d0']), sig(P['d1']*s.blur+P['d0'])]
def shares(faces,T):
    w=_soft(faces,T); t=sum(w); return [x/t for x in w]
