import { html, named, nothing } from "./html.js";
import { icon } from "./icons.js";
import { die, stack } from "./pieces.js";
import { counted } from "./words.js";

const LEFT = { left: "Left", timeout: "Timed out", wrong_opening: "Wrong opening" };

export const namesOf = (game) => game.seats.map(({ name }) => name);

export const isReal = (seat) => seat.cup === "camera" || seat.cup === "manual";

/** The shared screen moves for people, but never for a computer. */
export const isPerson = (seat) => !seat.level;

/** Whether the seat's dice are fixed where anybody can check them: by a seal, or by a phone's commitment. */
const isSealed = (game, seat, number) =>
  Boolean(seat.seal || (game.deal?.ready && game.deal.seats.some((phone) => phone.seat === number)));

const state = (name, text, tone = "") => html`
  <span class="state ${tone}">${name ? icon(name) : nothing} <span>${text}</span></span>
`;

function cupState(game, seat, number) {
  if (seat.hint) return state("warning", seat.hint, "warn");
  if (seat.cup === "phone" && !seat.taken) return state("warning", "No phone", "warn");
  const sealed = isSealed(game, seat, number);
  if (seat.reshakes) return state(sealed ? "lock" : "warning", `Reshaken ×${seat.reshakes}`, "warn");
  if (sealed) return state("lock", "Sealed");
  if (seat.ready) return state("tick", "Ready");
  return seat.cup === "phone" ? state(null, "Dealing…") : nothing;
}

function seatState(view, seat, number) {
  const { game, phase } = view;
  if (!seat.in) return state("cross", LEFT[seat.left] ?? "Out");
  if (phase === "opening_roll") {
    return seat.opening_roll ? state(null, html`Rolled ${seat.opening_roll} ${die(seat.opening_roll)}`) : nothing;
  }
  if (seat.folded) return state("cross", "Folded");
  const bet = seat.paid ? state(null, `Bet ${seat.paid}`) : nothing;
  return html`${cupState(game, seat, number)} ${bet}`;
}

export const seatBadge = (number) => html`<span class="badge seat-${number}" aria-hidden="true">${number + 1}</span>`;

export function seatsInOrder(view, mine = null) {
  const { game } = view;
  const card = (seat, number) => {
    const onTurn = number === (game.on_turn ?? game.to_roll);
    return html`
      <li class="seat seat-${number} ${seat.in && !seat.folded ? "" : "out"}" aria-current=${onTurn ? "true" : nothing}>
        <span class="who">
          ${
            onTurn
              ? html`<span class="badge" role="img" aria-label="On turn">${icon("turn")}</span>`
              : seatBadge(number)
          }
          ${named(seat.name)}
          ${number === mine ? html`<small>you</small>` : nothing}
        </span>
        ${stack(game.game, seat.stack)}
        <span class="states">${seatState(view, seat, number)}</span>
      </li>
    `;
  };
  return html`
    <ol class="seats" data-count=${game.seats.length} aria-label=${counted(game.seats.length, "seat")}>
      ${game.seats.map(card)}
    </ol>
  `;
}
