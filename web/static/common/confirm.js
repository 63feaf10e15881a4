import { sendOnce } from "./actions.js";
import { button } from "./controls.js";
import { html } from "./html.js";
import { _ } from "./sentences.js";
import { closeSheet, openSheet } from "./sheet.js";
import { table } from "./table.js";

const round = ({ game }) => `${game?.id}/${game?.round}`;

/** Asks before an action that Undo cannot take back. The question lapses with the round that it was about. */
export function askFirst(question, consequence, action) {
  const asked = round(table.view);
  function agree() {
    sendOnce(action);
    closeSheet();
  }
  const body = html`
    <p>${consequence}</p>
    <div class="row">${button(_("No"), closeSheet)} ${button(_("Yes"), agree, { look: "danger" })}</div>
  `;
  openSheet(question, () => (round(table.view) === asked ? body : null));
}

export const askToVoid = () =>
  askFirst(_("Void this round?"), _("Everybody shakes again, and nobody loses."), { do: "void" });

export const askToEnd = () =>
  askFirst(_("End the game now?"), _("The players are ranked by what they have left."), { do: "end" });
