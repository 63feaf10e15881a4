import { sendOnce } from "./actions.js";
import { button } from "./controls.js";
import { html } from "./html.js";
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
    <div class="row">${button("No", closeSheet)} ${button("Yes", agree, { look: "danger" })}</div>
  `;
  openSheet(question, () => (round(table.view) === asked ? body : null));
}
