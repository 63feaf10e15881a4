// The controls while cups are being opened: tap a cup's dice in, answer the reader, or count them yourselves.
import { move, sendOnce } from "../common/actions.js";
import { button, faceKeys } from "../common/controls.js";
import { html, named, range, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { change, discardDraft, draft } from "../common/redraw.js";
import { isReal } from "../common/seats.js";
import { table } from "../common/table.js";
import { claimWord } from "../common/words.js";
import { disputeRuling } from "./doubts.js";

const POKER_DICE = 5;

const chosen = (game) => draft("cup to enter", `${game.id}/${game.round}`, { seat: null });

const isWanted = (game, seat) => game.challenge.waiting.includes(seat) && isReal(game.seats[seat]);

/** The seat whose dice the pad takes, or null. */
export function cupToEnter(game) {
  const { ask, next, waiting } = game.challenge;
  // The demo's cameras never fail, so its pad would only flash by.
  const unasked = [next, ...waiting].filter((seat) => !table.view.table.demo || game.seats[seat]?.cup === "manual");
  return [ask?.seat, chosen(game).seat, ...unasked].find((seat) => isWanted(game, seat)) ?? null;
}

export const chooseCup = (game, seat) => isWanted(game, seat) && (() => change(chosen(game), { seat }));

/** A row of dice of which one is selected, and six faces to turn it to. */
export const diceEditor = ({ dice, place, onPlace, onFace, question = "" }) => html`
  <div class="slots">
    ${dice.map(
      (face, at) => html`
        <button aria-label="Die ${at + 1}: ${face ?? "blank"}" aria-pressed=${at === place} @click=${() => onPlace(at)}>
          ${die(face)}
        </button>
      `,
    )}
  </div>
  ${question} ${faceKeys((face) => `It is a ${face}`, onFace)}
`;

function cupEntry(game, seat) {
  const guess = game.challenge.ask?.seat === seat ? game.challenge.ask.guess : null;
  const dice = range(game.game === "bid" ? game.seats[seat].stack : POKER_DICE).map((place) => guess?.[place] ?? null);
  const entry = draft("dice", `${game.id}/${game.round}/${seat}/${guess}`, {
    dice,
    place: Math.max(dice.indexOf(null), 0),
  });
  const isFull = () => !entry.dice.includes(null);

  // No turn goes with it, since other cups may open meanwhile.
  async function show() {
    if (await sendOnce({ do: "show", seat, dice: entry.dice })) discardDraft("dice");
  }

  function onFace(face) {
    entry.dice[entry.place] = face;
    change(entry, { place: isFull() ? entry.place : entry.dice.indexOf(null) });
    if (isFull() && !guess) show();
  }

  return html`
    <h2><span>${guess ? "Check" : "Tap in"} the dice of</span> ${named(game.seats[seat].name)}</h2>
    ${diceEditor({ ...entry, onPlace: (place) => change(entry, { place }), onFace })}
    ${when(guess, () => button("These are right", show, { look: "primary", enabled: isFull() }))}
  `;
}

export function ownCount(game) {
  const [yes, no] = game.challenge.kind === "spot_on" ? ["Exact", "Not exact"] : ["True", "A lie"];
  const settle = (label, holds) => button(label, () => move({ do: "counted", holds }));
  return when(
    game.can.counted,
    () => html`
      <div class="row" role="group" aria-label="Judge the ${claimWord(game.game)} yourselves">
        <span class="aside">Counted it yourselves?</span>
        ${settle(yes, true)} ${settle(no, false)}
      </div>
    `,
  );
}

export function openCups(game) {
  const [dispute] = game.challenge.disputes;
  if (dispute) return html`${disputeRuling(dispute)} ${button("Void the round", () => move({ do: "void" }))}`;
  const seat = cupToEnter(game);
  return html`
    ${seat === null ? html`<h2>The cups are opening</h2>` : cupEntry(game, seat)}
    ${ownCount(game)}
  `;
}
