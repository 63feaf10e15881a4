// Bidding by touch: one tap on a face makes the lowest legal bid on it, or bids the count that was set.
import { move } from "../../common/actions.js";
import { button, stepper } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { change, draft } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { faceName, FACES, facesText, outOf, percent } from "../../common/words.js";

const turnCount = draft(() => ({ count: /** @type {number?} */ (null) }));
const anyCount = draft((/** @type {number} */ count) => ({ count }));

/** @param {Turn<BidGame>} options */
export function bidPad({ game, seat, key, enabled, odds = null }) {
  const { lowest, total } = game;
  const pad = turnCount(key);
  const legal = lowest.filter((count) => count !== null);
  const mayBid = enabled && game.can.claim;
  // Ones take about half the count, so stepping starts from the other faces.
  const usual = Math.min(
    ...(lowest.slice(1).some(Boolean) ? lowest.slice(1).filter((count) => count !== null) : legal),
  );

  /** @param {number} face */
  function faceKey(face) {
    const least = lowest[face - 1];
    const count = pad.count ?? least ?? 0;
    const allowed = least !== null && count >= least;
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

  return html`
    ${stepper({
      name: _("Count"),
      shown: pad.count === null ? html`<small>${_("Lowest bids")}</small>` : outOf(pad.count, total),
      value: pad.count ?? usual,
      least: mayBid ? Math.min(...legal) - (pad.count === null ? 0 : 1) : Infinity,
      most: mayBid ? total : 0,
      onChange: (count) => change(pad, { count: count < Math.min(...legal) ? null : count }),
    })}
    <div class="faces bids">${FACES.map(faceKey)}</div>
  `;
}

/**
 * Any count, and then the face, which makes the bid. `nameOf(text)` names a face's key.
 * @param {AnyClaim<BidGame>} options
 */
export function anyBid({ game, key, nameOf, onClaim }) {
  // Bids are usually doubted at about a third of the dice.
  const pad = anyCount(key, game.claims.at(-1)?.count ?? Math.ceil(game.total / 3));
  const { count } = pad;
  /** @param {number} to */
  const onChange = (to) => change(pad, { count: to });
  /** @param {number} face */
  const faceKey = (face) =>
    button(html`<b>${count}</b> ${die(face)}`, () => onClaim({ count, face }), {
      name: nameOf(facesText(count, face)),
    });
  return html`
    ${stepper({ name: _("Count"), value: count, least: 1, most: game.total, onChange })}
    <div class="faces any">${FACES.map(faceKey)}</div>
  `;
}
