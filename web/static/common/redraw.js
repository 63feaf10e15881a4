// A page is one function from state to a template. Whoever changes the state asks for it to be drawn again.
let draw = () => {};
let due = false;
const drafts = new Map();
const drawn = new Set();
let draftsRound = null;

export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    drawn.clear();
    draw();
    for (const name of drafts.keys()) if (!drawn.has(name)) drafts.delete(name);
  });
}

export function change(state, fields) {
  Object.assign(state, fields);
  redraw();
}

/** Something half entered on this screen. It lasts while it is drawn with the same `key`, and starts as `fresh`. */
export function draft(name, key, fresh) {
  if (!drafts.has(name) || drafts.get(name).key !== key) drafts.set(name, { key, state: fresh });
  drawn.add(name);
  return drafts.get(name).state;
}

/** No draft outlives the round that it was begun in. */
export function draftsAreFor(round) {
  if (round !== draftsRound) drafts.clear();
  draftsRound = round;
}
