// Where things go on a photograph. Every length is in the photograph's own pixels.

// In edges of a die: the room that is left round the dice, and how far from a die's middle its badge sits.
const MARGIN = 1.35;
const BADGE_AT = 0.92;
const AXES = /** @type {const} */ (["x", "y"]);
const LEAST_ZOOM = 1.25;
const MOST_ZOOM = 3;
const BADGE_TURNS = [-1, -3, 1, 3, -2, 0, 2, 4].map((eighths) => (eighths * Math.PI) / 4);

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** The box that holds these circles. @param {Circle[]} circles */
export function bounds(circles) {
  const [left, top] = AXES.map((axis) => Math.min(...circles.map((circle) => circle[axis] - circle.radius)));
  const [right, bottom] = AXES.map((axis) => Math.max(...circles.map((circle) => circle[axis] + circle.radius)));
  return [left, top, right - left, bottom - top];
}

/** @param {Sized[]} dice @param {number} [margin] */
export const boxAround = (dice, margin = MARGIN) =>
  bounds(dice.map(({ x, y, size }) => ({ x, y, radius: margin * size })));

/** @param {PlacedDie[]} dice */
export function circleAround(dice) {
  const [left, top, width, height] = boxAround(dice);
  const middle = { x: left + width / 2, y: top + height / 2 };
  return { ...middle, radius: Math.max(...dice.map((die) => distance(die, middle) + MARGIN * die.size)), dice };
}

/** @param {PlacedDie[]} dice */
export const groupsOf = (dice) =>
  [...new Set(dice.map((die) => die.group))].map((group) => dice.filter((die) => die.group === group));

/**
 * @template Thing
 * @param {Thing[]} things
 */
const pairs = (things) => things.flatMap((one, place) => things.slice(place + 1).map((other) => [one, other]));

/** @param {Circle[]} parts */
const room = ([one, other]) => distance(one, other) / (one.radius + other.radius);

/**
 * Most of a table is bare, so each group of dice is magnified where it lies, as far as its neighbours allow.
 * Groups that lie close share a lens. Gives null where lenses would gain nothing.
 * @param {PlacedDie[]} dice
 */
export function lensesFor(dice) {
  let lenses = groupsOf(dice).map(circleAround);
  while (lenses.length > 1) {
    const tightest = pairs(lenses).reduce((one, other) => (room(one) <= room(other) ? one : other));
    const zoom = Math.min(0.96 * room(tightest), MOST_ZOOM);
    if (zoom >= LEAST_ZOOM) return lenses.map((lens) => ({ ...lens, zoom }));
    const joined = circleAround(tightest.flatMap((lens) => lens.dice));
    lenses = [...lenses.filter((lens) => !tightest.includes(lens)), joined];
  }
  return null;
}

/**
 * For each of `badged`, the place on its ring where a badge hides least of the other dice and badges.
 * @param {PlacedDie[]} badged @param {PlacedDie[]} dice
 */
export function badgePlaces(badged, dice) {
  /** @type {Point[]} */
  const places = [];
  for (const die of badged) {
    const others = [...dice.filter((other) => other !== die), ...places];
    /** @param {Point} place */
    const clearance = (place) => Math.min(1.1 * die.size, ...others.map((other) => distance(place, other)));
    const reach = BADGE_AT * die.size;
    const choices = BADGE_TURNS.map((turn) => ({
      x: die.x + reach * Math.cos(turn),
      y: die.y + reach * Math.sin(turn),
    }));
    places.push(choices.reduce((one, other) => (clearance(other) > clearance(one) ? other : one)));
  }
  return places;
}

/** @param {PlacedDie[]} dice @param {Point} point */
export const nearest = (dice, point) =>
  [...dice].sort((one, other) => distance(one, point) - distance(other, point)).at(0);
