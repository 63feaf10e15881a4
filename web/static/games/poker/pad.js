// Calling a poker hand by touch: the kind of hand, then its faces. The last tap makes the call.
import { move } from "../../common/actions.js";
import { button, faceKeys, stepper } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { change, draft } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { absorbSecondTap } from "../../common/taps.js";
import { faceName } from "../../common/words.js";

/** @type {Record<string, string>} */
export const HANDS = {
  pair: _("Pair"),
  two_pair: _("Two pair"),
  three: _("Three of a kind"),
  low_straight: _("Low straight"),
  high_straight: _("High straight"),
  full_house: _("Full house"),
  four: _("Four of a kind"),
  five: _("Five of a kind"),
};

/** @param {string} hand @param {number[]} parts */
function question(hand, [first]) {
  const faces = first && faceName(first);
  if (hand === "two_pair") return first ? _("A pair of {faces}, and which other?", { faces }) : _("Which pair?");
  if (hand === "full_house") return first ? _("Three {faces}, and two of which?", { faces }) : _("Three of which?");
  return _("Of which?");
}

// Two pair may be entered in either order.
/** @param {PokerCall} call @param {number[]} faces */
const begins = (call, faces) =>
  faces.every((face, place) => (call.hand === "two_pair" ? call.faces.includes(face) : call.faces[place] === face)) &&
  new Set(faces).size === faces.length;

const halfCall = draft(() => ({ hand: "", faces: /** @type {number[]} */ ([]) }));
const raising = draft(() => ({ raise: 0 }));

/**
 * `lowest` is the place of the lowest call on offer, or null for none.
 * @param {{ key: unknown, lowest: number | null, enabled: boolean, onCall(call: PokerCall): unknown }} options
 */
export function callPad({ key, lowest, enabled, onCall }) {
  const pad = halfCall(key);
  const offered = lowest === null || !enabled ? [] : table.rules.calls.slice(lowest);
  /** @param {string} hand @param {number[]} faces */
  const matching = (hand, faces) => offered.filter((call) => call.hand === hand && begins(call, faces));

  /** @param {string} hand @param {number[]} faces */
  function choose(hand, faces) {
    const [call] = matching(hand, faces);
    if (call.faces.length === faces.length) return onCall(call);
    absorbSecondTap();
    change(pad, { hand, faces });
  }

  if (!pad.hand) {
    /** @param {string[]} parts */
    const handKey = ([hand, title]) =>
      button(title, () => choose(hand, []), { enabled: matching(hand, []).length > 0 });
    return html`<div class="hands">${Object.entries(HANDS).map(handKey)}</div>`;
  }
  const { hand, faces } = pad;
  return html`
    <div class="row step">
      ${button(icon("back"), () => change(pad, { hand: "", faces: [] }), { look: "round", name: _("Another hand") })}
      <p><b>${HANDS[hand]}.</b> ${question(hand, faces)}</p>
    </div>
    ${faceKeys(
      faceName,
      (face) => choose(hand, [...faces, face]),
      (face) => matching(hand, [...faces, face]).length > 0,
    )}
  `;
}

/** @param {Turn<PokerGame>} options */
export function pokerPad({ game, seat, key, enabled }) {
  const bet = raising(key);
  /** @param {PokerCall} call */
  const onCall = ({ hand, faces }) => move({ do: "call", seat, hand, faces, raise: bet.raise });
  /** @param {"roll" | "fold"} name @param {Html} label */
  const action = (name, label) => button(label, () => move({ do: name, seat }), { enabled: enabled && game.can[name] });
  const raise = () =>
    stepper({
      name: _("Raise"),
      shown: html`<small>${_("Raise")}</small> ${bet.raise}`,
      value: bet.raise,
      least: 0,
      most: enabled ? game.most_raise : 0,
      onChange: (to) => change(bet, { raise: to }),
    });
  return html`
    <div class="row">
      ${action("roll", game.rolls ? _("Roll again") : _("Roll"))}
      ${when(game.rules.ante, () => html`${action("fold", _("Fold"))} ${raise()}`)}
    </div>
    ${callPad({ key, lowest: game.lowest, enabled: enabled && game.can.claim, onCall })}
  `;
}
