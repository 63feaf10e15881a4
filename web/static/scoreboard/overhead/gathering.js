// The reveal under an overhead camera: what it has so far, and the ways round it.
import { askToVoid } from "../../common/confirm.js";
import { button } from "../../common/controls.js";
import { html, named, range, sentence, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { change, draft } from "../../common/redraw.js";
import { isReal, seatBadge } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import * as standing from "../../common/standing.js";
import { ownCount } from "../open-cups.js";
import { askingFigure, photoQuestion } from "../photo/asking.js";
import { amendButton } from "./late-amendment.js";

const thisScreen = (game) => draft("overhead", game.round_id, { byHand: false });

export const gaveUp = (game) => Boolean(game.overhead && thisScreen(game).byHand);

const isGathering = ({ game, table }) =>
  Boolean(game.overhead && !thisScreen(game).byHand && (game.photo || !table.troubles.length));

const isShown = (view) => isGathering(view) && view.game.challenge.open;

/** The stage while the cups are gathered, and otherwise null. */
export function gatheringOnStage(view) {
  if (!isShown(view)) return null;
  const { game } = view;
  return game.photo ? askingFigure(game) : html`${standing.challengedClaim(game)} ${standing.prompt(view)}`;
}

const tally = ({ seen, expected }) => html`
    <div class="tally" role="img" aria-label=${_("{seen} of {count} seen", { seen, count: expected })}>
      ${range(expected).map((place) => html`<i class=${place < seen ? "seen" : ""}></i>`)}
    </div>
  `;

/** Seats are ticked off only once the camera has learnt where they sit. */
function ticks({ overhead, challenge, seats }) {
  const tick = (seat) => html`
    <li>${seatBadge(seat)} ${named(seats[seat].name)} ${icon("tick")}</li>
  `;
  const known = challenge.waiting.filter((seat) => isReal(seats[seat]) && overhead.seats.includes(seat)).sort();
  return when(known.length, () => html`<ul class="ticked" aria-label=${_("Cups seen")}>${known.map(tick)}</ul>`);
}

const advice = ({ seen }) =>
  seen
    ? _("Is a cup still down, or a hand in the way? If you see a die with no tick, tap it.")
    : _("Leave the dice where they lie, and take your hands away.");

const waiting = ({ game, prompt }) => html`
  <h2>${game.overhead.seen ? _("The camera is counting") : sentence(prompt)}</h2>
  ${tally(game.overhead)} ${ticks(game)}
  <p class="aside">${advice(game.overhead)}</p>
`;

/** The dock while the cups are gathered, and otherwise null. */
export function gatheringDock(view) {
  if (!isShown(view)) return null;
  const { game } = view;
  return html`
    ${game.overhead.seen < game.overhead.expected || !game.photo ? waiting(view) : photoQuestion(game)}
    <div class="row instead">
      ${amendButton(game)} ${button(_("Void"), askToVoid)}
      ${button(_("Tap them in"), () => change(thisScreen(game), { byHand: true }))}
    </div>
    ${ownCount(game)}
  `;
}
