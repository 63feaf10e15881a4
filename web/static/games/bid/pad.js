// Bidding by touch: the count, and then the face, which makes the bid. With no count, a face makes its lowest bid.
import { move } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { countKeys } from "../../common/count-keys.js";
import { html, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { change, draft } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { FACES, percent } from "../../common/words.js";
import { bidText, facesOf, hasZhai, wildFace, wordOf } from "./bids.js";
import { counted, withNoWilds } from "./tally.js";

// How many keys there is room for beside a turn's faces, and under the tally.
const IN_A_TURN = 7;
const AT_THE_TALLY = 14;

const halfABid = () => draft((/** @type {number?} */ count, /** @type {boolean} */ zhai) => ({ count, zhai }));
const [turnBid, anyHalf, tallyBid] = [halfABid(), halfABid(), halfABid()];

/** It turns the next bid zhai or, as fei, back again. @param {BidGame} game @param {{ zhai: boolean }} pad */
const zhaiKey = (game, pad, fei = false, enabled = true) =>
  hasZhai(game)
    ? html`<button class="choice word" aria-pressed=${pad.zhai !== fei} ?disabled=${!enabled} @click=${() => change(pad, { zhai: !pad.zhai })}>${fei ? _("Fei") : _("Zhai")}</button>`
    : null;

/** @param {BidGame} game @param {number} count @param {number} face @param {boolean} zhai @returns {Bid} */
const bidOf = (game, count, face, zhai) =>
  hasZhai(game) && (zhai || face === 1) ? { count, face, zhai: true } : { count, face };

/** @param {Html} count @param {Bid} bid */
const faceLabel = (count, bid) =>
  html`<b>${count}</b> ${die(bid.face)} ${when(wordOf(bid), (word) => html`<i>${word}</i>`)}`;

/** @param {Turn<BidGame>} turn */
export function bidPad({ game, seat, key, enabled, odds = null }) {
  const { lowest, total } = game;
  const lowestZhai = game.own.lowest_zhai ?? [];
  const wasZhai = Boolean(game.claims.at(-1)?.zhai);
  // The wild face takes about half the count, so the keys start from the others.
  /** @param {(number | null)[]} counts */
  const usual = (counts) =>
    Math.min(total, ...counts.map((count, at) => (at + 1 === wildFace(game) ? total : (count ?? total))));
  // An opening bid is mostly three quarters of the dice that can be expected to match.
  // Zhai has a lowest bid, and most open with that.
  const opening =
    game.claims.length || hasZhai(game) ? null : Math.max(1, Math.floor(total / (wildFace(game) ? 4 : 8)));
  const pad = turnBid(key, opening, wasZhai);
  const mayBid = enabled && game.can.claim;
  const least = Math.min(total, ...[...lowest, ...lowestZhai].filter((count) => count !== null));
  const isFei = wasZhai && !pad.zhai;
  const first = opening ? opening - 2 : Math.min(usual(lowest), isFei ? total : usual(lowestZhai));

  /** @param {number} face */
  function faceKey(face) {
    const lowestHere = (pad.zhai ? lowestZhai : lowest)[face - 1] ?? Infinity;
    const bid = bidOf(game, pad.count ?? lowestHere, face, pad.zhai);
    const allowed = lowestHere <= bid.count && bid.count <= total;
    const said = { ...bid, fei: isFei };
    const label = html`
      ${faceLabel(allowed ? bid.count : "–", said)}
      ${when(allowed && odds, (chance) => html`<small>${percent(chance(bid))}</small>`)}
    `;
    const name = allowed
      ? _("Bid {bid}", { bid: bidText(game, said) })
      : _("No bid on {faces}", { faces: facesOf(game, face) });
    return button(label, () => move({ do: "bid", seat, ...bid }), { enabled: mayBid && allowed, name });
  }

  /** @param {number} count */
  const onCount = (count) => change(pad, { count: count === pad.count ? opening : count });
  const last = zhaiKey(game, pad, wasZhai, mayBid);
  return html`
    ${countKeys({ least, most: total, first, room: IN_A_TURN, chosen: pad.count, enabled: mayBid, onCount, last })}
    <div class="faces bids">${FACES.map(faceKey)}</div>
  `;
}

/** @param {AnyClaim<BidGame>} choice */
export function anyBid({ game, key, face: known, nameOf, onClaim }) {
  const all = { least: 1, most: game.total };
  if (known) {
    const half = tallyBid(key, null, false);
    /** @param {number} count */
    const bid = (count) => bidOf(game, count, known, half.zhai);
    return countKeys({
      ...all,
      first: (half.zhai ? withNoWilds : counted)(game, known) - AT_THE_TALLY / 2 + 2,
      room: AT_THE_TALLY,
      nameOf: (count) => nameOf(bidText(game, bid(count))),
      onCount: (count) => onClaim(bid(count)),
      last: known === 1 ? null : zhaiKey(game, half),
    });
  }
  const standing = game.claims.at(-1);
  const pad = anyHalf(key, standing?.count ?? null, Boolean(standing?.zhai));
  const { count } = pad;
  /** @param {number} face */
  function faceKey(face) {
    const bid = bidOf(game, count ?? 0, face, pad.zhai);
    const name = count ? nameOf(bidText(game, bid)) : facesOf(game, face);
    return button(faceLabel(count ?? "–", bid), () => onClaim(bid), { enabled: count, name });
  }
  return html`
    ${countKeys({ ...all, chosen: count, onCount: (to) => change(pad, { count: to }), last: zhaiKey(game, pad) })}
    <div class="faces any">${FACES.map(faceKey)}</div>
  `;
}
