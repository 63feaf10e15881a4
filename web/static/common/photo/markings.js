// What the rings on a photograph say: the count of a verdict, or what the reader made of each die.
import { nothing, svg } from "../html.js";
import { counts, dieReading } from "../opened.js";
import { _ } from "../sentences.js";
import { badge, diceOf, figure, wholeOf } from "./figure.js";
import { circleAround, groupsOf } from "./geometry.js";

/**
 * @template {PhotoDieView} Die
 * @param {Die[]} dice
 */
export const kept = (dice) => dice.filter((die) => !die.out);

const leftOut = () => ({ look: "out", says: _("left out") });

/**
 * The matching dice of a settled photograph, in the order in which somebody would count them: cup by cup.
 * @param {Picture} photo
 */
export const matchesOf = (photo) =>
  groupsOf(kept(diceOf(photo)))
    .map(circleAround)
    .sort((one, other) => bearing(one, photo) - bearing(other, photo))
    .flatMap(({ dice }) => dice.filter((die) => counts(die.mark)).sort((one, other) => one.x - other.x));

/** @param {Point} point @param {Picture} picture */
const bearing = ({ x, y }, { width, height }) => Math.atan2(y - height / 2, x - width / 2);

/**
 * A settled photograph. Where the verdict is a count, the rings are `numbered`. In a hand, every die shows its value.
 * @param {Picture} photo @param {{ numbered: boolean } & PhotoTaps} options
 */
export function countedFigure(photo, { numbered, onDie }) {
  const order = matchesOf(photo).map((die) => die.place);
  /** @param {PlacedDie} die */
  function marking(die) {
    if (die.out) return leftOut();
    const says = dieReading(die.value, die.mark, die.sure);
    const number = order.indexOf(die.place) + 1;
    if (number) return { look: die.mark, says, badge: numbered ? number : die.value };
    if (!die.sure) return { look: "unsure", says, badge: "?" };
    return numbered ? { look: "miss", says } : { look: "read", says, badge: die.value };
  }
  return figure(photo, {
    marking,
    onDie,
    label: _("The photograph, with the dice that count ringed"),
  });
}

/** @param {PlacedDie} die @returns {Marking} */
export function readMarking(die) {
  if (die.out) return leftOut();
  const says = dieReading(die.value, null, die.sure);
  if (die.matters) return { look: "doubted", says, badge: "?" };
  return { look: die.sure ? "read" : "unsure", says, badge: die.value };
}

/**
 * How many dice were seen in each group, which shows where one is missing. Scattered dice are no cups to count.
 * @param {Picture} photo
 */
function groupCounts(photo) {
  const groups = groupsOf(kept(diceOf(photo)));
  if (groups.length > (photo.seats?.length ?? 0)) return nothing;
  const size = Math.max(photo.width, photo.height) / 18;
  /** @param {Circle & { dice: PlacedDie[] }} options */
  const count = ({ x, y, radius, dice }) =>
    badge({ x, y: y + (y > radius + size ? -1 : 1) * (radius + size / 5) }, size, {
      look: "seen heap",
      badge: `×${dice.length}`,
    });
  return svg`<g aria-hidden="true">${groups.map(circleAround).map(count)}</g>`;
}

/**
 * A photograph as it was read. In a game it is shown whole, since a closed cup or a missed die may be anywhere.
 * @param {Picture} photo @param {{ marking?: typeof readMarking } & PhotoTaps} [options]
 */
export function readFigure(photo, { marking = readMarking, ...taps } = {}) {
  const label = _("The photograph, with each die that was seen ringed");
  if (!photo.expected) return figure(photo, { marking, label, ...taps });
  if (kept(photo.dice).length >= photo.expected) return figure(photo, { marking, label, box: wholeOf(photo), ...taps });
  /** @param {PlacedDie} die */
  const ticked = (die) => (die.out ? leftOut() : { ...marking(die), look: "seen", badge: null });
  return figure(photo, { marking: ticked, label, box: wholeOf(photo), extra: groupCounts(photo), ...taps });
}
