// Trying the reader on one's own dice before a game. The table keeps nothing of it.
import { explain } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { readFigure } from "../../common/photo/markings.js";
import { pickPicture } from "../../common/photo/picker.js";
import { progress } from "../../common/photo/taking.js";
import { shrink, upload } from "../../common/photo/upload.js";
import { diceRow } from "../../common/pieces.js";
import { change } from "../../common/redraw.js";
import { _, ngettext } from "../../common/sentences.js";
import { openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { trialLogoCheck } from "../reveal/logo.js";

let latest = null;

export const trialButton = (label) =>
  button(html`${icon("camera")} <span>${label}</span>`, () => pickPicture({ onPicture: tryPicture }));

function finding({ status, dice }) {
  if (!dice.length) return _("No dice were found. Photograph them from above, in good light.");
  if (status === "ok") return ngettext("{count} die, read for sure.", "{count} dice, all read for sure.", dice.length);
  return ngettext(
    "{count} die. In a game, the table might ask you to check it.",
    "{count} dice. In a game, the table might ask you to check some.",
    dice.length,
  );
}

function result({ file, answer, preview }) {
  // A die with a question mark on the picture is not listed as if it had been read.
  const sure = answer.dice.filter((die) => die.sure);
  const values = sure.map((die) => die.value).sort();
  return html`
    ${readFigure({ ...answer, whole: preview })}
    <div class="tried">
      <p role="status">${finding(answer)}</p>
      ${when(values.length, () => diceRow(values))}
    </div>
    ${trialLogoCheck(table.view, answer, () => tryPicture(file))}
  `;
}

export async function tryPicture(file) {
  if (latest?.preview) URL.revokeObjectURL(latest.preview);
  const trial = (latest = { file, preview: null, share: 0, answer: null, over: false });
  openSheet(_("Your own dice"), () => {
    if (table.view.game) return null;
    return trial.over
      ? html`${when(trial.answer, () => result(trial))} ${trialButton(_("Try another"))}`
      : progress(trial);
  });
  const picture = await shrink(file);
  change(trial, { preview: URL.createObjectURL(picture) });
  const answer = await upload("/api/try", picture, (share) => change(trial, { share })).catch(explain);
  change(trial, { answer, over: true });
}
