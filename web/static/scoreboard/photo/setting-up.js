// Set-up's questions about the players' own dice, and what a dropped picture is taken for.
import { complain } from "../../common/alerts.js";
import { html, when } from "../../common/html.js";
import { sendPhotograph } from "../../common/photo/taking.js";
import { _, ngettext } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { inviteCameraButton } from "./invite.js";
import { liveCameraButton } from "./own-camera.js";
import { logoQuestion } from "../reveal/logo.js";
import { trialButton, tryPicture } from "./trial.js";

/** @param {PublicView} view */
export function ownDicePanel(view) {
  const phones = view.table.photo_phones;
  const ready = ngettext("A phone is the table's camera.", "{count} phones are the table's cameras.", phones);
  return html`
    <section class="panel own-dice">
      <div class="row wraps">
        <h2>${_("Your own dice")}</h2>
        ${logoQuestion(view.setup, "row")}
      </div>
      <div class="row wraps">${trialButton(_("Try your dice"))} ${liveCameraButton()} ${inviteCameraButton()}</div>
      ${when(phones, () => html`<p class="ready">${ready}</p>`)}
    </section>
  `;
}

/** @param {Blob} file */
export function dropPicture(file) {
  const { view, me, live } = table;
  if (!live || !me.paired) complain(_("Only a screen that controls the table can send a photograph."));
  else if (!view.game) tryPicture(file);
  else if (view.game.can.photo || view.game.can.retake) sendPhotograph(file);
  else complain(_("No photograph is wanted now. Take one after a challenge."));
}
