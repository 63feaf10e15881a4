// Calling a poker hand by touch: the kind of hand, then its faces. The last tap makes the call.
import { button, faceKeys } from "../common/controls.js";
import { html } from "../common/html.js";
import { icon } from "../common/icons.js";
import { change, draft } from "../common/redraw.js";
import { table } from "../common/table.js";
import { absorbSecondTap } from "../common/taps.js";
import { faceName, HANDS } from "../common/words.js";

const QUESTIONS = { two_pair: ["Which pair?", "And the other?"], full_house: ["Three of which?", "And two of which?"] };

// Two pair may be entered in either order.
const begins = (call, faces) =>
  faces.every((face, place) => (call.hand === "two_pair" ? call.faces.includes(face) : call.faces[place] === face)) &&
  new Set(faces).size === faces.length;

/** `lowest` is the place of the lowest call on offer, or null for none. */
export function callPad({ key, lowest, enabled, onCall }) {
  const pad = draft("call", key, { hand: null, faces: [] });
  const offered = lowest === null || !enabled ? [] : table.rules.calls.slice(lowest);
  const matching = (hand, faces) => offered.filter((call) => call.hand === hand && begins(call, faces));

  function choose(hand, faces) {
    const [call] = matching(hand, faces);
    if (call.faces.length === faces.length) return onCall(call);
    absorbSecondTap();
    change(pad, { hand, faces });
  }

  if (!pad.hand) {
    const handKey = ([hand, title]) =>
      button(title, () => choose(hand, []), { enabled: matching(hand, []).length > 0 });
    return html`<div class="hands">${Object.entries(HANDS).map(handKey)}</div>`;
  }
  const { hand, faces } = pad;
  return html`
    <div class="row step">
      ${button(icon("back"), () => change(pad, { hand: null, faces: [] }), { look: "round", name: "Another hand" })}
      <p>
        <b>${HANDS[hand]}${faces.map((face) => `, ${faceName(face)}`)}.</b>
        ${QUESTIONS[hand]?.[faces.length] ?? "Of which?"}
      </p>
    </div>
    ${faceKeys(
      faceName,
      (face) => choose(hand, [...faces, face]),
      (face) => matching(hand, [...faces, face]).length > 0,
    )}
  `;
}
