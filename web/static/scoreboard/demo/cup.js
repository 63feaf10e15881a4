// The newcomer's simulated cup: peek under it, and in the poker game throw its dice.
import { explain } from "../../common/actions.js";
import { complain } from "../../common/alerts.js";
import { get, post } from "../../common/api.js";
import { button } from "../../common/controls.js";
import { html, named, nothing, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { cup, diceRow, die } from "../../common/pieces.js";
import { poll } from "../../common/poll.js";
import { change } from "../../common/redraw.js";
import { isPerson, playerAt } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { isAt } from "../../common/steps.js";
import { table } from "../../common/table.js";
import { absorbSecondTap } from "../../common/taps.js";

const ALL_DICE = [0, 1, 2, 3, 4];
// An empty cup can be shaken with no change to the public view.
const LOOK_AGAIN_MS = 400;
/** @type {{ seat: number | null, peeking: boolean, dice: number[], picked: number[] }} */
const hand = { seat: null, peeking: false, dice: [], picked: [] };

/** The person whose cup is on the screen: the one on turn, or else the last one who was. @param {GameView} game */
function owner(game) {
  /** @param {SeatView | null} player */
  const hasOwnCup = (player) => player?.cup === "camera" && isPerson(player) && player.in;
  return [game.on_turn, hand.seat, ...game.seats.keys()].find((seat) => hasOwnCup(playerAt(game, seat))) ?? null;
}

const mayLook = () => hand.peeking && table.live && !isAt(table.view, "verdict", "end");

const look = poll(
  async () => (mayLook() ? get(`/api/demo/cup?seat=${hand.seat}`) : null),
  (answer) => {
    change(hand, answer?.dice.length ? { dice: answer.dice } : { dice: [], picked: [] });
    return mayLook() && !hand.dice.length ? LOOK_AGAIN_MS : null;
  },
);

export function followDemoCup() {
  const { view, me } = table;
  const seat = view.table.demo && view.game && me.paired ? owner(view.game) : null;
  if (seat !== hand.seat) change(hand, { seat, peeking: false, dice: [], picked: [] });
  if (view.table.demo) look();
}

/** @param {boolean} peeking */
function peek(peeking) {
  change(hand, { peeking, dice: [], picked: [] });
  followDemoCup();
}

/** @param {number[]} places */
async function roll(places) {
  absorbSecondTap();
  hand.picked = [];
  await post("/api/demo/roll", { seat: hand.seat, dice: places }).catch(explain);
  change(hand, { peeking: true });
  followDemoCup();
}

/** @param {number} face @param {number} place */
function pickableDie(face, place) {
  const picked = hand.picked.includes(place);
  const toggle = () =>
    change(hand, { picked: picked ? hand.picked.filter((at) => at !== place) : [...hand.picked, place] });
  const name = _("Throw die {number} again: {face}", { number: place + 1, face });
  return html`
    <button aria-label=${name} aria-pressed=${picked} @click=${toggle}>
      ${die(face)}
    </button>
  `;
}

/** @param {GameView} game */
function rollButton(game) {
  if (!game.rolls) return button(_("Roll"), () => roll(ALL_DICE), { look: "primary" });
  const label = hand.picked.length ? _("Re-roll {count}", { count: hand.picked.length }) : _("Tap dice to re-roll");
  return button(label, () => roll(hand.picked), { look: "primary", enabled: hand.picked.length > 0 });
}

/** @param {unknown} mayPick */
function contents(mayPick) {
  if (!hand.peeking) return button(html`${cup()} ${_("Peek at your dice")}`, () => peek(true), { look: "shut" });
  if (!hand.dice.length) return html`<span class="shut">${cup()} ${_("Not shaken yet")}</span>`;
  return mayPick ? html`<div class="slots">${hand.dice.map(pickableDie)}</div>` : diceRow(hand.dice);
}

/** @param {Playing} view */
export function demoCup({ game }) {
  if (hand.seat === null || !game.seats[hand.seat]) return nothing;
  const { name } = game.seats[hand.seat];
  const mayRoll = game.on_turn === hand.seat && game.can.roll;
  return html`
    <div class="own-cup" role="group" aria-label=${_("Your cup")}>
      <div class="row">
        <h2>${named(name === "You" ? _("Your cup") : name)}</h2>
        ${when(mayRoll, () => rollButton(game))}
        ${when(hand.peeking, () => button(icon("eye"), () => peek(false), { look: "round", name: _("Cover your dice") }))}
      </div>
      ${contents(mayRoll && game.rolls > 0)}
    </div>
  `;
}

export const togglePeek = () => hand.seat !== null && peek(!hand.peeking);

/**
 * At a real table OK says "I roll", and hands do the rest. Here that would use up a roll and throw nothing, or roll for
 * a computer. This gives what to do in its place, or null where OK means something else.
 * @param {PublicView} view
 */
export function insteadOfOk({ game, keypad, step }) {
  const player = game && playerAt(game);
  if (!player || !game.most_rolls || keypad || step.kind !== "turn") return null;
  if (!isPerson(player)) return () => complain(_("It is {name}'s turn", { name: player.name }));
  if (game.on_turn !== hand.seat || !game.rolls || !game.can.roll) return null;
  return () => (hand.picked.length ? roll(hand.picked) : complain(_("Peek, and tap the dice to roll again first")));
}
