// The bid game. common/games.js says what each part is for.
import { html, svg } from "../common/html.js";
import { die } from "../common/pieces.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { dieAt, hero } from "../common/standing.js";
import { FACES, facesText } from "../common/words.js";
import { chanceOfBid } from "./bid/odds.js";
import { anyBid, bidPad } from "./bid/pad.js";

const bidsOnOffer = ({ lowest }) =>
  FACES.filter((face) => lowest[face - 1]).map((face) => [face, facesText(lowest[face - 1], face)]);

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

const stackText = (count) => ngettext("{count} die", "{count} dice", count);

export default {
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
  legend: (game) => html`<div class="legend">${bidPad({ game, enabled: false })}</div>`,
  chance: chanceOfBid,
  demo: {
    keys: (game) => ({ ...Object.fromEntries(bidsOnOffer(game)), plus: _("count"), minus: _("count") }),
    advice: () => _("Your turn: press a face to bid it, or count then face, as in 4 5."),
  },
};
