import { wildFace } from "./bids.js";

/**
 * The chance that a bid is true, given this phone's own `dice` among the game's `total`.
 * @param {Pick<BidGame, "rules" | "wild" | "total">} game @param {number[]} dice @param {Bid} bid
 */
export function chanceOfBid(game, dice, { count, face, zhai }) {
  const counting = new Set([face, wildFace(game, zhai) ?? face]);
  const needed = count - dice.filter((own) => counting.has(own)).length;
  const unseen = game.total - dice.length;
  if (needed <= 0) return 1;

  const hit = counting.size / 6;
  let exactly = (1 - hit) ** unseen;
  let chance = 0;
  for (let matches = 1; matches <= unseen; matches += 1) {
    exactly *= ((unseen - matches + 1) / matches) * (hit / (1 - hit));
    if (matches >= needed) chance += exactly;
  }
  return chance;
}
