// Bidding by touch: the count, and then the face, which makes the bid. With no count, a face makes its lowest bid.
import { move } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, range, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { change, draft } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { faceName, FACES, facesText, percent } from "../../common/words.js";

// How many keys there is room for beside a turn's faces, and under the tally.
const IN_A_TURN = 7;
const AT_THE_TALLY = 14;

const chosenCount = () => draft((/** @type {number?} */ count) => ({ count }));
const [turnCount, anyCount] = [chosenCount(), chosenCount()];

/**
 * A key for each count. Where they do not all fit, those from `first` on are at hand, and one more key has them all.
 * @param {{ least: number, most: number, first?: number, room?: number, chosen?: number | null, enabled?: boolean,
 *   nameOf?: (count: number) => string, onCount: OnNumber }} keys
 * @returns {Html}
 */
function countKeys(keys) {
  const { least, most, first = least, room = Infinity, chosen, enabled = true, onCount } = keys;
  const { nameOf = (count) => _("Count: {count}", { count }) } = keys;
  const fits = most - least < room;
  const shown = fits ? most - least + 1 : room - 1;
  const start = chosen && (chosen < first || chosen >= first + shown) ? chosen - 2 : first;
  const from = Math.max(least, Math.min(start, most - shown + 1));
  /** @param {number} count */
  const key = (count) => html`
    <button class="choice" aria-label=${nameOf(count)} aria-pressed=${count === chosen} ?disabled=${!enabled} @click=${() => onCount(count)}>${count}</button>
  `;
  function openAll() {
    const { turn } = table.view;
    const all = countKeys({ ...keys, room: Infinity, onCount: (count) => [closeSheet(), onCount(count)] });
    openSheet(_("How many?"), () => table.view.turn === turn && all);
  }
  return html`
    <div class="counts" role="group" aria-label=${_("Count")}>
      ${range(shown).map((place) => key(from + place))} ${when(!fits, () => button("…", openAll, { enabled, name: _("Other counts") }))}
    </div>
  `;
}

/** @param {Turn<BidGame>} turn */
export function bidPad({ game, seat, key, enabled, odds = null }) {
  const { lowest, total } = game;
  // An opening bid is mostly three quarters of the dice that can be expected to match.
  const opening = game.claims.length ? null : Math.max(1, Math.floor(total / (game.wild ? 4 : 8)));
  const pad = turnCount(key, opening);
  const mayBid = enabled && game.can.claim;
  const least = Math.min(total, ...lowest.filter((count) => count !== null));
  // Ones take about half the count, so the keys start from the other faces.
  const first = opening ? opening - 2 : Math.min(total, ...lowest.slice(1).filter((count) => count !== null));

  /** @param {number} face */
  function faceKey(face) {
    const lowestHere = lowest[face - 1] ?? Infinity;
    const count = pad.count ?? lowestHere;
    const allowed = lowestHere <= count && count <= total;
    const label = html`
      <b>${allowed ? count : "–"}</b>
      ${die(face)}
      ${when(allowed && odds, (chance) => html`<small>${percent(chance({ count, face }))}</small>`)}
    `;
    const name = allowed
      ? _("Bid {bid}", { bid: facesText(count, face) })
      : _("No bid on {faces}", { faces: faceName(face) });
    return button(label, () => move({ do: "bid", seat, count, face }), { enabled: mayBid && allowed, name });
  }

  /** @param {number} count */
  const onCount = (count) => change(pad, { count: count === pad.count ? opening : count });
  return html`
    ${countKeys({ least, most: total, first, room: IN_A_TURN, chosen: pad.count, enabled: mayBid, onCount })}
    <div class="faces bids">${FACES.map(faceKey)}</div>
  `;
}

/** @param {AnyClaim<BidGame>} choice */
export function anyBid({ game, key, face: known, nameOf, onClaim }) {
  const all = { least: 1, most: game.total };
  if (known) {
    return countKeys({
      ...all,
      first: (game.tally?.[known - 1] ?? 0) - AT_THE_TALLY / 2 + 2,
      room: AT_THE_TALLY,
      nameOf: (count) => nameOf(facesText(count, known)),
      onCount: (count) => onClaim({ count, face: known }),
    });
  }
  const pad = anyCount(key, game.claims.at(-1)?.count ?? null);
  const { count } = pad;
  /** @param {number} face */
  const faceKey = (face) =>
    button(html`<b>${count ?? "–"}</b> ${die(face)}`, () => onClaim({ count, face }), {
      enabled: count,
      name: count ? nameOf(facesText(count, face)) : faceName(face),
    });
  return html`
    ${countKeys({ ...all, chosen: count, onCount: (to) => change(pad, { count: to }) })}
    <div class="faces any">${FACES.map(faceKey)}</div>
  `;
}
