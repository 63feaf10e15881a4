// Keeps the screen on. Plain http has no Wake Lock, but a browser stays awake while it plays a video.
/** @type {{ video?: HTMLVideoElement, lock?: WakeLockSentinel }} */
const awake = {};

/** Chrome is content with a live picture, which leaves the room's music alone. @param {HTMLVideoElement} dot */
function liveDot(dot) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  Object.assign(dot, { muted: true, srcObject: canvas.captureStream() });
  // The stream has a frame only once the canvas has been drawn on.
  brush?.fillRect(0, 0, 2, 2);
}

/**
 * WebKit counts only a file that has sound, is not muted and does not loop. This one is four seconds of silence, from
 * ffmpeg -f lavfi -i color=s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 -bitexact -movflags faststart
 * @param {HTMLVideoElement} dot
 */
function silentFilm(dot) {
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  dot.src = "/static/silence.mp4";
  dot.addEventListener("timeupdate", () => dot.currentTime > 2 && (dot.currentTime = 0));
}

function newVideo() {
  const dot = Object.assign(document.createElement("video"), { className: "awake", playsInline: true });
  dot.setAttribute("aria-hidden", "true");
  (navigator.vendor.startsWith("Apple") ? silentFilm : liveDot)(dot);
  return document.body.appendChild(dot);
}

async function stayAwake() {
  if (document.hidden) return;
  try {
    if (!navigator.wakeLock) await (awake.video ??= newVideo()).play();
    else if (!awake.lock || awake.lock.released) awake.lock = await navigator.wakeLock.request("screen");
  } catch {
    // A browser may refuse, on a low battery or before the first tap. The next tap asks again.
  }
}

export function keepAwake() {
  document.addEventListener("click", stayAwake);
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
