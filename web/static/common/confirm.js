import { sendOnce } from "./actions.js";
import { button } from "./controls.js";
import { html } from "./html.js";
import { namesOf } from "./seats.js";
import { _ } from "./sentences.js";
import { closeSheet, openSheet } from "./sheet.js";
import { isAt } from "./steps.js";
import { roundOf, table } from "./table.js";

/** @param {Action} action */
export function sendAndClose(action) {
  sendOnce(action);
  closeSheet();
}

// A seat's number means another player after a swap.
/** @param {PublicView} view */
const subject = (view) => JSON.stringify([roundOf(view), isAt(view, "verdict"), view.game && namesOf(view.game)]);

/**
 * Asks before an action that Undo cannot take back. The question lapses with the round that it was about.
 * @param {string} question @param {Html} consequence @param {Action} action
 */
export function askFirst(question, consequence, action) {
  const asked = subject(table.view);
  const body = html`
    <p>${consequence}</p>
    <div class="row">${button(_("No"), closeSheet)} ${button(_("Yes"), () => sendAndClose(action), { look: "danger" })}</div>
  `;
  openSheet(question, () => (subject(table.view) === asked ? body : null));
}

/** While a verdict is up, "this round" is the one on the screen. */
export function askToVoid() {
  if (isAt(table.view, "verdict")) return askToVoidVerdict();
  askFirst(_("Void this round?"), _("Everybody shakes again, and nobody loses."), { do: "void" });
}

export const askToVoidVerdict = () =>
  askFirst(_("Void this verdict?"), _("Nobody wins or loses the round."), { do: "void", verdict: true });

/** `fate` says who will be out. @param {number} seat @param {Html} fate */
export function askToLeave(seat, fate) {
  askFirst(_("Leave the game?"), html`${fate} ${table.view.game?.leaving}`, { do: "leave", seat });
}

export const askToEnd = () =>
  askFirst(_("End the game now?"), _("The players are ranked by what they have left."), { do: "end" });
