// The one way to hold state: a plain object, altered by `change`. A page is a function of those, and is drawn again.
/** @type {{ draw: Handler, due: boolean, drawings: number, round: unknown }} */
const page = { draw() {}, due: false, drawings: 0, round: null };

/** @param {Handler} draw */
export const drawWith = (draw) => change(page, { draw });

/**
 * @template {object} State
 * @param {State} state @param {Partial<State>} fields
 */
export function change(state, fields) {
  Object.assign(state, fields);
  if (page.due) return;
  page.due = true;
  queueMicrotask(() => {
    page.due = false;
    page.drawings += 1;
    page.draw();
  });
}

/** No draft outlives the round that it was begun in. @param {unknown} round */
export const draftsAreFor = (round) => (page.round = round);

/**
 * Something half entered on this screen. The result gives the same state for as long as each drawing asks for it with
 * the same arguments, and otherwise a `fresh` one, which is made from all but the first.
 * @template {unknown[]} Start @template State
 * @param {(...start: Start) => State} fresh
 * @returns {(about?: unknown, ...start: Start) => State}
 */
export function draft(fresh) {
  /** @type {{ subject: string, state: State, drawing: number } | undefined} */
  let kept;
  return (about, ...start) => {
    const subject = JSON.stringify([page.round, about, start]);
    const state = kept?.subject === subject && kept.drawing >= page.drawings - 1 ? kept.state : fresh(...start);
    kept = { subject, state, drawing: page.drawings };
    return state;
  };
}
