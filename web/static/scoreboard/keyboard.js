// The keypad's keys on a paired screen's keyboard, laid out as on a number pad.
import { html } from "../common/html.js";
import { _ } from "../common/sentences.js";
import { sheetIsOpen } from "../common/sheet.js";
import { table } from "../common/table.js";
import { FACES } from "../common/words.js";
import { togglePeek } from "./demo/cup.js";
import { abandon, held, press, release } from "./presses.js";

/** @type {Record<string, string>} */
const KEYS = {
  ...Object.fromEntries(FACES.map((face) => [face, `${face}`])),
  "+": "plus",
  "=": "plus",
  "-": "minus",
  Enter: "ok",
  Backspace: "undo",
  "*": "spot_on",
  0: "liar1",
  "/": "menu",
};
/** @type {Record<string, string>} */
const DEMO_LETTERS = { u: "undo", s: "spot_on", f: "spot_on", l: "liar1" };

// Whether Enter belongs to the button that has the focus. After a click or a key of the keypad's, it is OK.
const keyboard = { tabbed: true };

/**
 * Whether a key press is meant for the table, and not for a field, a dialog, or a button that Tab has reached.
 * @param {KeyboardEvent} event
 */
const isForTable = (event) =>
  table.live &&
  table.me.paired &&
  !(event.ctrlKey || event.metaKey || event.altKey || sheetIsOpen()) &&
  !(
    /** @type {Element} */ (event.target).closest(
      event.key === "Enter" && keyboard.tabbed ? "input, select, button, a" : "input, select",
    )
  );

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  keyboard.tabbed ||= event.key === "Tab";
  if (!event.key || !isForTable(event)) return;
  const { demo } = table.view.table;
  if (demo && event.key === "p" && !event.repeat) return togglePeek();
  const key = KEYS[event.key] ?? (demo && DEMO_LETTERS[event.key.toLowerCase()]);
  if (!key) return;
  // A repeat too, or a held Enter would press whatever button has the focus.
  event.preventDefault();
  keyboard.tabbed = false;
  if (!event.repeat) press(key);
}

export function listenToKeyboard() {
  document.addEventListener("keydown", onKeyDown);
  document.addEventListener("keyup", (event) => (KEYS[event.key] === "ok" || held.key !== "ok") && release());
  document.addEventListener("pointerdown", () => (keyboard.tabbed = false));
  addEventListener("blur", abandon);
}

export const keyboardHelp = () => html`
  <p class="aside shortcuts">
    ${_("This keyboard works as the keypad: 1 to 6, + and −, Enter for OK, and Backspace for Undo.")}
    ${_("0 challenges, * is Spot on or Fold, and holding Enter opens the keypad's menu.")}
  </p>
`;
