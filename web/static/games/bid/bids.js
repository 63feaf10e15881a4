// How a bid counts and is said, by the rules in force.
import { _, ngettext } from "../../common/sentences.js";
import { faceName, facesText } from "../../common/words.js";

const STAR = 6;

/** @param {Pick<BidGame, "rules">} game */
export const hasZhai = ({ rules }) => rules.ones === "zhai";

/** @param {Pick<BidGame, "rules">} game @param {number} face */
const isStar = ({ rules }, face) => rules.ones === "stars" && face === STAR;

/** The face that counts as any other. @param {Pick<BidGame, "rules" | "wild">} game */
export const wildFace = (game, zhai = false) => (isStar(game, STAR) ? STAR : game.wild && !zhai ? 1 : null);

/** @param {BidGame} game @param {number} face */
export const facesOf = (game, face) => (isStar(game, face) ? _("stars") : faceName(face));

/** @param {Bid} bid */
export const wordOf = ({ zhai, fei }) => (zhai ? _("Zhai") : fei ? _("Fei") : "");

/** @param {BidGame} game @param {Bid} bid */
export function bidText(game, { count, face, zhai, fei }) {
  const bid = isStar(game, face) ? ngettext("{count} star", "{count} stars", count) : facesText(count, face);
  return zhai ? _("{bid} zhai", { bid }) : fei ? _("{bid} fei", { bid }) : bid;
}
