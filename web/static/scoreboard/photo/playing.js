// Where the photograph comes into a game: what it adds to the stage and the dock, or puts in their place.
import { button } from "../../common/controls.js";
import { html, namesAt, nothing, when } from "../../common/html.js";
import { kept } from "../../common/photo/markings.js";
import { lacksCamera } from "../../common/photo/picker.js";
import { isReading, mishap, photographButton, progress } from "../../common/photo/taking.js";
import { change } from "../../common/redraw.js";
import { isReal } from "../../common/seats.js";
import { _, markup } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { askingFigure, photoQuestion } from "./asking.js";
import { inviteCameraButton } from "./invite.js";

// The photograph that this screen has given up on, to tap the dice in.
const putAside = { id: null };

const isAsking = ({ photo, can }) =>
  Boolean(photo && photo.id !== putAside.id && (photo.whose || (can.photo && !photo.settled)));

/** The photograph for the stage while it is read or asked about, and otherwise null. */
export function photoOnStage({ game }) {
  if (game.can.photo && isReading(game)) return progress();
  return isAsking(game) ? askingFigure(game) : null;
}

// Where a camera looks up through a window, its cups need no photograph. One that looks down is given its chance first.
function needsHelp({ game, table: { build, troubles } }) {
  if (build === "overhead") return troubles.length > 0 || Boolean(game.challenge?.open);
  return build === "none" || game.seats.some((seat) => seat.in && seat.cup === "manual");
}

export const isOffered = (view) =>
  view.game.can.photo && needsHelp(view) && !view.game.challenge?.ask && !view.game.challenge?.disputes.length;

/** The main button, wherever a photograph is wanted. */
export const photoOffer = (view, enabled = true) =>
  when(
    isOffered(view),
    () =>
      html`${mishap(view)} <fieldset class="row offer" ?disabled=${!enabled}>${photographButton(view.game)}</fieldset>`,
  );

/** On a laptop, how a photograph can reach it. */
export function laptopHint(view) {
  if (!isOffered(view) || !lacksCamera()) return nothing;
  const hint = _("Take it on the table's phone, or drop a picture here.");
  return html`<div class="laptop">${view.table.photo_phones ? html`<p class="aside">${hint}</p>` : inviteCameraButton()}</div>`;
}

/** Dice that were tapped in may lie on the photograph too. */
function countedAlready({ challenge, seats }) {
  const entered = (challenge?.cups ?? []).map((cup) => cup.seat).filter((seat) => isReal(seats[seat]));
  const everybody = seats.map((seat) => seat.name);
  const note = markup("Counted already, so leave their dice out: {names}", { names: namesAt(everybody, entered) });
  return when(entered.length, () => html`<p class="aside">${note}</p>`);
}

/** The dock while a photograph is asked about, and otherwise null. What `otherWays` gives goes at its foot. */
export function photoDock(view, otherWays) {
  const { game } = view;
  if (!table.me.paired || !isAsking(game)) return null;
  const isShort = kept(game.photo.dice).length < game.photo.expected;
  return html`
    ${when(!isReading(game), () => html`${photoQuestion(game)} ${countedAlready(game)}`)} ${mishap(view)}
    <div class="row instead">
      ${when(game.can.photo, () => photographButton(game, _("Take another"), isShort ? "primary" : ""))}
      ${button(_("Tap them in"), () => change(putAside, { id: game.photo.id }))}
    </div>
    ${otherWays()}
  `;
}
