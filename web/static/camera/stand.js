// The phone on a stand or under glass. In a game its screen is black, and never shows what the camera sees.
import { html } from "../common/html.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { filming, torchButton, trouble, tryAgainButton } from "./filming.js";
import { canFilm, lens, preview } from "./lens.js";
import { notice } from "./notice.js";
import { wayToLiveCamera } from "./warning.js";

/** @param {PublicView} view */
export const isDimmed = (view) => canFilm && Boolean(view.game) && !trouble();

// A window may have a cup on it before the game, so only a camera over the table has a preview.
/** @param {PublicView} view */
const mayPreview = (view) => table.live && !view.game && view.table.build === "overhead" && lens.stream;

/** @param {PublicView} view */
export function stand(view) {
  if (!canFilm) return html`<h2>${_("Make this phone the table's camera")}</h2> ${wayToLiveCamera(view)}`;
  if (trouble()) return notice(_("The table sees nothing"), trouble(), tryAgainButton());
  if (mayPreview(view)) {
    const how = _(
      "Fix the phone over the tabletop, with every cup in view. “Aim the camera” on the table's screen checks it.",
    );
    return html`<div class="viewfinder">${preview()}</div> <p>${how}</p> ${torchButton()}`;
  }
  const lay = _(
    "Lay the phone under the glass, with its rear camera up. “Calibrate the cameras” on the table's screen shows its picture.",
  );
  const keep = _("Leave this page open, and the phone unlocked and charging.");
  return notice(_("You are the table's camera"), view.game || filming.mount !== "below" ? keep : lay, torchButton());
}
