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

/** @param {Html} label */
export const trialButton = (label) =>
  button(html`${icon("camera")} <span>${label}</span>`, () => pickPicture({ onPicture: tryPicture }));

/** @param {Trial} trial */
function finding({ status, dice }) {
  if (!dice.length) return _("No dice were found. Photograph them from above, in good light.");
  if (status === "ok") return ngettext("{count} die, read for sure.", "{count} dice, all read for sure.", dice.length);
  return ngettext(
    "{count} die. In a game, the table might ask you to check it.",
    "{count} dice. In a game, the table might ask you to check some.",
    dice.length,
  );
}

/** @param {Blob} file @param {Trial} answer @param {string} preview */
function result(file, answer, preview) {
  // A die with a question mark on the picture is not listed as if it had been read.
  const sure = answer.dice.filter((die) => die.sure);
  const values = sure.map((die) => die.value).sort();
  return html`
    ${readFigure({ ...answer, whole: preview })}
    <div class="tried">
      <p role="status">${finding(answer)}</p>
      ${when(values.length, () => diceRow(values))}
    </div>
    ${trialLogoCheck(table.view.setup, answer, () => tryPicture(file))}
  `;
}

/** @param {Blob} file */
export async function tryPicture(file) {
  const trial = { preview: "", share: 0, answer: /** @type {Trial | null} */ (null), over: false };
  const outcome = () => [
    when(trial.answer, (answer) => result(file, answer, trial.preview)),
    trialButton(_("Try another")),
  ];
  openSheet(
    _("Your own dice"),
    () => !table.view.game && (trial.over ? outcome() : progress(trial)),
    () => URL.revokeObjectURL(trial.preview),
  );
  const picture = await shrink(file);
  change(trial, { preview: URL.createObjectURL(picture) });
  const answer = await upload("/api/try", picture, (share) => change(trial, { share })).catch(explain);
  change(trial, { answer, over: true });
}
