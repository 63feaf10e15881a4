import { html, namesAt, nothing } from "../common/html.js";
import { icon } from "../common/icons.js";
import { counted } from "../common/words.js";
import { hand } from "./hand.js";

/** What this phone found when it checked the last verdict's cups. */
export function checkResult(verdict) {
  if (!hand.checks) return nothing;
  const { good, bad, overruled, unsealed } = hand.checks;
  const names = (seats) => namesAt(verdict.players, seats);
  if (bad.length) {
    return html`
      <p class="checks warn" role="alert">
        ${icon("warning")}
        <span>Not the dice that were locked in: ${names(bad)}</span>
      </p>
    `;
  }
  const ruled = overruled.length ? html`The table overruled the seal of ${names(overruled)}.` : "";
  const open = unsealed.length ? ` ${counted(unsealed.length, "real cup")} had no seal.` : "";
  return html`
    <p class="checks">
      ${icon("lock")}
      <span>This phone checked ${counted(good.length, "cup")}: as locked in.${ruled}${open}</span>
    </p>
  `;
}
