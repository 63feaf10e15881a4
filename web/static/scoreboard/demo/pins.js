// The demo's keys. The pad on the screen and the keyboard both press the table's mock GPIO pins.
import { change } from "../../common/redraw.js";
import { table } from "../../common/table.js";
import { sendInOrder, sendKey } from "../keypad.js";
import { insteadOfOk } from "./cup.js";

const HOLD_MS = 1000;

export const pad = { down: null, onRelease: null, timer: null };

const drive = (body) => sendInOrder("/api/demo/pin", body);

function openMenu() {
  pad.onRelease = null;
  sendKey("menu");
}

/** Only OK does something else when held. Any other key is tapped whole, so that it can never stick. */
export function press(key) {
  release();
  change(pad, { down: key });
  if (key !== "ok") return drive({ key });
  pad.onRelease = insteadOfOk(table.view);
  if (pad.onRelease) {
    pad.timer = setTimeout(openMenu, HOLD_MS);
  } else {
    drive({ key, down: true });
    pad.onRelease = () => drive({ key, down: false });
  }
}

export function release() {
  clearTimeout(pad.timer);
  pad.onRelease?.();
  change(pad, { down: null, onRelease: null });
}

export function tap(key) {
  press(key);
  release();
}

document.addEventListener("keyup", () => pad.down && release());
addEventListener("blur", () => pad.down && release());
