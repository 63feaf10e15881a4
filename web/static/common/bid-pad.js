// Bidding by touch: one tap on a face makes the lowest legal bid on it, or bids the count that was set.
import { button, faceKeys, stepper } from "./controls.js";
import { html, when } from "./html.js";
import { die } from "./pieces.js";
import { change, draft } from "./redraw.js";
import { bidText, faceName, FACES } from "./words.js";

export const hasSpotOn = (game) => game.game === "bid" && game.rules.spot_on !== "off" && !game.palifico;

/** `lowest` has each face's lowest legal count or null. `note(count, face)` may add a word under a key. */
export function bidPad({ key, lowest, total, enabled, onBid, note = null }) {
  const pad = draft("bid", key, { count: null });
  const legal = lowest.filter((count) => count !== null);
  // Ones take about half the count, so stepping starts from the other faces.
  const usual = Math.min(...(lowest.slice(1).some(Boolean) ? lowest.slice(1).filter(Boolean) : legal));

  function faceKey(face) {
    const least = lowest[face - 1];
    const count = pad.count ?? least;
    const allowed = least !== null && count >= least;
    const label = html`
      <b>${allowed ? count : "–"}</b>
      ${die(face)}
      ${when(allowed && note, () => html`<small>${note(count, face)}</small>`)}
    `;
    const name = allowed ? `Bid ${bidText(count, face)}` : `No bid on ${faceName(face)}`;
    return button(label, () => onBid(count, face), { enabled: enabled && allowed, name });
  }

  const open = enabled && legal.length > 0;
  return html`
    ${stepper({
      name: "Count",
      shown: pad.count === null ? html`<small>Lowest bids</small>` : `${pad.count} of ${total}`,
      value: pad.count ?? usual,
      least: open ? Math.min(...legal) - (pad.count === null ? 0 : 1) : Infinity,
      most: open ? total : 0,
      onChange: (count) => change(pad, { count: count < Math.min(...legal) ? null : count }),
    })}
    <div class="faces bids">${FACES.map(faceKey)}</div>
  `;
}

/** Any count and face, for a bid that has been made already. `verb` begins the name of each face's key. */
export const anyBid = ({ count, total, verb, onCount, onFace, allowed }) => html`
  ${stepper({ name: "Count", value: count, least: 1, most: total, onChange: onCount })}
  ${faceKeys((face) => `${verb} ${bidText(count, face)}`, onFace, allowed)}
`;
