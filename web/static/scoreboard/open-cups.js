// The controls while cups are being opened: tap a cup's dice in, answer the reader, or count them yourselves.
import { move, sendOnce } from "../common/actions.js";
import { button, faceKeys } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, range, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { change, discardDraft, draft } from "../common/redraw.js";
import { isReal } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { table } from "../common/table.js";
import { disputeRuling } from "./doubts.js";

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

const dieName = (number, face) =>
  face ? _("Die {number}: {face}", { number, face }) : _("Die {number}: blank", { number });

/** A row of dice of which one is selected, and six faces to turn it to. */
export const diceEditor = ({ dice, place, onPlace, onFace, question = "" }) => html`
  <div class="slots">
    ${dice.map(
      (face, at) => html`
        <button aria-label=${dieName(at + 1, face)} aria-pressed=${at === place} @click=${() => onPlace(at)}>
          ${die(face)}
        </button>
      `,
    )}
  </div>
  ${question} ${faceKeys((face) => _("It is a {face}", { face }), onFace)}
`;

function cupEntry(game, seat) {
  const guess = game.challenge.ask?.seat === seat ? game.challenge.ask.guess : null;
  const dice = range(game.seats[seat].dice).map((place) => guess?.[place] ?? null);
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

  const name = named(game.seats[seat].name);
  return html`
    <h2>${guess ? markup("Check the dice of {name}", { name }) : markup("Tap in the dice of {name}", { name })}</h2>
    ${diceEditor({ ...entry, onPlace: (place) => change(entry, { place }), onFace })}
    ${when(guess, () => button(_("These are right"), show, { look: "primary", enabled: isFull() }))}
  `;
}

export function ownCount(game) {
  const [yes, no] = game.challenge.kind === "spot_on" ? [_("Exact"), _("Not exact")] : [_("True"), _("A lie")];
  const settle = (label, holds) => button(label, () => move({ do: "counted", holds }));
  return when(
    game.can.counted,
    () => html`
      <div class="row" role="group" aria-label=${gameOf(game).words.judge}>
        <span class="aside">${_("Counted it yourselves?")}</span>
        ${settle(yes, true)} ${settle(no, false)}
      </div>
    `,
  );
}

export function openCups(game) {
  const [dispute] = game.challenge.disputes;
  if (dispute) return html`${disputeRuling(dispute)} ${button(_("Void the round"), () => move({ do: "void" }))}`;
  const seat = cupToEnter(game);
  return html`
    ${seat === null ? html`<h2>${_("The cups are opening")}</h2>` : cupEntry(game, seat)}
    ${ownCount(game)}
  `;
}
