// The demo's keys. The pad on the screen and the keyboard both press the table's mock GPIO pins.
import { explain } from "../../common/actions.js";
import { post } from "../../common/api.js";
import { change } from "../../common/redraw.js";
import { sheetIsOpen } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { FACES } from "../../common/words.js";

const KEYBOARD = {
  ...Object.fromEntries(FACES.map((face) => [face, `${face}`])),
  "+": "plus",
  "=": "plus",
  "-": "minus",
  enter: "ok",
  backspace: "undo",
  u: "undo",
  s: "spot_on",
  f: "spot_on",
  l: "liar1",
};

export const pad = { down: null };
let queue = Promise.resolve();

// One at a time, or a release could overtake its press.
function drive(body) {
  queue = queue.then(() => post("/api/demo/pin", body)).catch(explain);
}

export const tap = (key) => drive({ key });

/** Only OK does something else when held. Any other key is tapped whole, so that it can never stick. */
export function press(key) {
  release();
  change(pad, { down: key });
  drive(key === "ok" ? { key, down: true } : { key });
}

export function release() {
  if (pad.down === "ok") drive({ key: "ok", down: false });
  change(pad, { down: null });
}

/** Whether a key press is meant for the demo, and not for a field or a dialog. */
export const isForDemo = (event) =>
  table.live &&
  table.view.table.demo &&
  table.me.paired &&
  !(event.repeat || event.ctrlKey || event.metaKey || event.altKey || sheetIsOpen()) &&
  !event.target.closest(event.key === "Enter" ? "input, select, button, a" : "input, select");

document.addEventListener("keydown", (event) => {
  const key = KEYBOARD[event.key?.toLowerCase()];
  if (!key || !isForDemo(event)) return;
  event.preventDefault();
  // The Enter that follows is meant as OK, not for whichever button was clicked last.
  document.querySelector(".dock")?.focus();
  press(key);
});
document.addEventListener("keyup", () => pad.down && release());
addEventListener("blur", () => pad.down && release());
