// The bid game.
import { html, svg, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { _, markup } from "../common/sentences.js";
import { COUNTS } from "../common/stacks.js";
import { dieAt, hero } from "../common/standing.js";
import { FACES } from "../common/words.js";
import { wordOf } from "./bid/bids.js";
import { chanceOfBid } from "./bid/odds.js";
import { anyBid, bidPad } from "./bid/pad.js";
import { tally } from "./bid/tally.js";

/** A number key is the count first. Those that no bid can have any more say nothing. @param {BidGame} game */
const countsOnOffer = ({ lowest, own, total }) =>
  FACES.filter(
    (count) => count <= total && [...lowest, ...(own.lowest_zhai ?? [])].some((least) => least && least <= count),
  ).map((count) => [count, _("{count} of…", { count })]);

/** @param {BidView} bid */
function bidHero(bid) {
  const { count, face, text } = bid;
  const digits = 74 * String(count).length;
  return hero(
    text,
    digits + 150,
    svg`
      <text class="count" x=${digits / 2} y="92">${count}</text>
      <path class="times" d="M${digits + 12} 40l20 20m0-20l-20 20" />
      ${dieAt(digits + 50, face)}
      ${when(wordOf(bid), (word) => svg`<text class="word" x=${(digits + 150) / 2} y="152">${word}</text>`)}
    `,
    wordOf(bid) ? 160 : 100,
  );
}

/** @type {GameScript<BidGame, BidView>} */
const script = {
  dice: ({ ones }) => (ones === "stars" ? "starred" : "plain"),
  stakes: ({ total }) => COUNTS.dice.text(total),
  mostStack: ({ counts, rules }) => (counts === "points" ? rules.points : rules.dice),
  words: {
    earlier: _("Earlier bids"),
    amend: _("Not that bid? Amend it"),
    judge: _("Judge the bid yourselves"),
    onTurn: (name) => markup("{name} to bid", { name }),
    claimed: (name, claim) => markup("{name} bid {claim}", { name, claim: claim.text }),
  },
  hero: bidHero,
  token: (bid) =>
    html`<span class="found" aria-hidden="true">${bid.count} ${die(bid.face)} <small>${wordOf(bid)}</small></span>`,
  cups: "all-open",
  turnPad: bidPad,
  claimPad: anyBid,
  tally,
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
