// Changes to a photograph's dice, made on a copy and then told to the table.

/** `dice` with `fields` set on those at `places`. */
export const changed = (dice, places, fields) =>
  dice.map((die, place) => (places.includes(place) ? { ...die, ...fields } : die));

/** A value that a player has given. It is sent even if the reader guessed the same, since that settles a doubt. */
export const vouched = (value) => ({ value, vouched: true, sure: true, matters: false, out: false });

export function usualSize({ dice, width, height }) {
  const sizes = dice.map((die) => die.size).sort((one, other) => one - other);
  return sizes[sizes.length >> 1] ?? Math.max(width, height) / 40;
}

/** The `edits` of a `mend` action that turn the photograph's dice into `dice`. */
export const editsFor = (photo, dice) =>
  dice.flatMap(({ x, y, value, out, ...die }, place) => {
    const before = photo.dice[place];
    if (!before) return out ? [] : [{ x, y, value }];
    return [
      ...(out === before.out ? [] : [{ die: place, out }]),
      ...(die.vouched && !out ? [{ die: place, value }] : []),
    ];
  });
