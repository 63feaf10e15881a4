/**
 * The chance that a bid is true, given this phone's own `dice` among the game's `total`.
 * @param {GameView} game @param {number[]} dice @param {Pick<BidView, "count" | "face">} options
 */
export function chanceOfBid({ wild: onesAreWild, total }, dice, { count, face }) {
  const wild = onesAreWild && face !== 1;
  const needed = count - dice.filter((own) => own === face || (wild && own === 1)).length;
  const unseen = total - dice.length;
  if (needed <= 0) return 1;

  const hit = wild ? 1 / 3 : 1 / 6;
  let exactly = (1 - hit) ** unseen;
  let chance = 0;
  for (let matches = 1; matches <= unseen; matches += 1) {
    exactly *= ((unseen - matches + 1) / matches) * (hit / (1 - hit));
    if (matches >= needed) chance += exactly;
  }
  return chance;
}
