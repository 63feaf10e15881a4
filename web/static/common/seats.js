import { html, named, nothing, when } from "./html.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";
import { _, ngettext } from "./sentences.js";
import { stack } from "./stacks.js";
import { isAt } from "./steps.js";

const ONE_ROW = 6;
const LEFT = { left: _("Left"), timeout: _("Timed out"), wrong_opening: _("Wrong opening") };

/** The class of a list that has more seats than one row holds. @param {number} count */
export const crowd = (count) => (count > ONE_ROW ? "many" : "");

/** @param {GameView} game */
export const namesOf = (game) => game.seats.map(({ name }) => name);

/** @param {ListedView} seat */
export const isReal = (seat) => seat.cup === "camera" || seat.cup === "manual";

/** The shared screen moves for people, but never for a computer. @param {ListedView | null} player */
export const isPerson = (player) => Boolean(player && !player.level);

/** The player on turn, unless another `seat` is given. @param {GameView} game @param {number | null} [seat] */
export const playerAt = (game, seat = game.on_turn) => (seat === null ? null : game.seats[seat]);

/**
 * Whether the seat's dice are fixed where anybody can check them: by a seal, or by a phone's commitment.
 * @param {GameView} game @param {SeatView} seat @param {number} number
 */
const isSealed = (game, seat, number) =>
  Boolean(seat.seal || (game.deal?.ready && game.deal.seats.some((phone) => phone.seat === number)));

/** @param {IconName | null} name @param {Html} text */
const state = (name, text, tone = "") => html`
  <span class="state ${tone}">${name ? icon(name) : nothing} <span>${text}</span></span>
`;

/** @param {GameView} game @param {SeatView} seat @param {number} number */
function cupState(game, seat, number) {
  if (seat.hint) return state("warning", seat.hint, "warn");
  if (seat.cup === "phone" && !seat.taken) return state("warning", _("No phone"), "warn");
  const sealed = isSealed(game, seat, number);
  if (seat.reshakes)
    return state(sealed ? "lock" : "warning", _("Reshaken ×{count}", { count: seat.reshakes }), "warn");
  if (sealed) return state("lock", _("Sealed"));
  if (seat.ready) return state("tick", _("Ready"));
  return seat.cup === "phone" ? state(null, _("Dealing…")) : nothing;
}

/** @param {Playing} view @param {SeatView} seat @param {number} number */
function seatState(view, seat, number) {
  const { game } = view;
  if (!seat.in) return state("cross", seat.left ? LEFT[seat.left] : _("Out"));
  const face = seat.opening_roll ?? game.opening_rolls.find((roll) => roll.seat === number)?.face;
  const rolled = when(face, (shown) => state(null, html`${_("Rolled {face}", { face })} ${die(shown)}`));
  if (isAt(view, "opening_roll")) return rolled;
  if (seat.folded) return state("cross", _("Folded"));
  const bet = when(seat.paid, () => state(null, _("Bet {chips}", { chips: seat.paid })));
  return html`${rolled} ${cupState(game, seat, number)} ${seat.all_in ? state(null, _("All in"), "warn") : bet}`;
}

/** @param {number} number */
export const seatBadge = (number) => html`<span class="badge seat-${number}" aria-hidden="true">${number + 1}</span>`;

/** @param {Playing} view @param {number | null} [mine] */
export function seatsInOrder(view, mine = null) {
  const { game } = view;
  /** @param {SeatView} seat @param {number} number */
  const card = (seat, number) => {
    const onTurn = number === (game.on_turn ?? game.to_roll);
    return html`
      <li class="seat seat-${number} ${seat.in && !seat.folded ? "" : "out"} ${number === mine ? "mine" : ""}" aria-current=${onTurn ? "true" : nothing}>
        <span class="who">
          ${
            onTurn
              ? html`<span class="badge" role="img" aria-label=${_("On turn")}>${icon("turn")}</span>`
              : seatBadge(number)
          }
          ${named(seat.name)}
          ${number === mine ? html`<small>${_("you")}</small>` : nothing}
        </span>
        ${stack(game.counts, seat.score, game.counts === "points" ? seat.stack : 0)}
        <span class="states">${seatState(view, seat, number)}</span>
      </li>
    `;
  };
  const count = game.seats.length;
  return html`
    <ol class="seats ${crowd(count)}" data-count=${count} aria-label=${ngettext("{count} seat", "{count} seats", count)}>
      ${game.seats.map(card)}
    </ol>
  `;
}
