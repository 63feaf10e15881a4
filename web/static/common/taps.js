// The table answers faster than a finger lifts, so the second half of a double tap would land on the next player's
// button. For a moment after a move, an unseen lid covers the place that was tapped.
import { variables, html, render } from "./html.js";

const DOUBLE_TAP_MS = 400;
const MARGIN_PX = 6;
let tapped = null;
let covered = 0;

document.addEventListener(
  "click",
  (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard && covered) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    tapped = event.target.closest("button")?.getBoundingClientRect();
    setTimeout(() => (tapped = null));
  },
  { capture: true },
);

export function absorbSecondTap() {
  if (!tapped) return;
  const place = {
    x: `${tapped.x - MARGIN_PX}px`,
    y: `${tapped.y - MARGIN_PX}px`,
    width: `${tapped.width + 2 * MARGIN_PX}px`,
    height: `${tapped.height + 2 * MARGIN_PX}px`,
  };
  tapped = null;
  // An open dialog is above everything else, so it needs a lid of its own.
  const lids = [document.body, document.getElementById("sheet")].map((parent) => {
    const lid = parent.appendChild(document.createElement("div"));
    render(html`<div class="lid" ${variables(place)}></div>`, lid);
    return lid;
  });
  covered += 1;
  setTimeout(() => {
    lids.forEach((lid) => lid.remove());
    covered -= 1;
  }, DOUBLE_TAP_MS);
}
