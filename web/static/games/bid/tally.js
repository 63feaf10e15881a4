// The bid game's words and marks at the tally.
import { html, when } from "../../common/html.js";
import { _ } from "../../common/sentences.js";
import { bidText, facesOf, hasZhai, wildFace } from "./bids.js";

/** @param {BidGame} game @param {number} face */
export const counted = (game, face) => game.tally?.[face - 1] ?? 0;

/** @param {BidGame} game @param {number} face */
export const withNoWilds = (game, face) => counted(game, face) - (face === 1 ? 0 : counted(game, 1));

/** @type {TallyScript<BidGame>} */
export const tally = {
  faces: facesOf,
  text(game, face) {
    const plain = bidText(game, { count: counted(game, face), face });
    const zhai = bidText(game, { count: withNoWilds(game, face), face, zhai: true });
    return hasZhai(game) ? _("{others}, {last}", { others: plain, last: zhai }) : plain;
  },
  aside: (game, face) =>
    when(hasZhai(game), () => html`<span class="unwild"><small>${_("Zhai")}</small> ${withNoWilds(game, face)}</span>`),
  mark: (game, face, value) => (value === face ? "match" : value === wildFace(game) ? "wild" : "miss"),
  note: (game) => (game.wild ? _("Wild ones are included.") : wildFace(game) ? _("Stars are included.") : ""),
};
