// The cup: its dice are on the page only while it is held.
import { html } from "../common/html.js";
import { cup, diceRow } from "../common/pieces.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

// A screen reader can click but not hold.
const GLANCE_MS = 4000;
export const peek = { held: false, timer: null };

function hold(held) {
  clearTimeout(peek.timer);
  if (peek.held !== held) change(peek, { held });
}

function onKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown");
}

function onClick(event) {
  if (event.detail !== 0) return;
  hold(true);
  peek.timer = setTimeout(() => hold(false), GLANCE_MS);
}

// On the window, because the cup may have left the page by the time the finger lifts.
for (const type of ["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"]) {
  addEventListener(type, () => hold(false));
}

export const peekCup = (dice) => html`
  <button
    class="peek"
    data-held
    aria-live="polite"
    @pointerdown=${() => hold(true)}
    @keydown=${onKey}
    @keyup=${onKey}
    @click=${onClick}
    @contextmenu=${(event) => event.preventDefault()}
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
