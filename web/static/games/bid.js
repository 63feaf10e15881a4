// The bid game.
import { html, svg, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { dieAt, hero } from "../common/standing.js";
import { FACES } from "../common/words.js";
import { chanceOfBid } from "./bid/odds.js";
import { anyBid, bidPad } from "./bid/pad.js";

/** A number key is the count first. Those that no bid can have any more say nothing. @param {BidGame} game */
const countsOnOffer = ({ lowest, total }) =>
  FACES.filter((count) => count <= total && lowest.some((least) => least && least <= count)).map((count) => [
    count,
    _("{count} of…", { count }),
  ]);

/** @param {BidView} bid */
function bidHero({ count, face, text }) {
  const digits = 74 * String(count).length;
  return hero(
    text,
    digits + 150,
    svg`
      <text class="count" x=${digits / 2} y="92">${count}</text>
      <path class="times" d="M${digits + 12} 40l20 20m0-20l-20 20" />
      ${dieAt(digits + 50, face)}
    `,
  );
}

/** @param {number} count */
const stackText = (count) => ngettext("{count} die", "{count} dice", count);

/** @type {GameScript<BidGame, BidView>} */
const script = {
  sample: html`<b>4</b> ${die(5)}`,
  piece: html`<span class="cube"></span>`,
  stackText,
  stakes: (game) => stackText(game.total),
  mostStack: (game) => game.rules.dice,
  words: {
    earlier: _("Earlier bids"),
    amend: _("Not that bid? Amend it"),
    judge: _("Judge the bid yourselves"),
    stackOf: (name) => _("{name}'s dice", { name }),
    onTurn: (name) => markup("{name} to bid", { name }),
    claimed: (name, claim) => markup("{name} bid {claim}", { name, claim: claim.text }),
  },
  hero: bidHero,
  token: ({ count, face }) => html`<span class="found" aria-hidden="true">${count} ${die(face)}</span>`,
  cups: "all-open",
  turnPad: bidPad,
  claimPad: anyBid,
  legend: (game) =>
    when(
      game.claims.length,
      () => html`<div class="legend">${bidPad({ game, seat: null, key: null, enabled: false })}</div>`,
    ),
  chance: chanceOfBid,
  demo: {
    keys: (game) => ({ ...Object.fromEntries(countsOnOffer(game)), plus: _("count"), minus: _("count") }),
    advice: () => _("Your turn: press the count and then the face, as in 4 5. + raises the count."),
  },
};

export default script;
