// The live camera in a hand. Dice get their rings as they are read, and the table settles by itself.
import { button } from "../common/controls.js";
import { html, svg, when } from "../common/html.js";
import { sendPhotograph } from "../common/photo/taking.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { outOf } from "../common/words.js";
import { film, filming, torchButton, trouble } from "./filming.js";
import { canFilm, lens, preview, takeFrame } from "./lens.js";

// The picture that the table is asking about, if this phone has been told to look again.
const passedOver = { id: /** @type {string | undefined} */ (undefined) };

/** Whether the table wants the dice of a challenge, and has no picture that it is asking about. */
export function isLooking() {
  const { game } = table.view;
  const isAsking = game?.photo && game.photo.id !== passedOver.id;
  const isHeld = canFilm && filming.mount === "hand" && (table.me.camera || table.me.paired);
  return Boolean(isHeld && table.live && game?.challenge && game.can.photo && !isAsking);
}

/** With no permission or no camera, photographs are taken as over plain http. */
export const hasViewfinder = () => Boolean(lens.stream) && isLooking() && !filming.mishap;

function lookAgain() {
  change(passedOver, { id: table.view.game?.photo?.id });
  film();
}

export const canLookAgain = () => Boolean(lens.stream && table.view.game?.challenge && table.view.game.photo);

export const lookAgainButton = () => when(canLookAgain(), () => button(_("Look again"), lookAgain));

/** @param {FinderView["dice"][number]} die */
const ring = ({ x, y, size, sure }) => svg`<circle class=${sure ? "sure" : ""} cx=${x} cy=${y} r=${0.85 * size} />`;

export function viewfinder() {
  const { finder } = filming;
  /** @param {FinderView} seen */
  const rings = ({ width, height, dice }) => html`<svg viewBox="0 0 ${width} ${height}">${dice.map(ring)}</svg>`;
  return html`
    <div class="viewfinder" role="img" aria-label=${_("What the camera sees, with each die ringed")}>
      ${preview()} ${when(finder, rings)}
    </div>
    <p class="finder-advice" role="status">
      <b>${finder ? outOf(finder.seen, finder.expected) : _("Lift the cups")}</b>
      ${trouble() || (finder?.advice ?? _("Hold the phone over the dice, with every one in view."))}
    </p>
  `;
}

const useThisPicture = async () => sendPhotograph(await takeFrame(filming.longest, false));

/** For a table that the camera cannot settle: the players then correct the picture as they would a photograph. */
export const viewfinderButtons = () => html`
  <div class="row">
    ${button(_("Use this picture"), useThisPicture, { enabled: Boolean(lens.stream && filming.finder) })} ${torchButton()}
  </div>
`;
