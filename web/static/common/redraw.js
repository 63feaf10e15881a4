// A page is one function from state to a template. Whoever changes the state asks for it to be drawn again.
let draw = () => {};
let due = false;
const drafts = new Map();

export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

export function change(state, fields) {
  Object.assign(state, fields);
  redraw();
}

/** Something half entered on this screen. It lasts while `key` is the same, and then starts again from `fresh`. */
export function draft(name, key, fresh) {
  if (drafts.get(name)?.key !== key) drafts.set(name, { key, state: fresh });
  return drafts.get(name).state;
}

export function discardDraft(name) {
  drafts.delete(name);
  redraw();
}
