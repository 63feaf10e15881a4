// The cup: its dice are on the page only while it is held.
import { prevent } from "../common/controls.js";
import { html } from "../common/html.js";
import { cup, diceRow } from "../common/pieces.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

// A screen reader can click but not hold.
const GLANCE_MS = 4000;
export const peek = { held: false, timer: 0 };

/** @param {boolean} held */
function hold(held) {
  clearTimeout(peek.timer);
  if (peek.held !== held) change(peek, { held });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown");
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (event.detail !== 0) return;
  hold(true);
  peek.timer = setTimeout(() => hold(false), GLANCE_MS);
}

// On the window, because the cup may have left the page by the time the finger lifts.
for (const type of ["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"]) {
  addEventListener(type, () => hold(false));
}

/** @param {number[]} dice */
export const peekCup = (dice) => html`
  <button
    class="peek"
    data-held
    aria-live="polite"
    @pointerdown=${() => hold(true)}
    @keydown=${onKey}
    @keyup=${onKey}
    @click=${onClick}
    @contextmenu=${prevent}
  >
    ${
      peek.held
        ? diceRow(dice)
        : html`
            ${cup()}
            <span>${_("Hold to peek")}</span>
          `
    }
  </button>
`;
