// From keys that go down and up, on a keyboard or on the demo's pad, to the keypad's taps and its held OK.
import { explain } from "../common/actions.js";
import { post } from "../common/api.js";
import { change } from "../common/redraw.js";
import { table } from "../common/table.js";
import { insteadOfOk } from "./demo/cup.js";

const HOLD_MS = 1000;

/** @type {{ key: string | null, onRelease: Handler | null, timer?: Timer, sent: Promise<unknown> }} */
export const held = { key: null, onRelease: null, sent: Promise.resolve() };

/** One at a time, or a key could overtake the one before. The demo's keys close its mock pins. @param {string} key */
function send(key) {
  const path = table.view.table.demo && key !== "menu" ? "/api/demo/pin" : "/api/key";
  held.sent = held.sent.then(() => post(path, { key })).catch(explain);
}

function openMenu() {
  held.onRelease = null;
  send("menu");
}

/** Only OK does something else when held, so it waits for its release, or for the next key. @param {string} key */
export function press(key) {
  release();
  change(held, { key });
  if (key !== "ok") return send(key);
  held.onRelease = (table.view.table.demo && insteadOfOk(table.view)) || (() => send(key));
  held.timer = setTimeout(openMenu, HOLD_MS);
}

/** Forgets a key whose release will never be heard. */
export function abandon() {
  clearTimeout(held.timer);
  if (held.key) change(held, { key: null, onRelease: null });
}

export function release() {
  held.onRelease?.();
  abandon();
}

/** @param {string} key */
export function tap(key) {
  press(key);
  release();
}
