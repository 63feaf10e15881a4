import { html, namesAt, nothing } from "../common/html.js";
import { icon } from "../common/icons.js";
import { markup, ngettext } from "../common/sentences.js";
import { hand } from "./hand.js";

/** What this phone found when it checked the last verdict's cups. @param {VerdictView} verdict */
export function checkResult(verdict) {
  if (!hand.checks) return nothing;
  const { good, bad, overruled, unsealed } = hand.checks;
  /** @param {number[]} seats */
  const names = (seats) => namesAt(verdict.players, seats);
  if (bad.length) {
    return html`
      <p class="checks warn" role="alert">
        ${icon("warning")}
        <span>${markup("Not the dice that were locked in: {names}", { names: names(bad) })}</span>
      </p>
    `;
  }
  const found = [
    ngettext(
      "This phone checked {count} cup: as locked in.",
      "This phone checked {count} cups: as locked in.",
      good.length,
    ),
    overruled.length && markup("The table overruled the seal of {names}.", { names: names(overruled) }),
    unsealed.length && ngettext("{count} real cup had no seal.", "{count} real cups had no seal.", unsealed.length),
  ];
  return html`<p class="checks">${icon("lock")} <span>${found.filter(Boolean).map((each) => [each, " "])}</span></p>`;
}
