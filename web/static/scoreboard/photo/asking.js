// A photograph that has not settled things by itself: the picture for the stage, and the question for the dock.
import { move } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, keyed, named, when } from "../../common/html.js";
import { diceOf, figure } from "../../common/photo/figure.js";
import { boxAround, groupsOf } from "../../common/photo/geometry.js";
import { kept, readFigure, readMarking } from "../../common/photo/markings.js";
import { seatBadge } from "../../common/seats.js";
import { _, ngettext } from "../../common/sentences.js";
import { FACES } from "../../common/words.js";
import { undoButton } from "../turn.js";
import { pictureQuestion } from "./logo.js";
import { closeUp, mend, mendingTaps, valueKeys } from "./mend.js";

const MOST_OFFERED = 3;

/** The reader says so with a 0, or has found no face on it that it can name. */
const mayBeNoDie = (die) => die.could_be.includes(0) || FACES.every((face) => die.could_be.includes(face));

export function askingFigure({ photo, challenge, claims }) {
  const claim = when(challenge, () => html`<small>${_("At stake: {claim}", { claim: claims.at(-1).text })}</small>`);
  const wanted = (die) => !die.out && die.value === photo.whose;
  const marking = (die) => (wanted(die) ? { ...readMarking(die), look: "match" } : readMarking(die));
  return html`
    <h2 class="photo-reason">${photo.reason} ${claim}</h2>
    ${readFigure(photo, { marking, ...mendingTaps(photo) })}
  `;
}

function whose(game) {
  const { photo, seats } = game;
  const owner = (seat) =>
    button(html`${seatBadge(seat)} ${named(seats[seat].name)}`, () =>
      move({ do: "opening_roll", seat, face: photo.whose }),
    );
  return html`
    <h2>${_("Whose is the {face}?", { face: photo.whose })}</h2>
    <div class="hands">${photo.seats.filter((seat) => !seats[seat].opening_roll).map(owner)}</div>
    ${when(game.can.undo, () => undoButton(game))}
  `;
}

function tooFew(photo, missing) {
  const advice = photo.dice.length
    ? _("Is a cup still down, or a hand in the way? If you see a die with no tick, tap it.")
    : _("No dice were found. Photograph them from above, in good light.");
  return html`
    <h2>${ngettext("{count} die is missing", "{count} dice are missing", missing)}</h2>
    <p class="aside">${advice}</p>
  `;
}

/** What may be no die at all comes first. Lost dice mostly lie together, so next is a group of just that many. */
function likelySpares(dice, surplus) {
  const suspects = dice.filter(mayBeNoDie).map((die) => [die]);
  const groups = groupsOf(dice).filter((group) => group.length > 1 || !mayBeNoDie(group[0]));
  const exact = groups.filter((group) => group.length === surplus);
  const apart = exact.length ? exact : groups.filter((group) => group.length < surplus);
  return [...suspects, ...(apart.length <= MOST_OFFERED ? apart : [])].slice(0, MOST_OFFERED);
}

function tooMany(photo, surplus) {
  const likely = likelySpares(kept(diceOf(photo)), surplus);
  function offer(group) {
    const marking = ({ place }) => ({ look: group.some((die) => die.place === place) ? "chosen" : "miss" });
    const label = _("Dice: {dice}", { dice: group.map((die) => die.value).join(", ") });
    const words = ngettext("Leave out this one", "Leave out these {count}", group.length);
    const edits = group.map((die) => ({ die: die.place, out: true }));
    const picture = figure(photo, { marking, label, look: "close", box: boxAround(group) });
    return button(html`${picture} <span>${words}</span>`, () => mend(photo, edits), { look: "tall" });
  }
  return html`
    <h2>${ngettext("{count} die too many", "{count} dice too many", surplus)}</h2>
    ${when(likely.length, () => html`<div class="row spares">${likely.map(offer)}</div>`)}
    <p class="aside">${_("Tap any die on the picture that is not in play.")}</p>
  `;
}

function doubt(photo, die) {
  const answer = (edit) => mend(photo, [{ die: die.place, ...edit }]);
  return keyed(
    die.place,
    html`
      <h2>${_("What does this die show?")}</h2>
      <div class="doubted-die">${closeUp(photo, die, { margin: 1.4 })} ${valueKeys((value) => answer({ value }))}</div>
      ${button(_("It is not a die"), () => answer({ out: true }))}
    `,
  );
}

const unchecked = (photo) => html`
  <h2>${_("Check the dice on the picture")}</h2>
  <p class="aside">${_("Is a die wrong? Tap it.")}</p>
  ${button(_("These are right"), () => mend(photo, [], { accept: true }), { look: "primary" })}
`;

/** The one thing that the table is asked next. */
export function photoQuestion(game) {
  const { photo } = game;
  const surplus = kept(photo.dice).length - photo.expected;
  if (photo.whose) return whose(game);
  if (surplus) return surplus > 0 ? tooMany(photo, surplus) : tooFew(photo, -surplus);
  const doubted = kept(diceOf(photo)).filter((die) => die.matters);
  const pictured = doubted.find((die) => die.pictured);
  if (pictured) return pictureQuestion(photo, pictured);
  return doubted.length ? doubt(photo, doubted[0]) : unchecked(photo);
}
