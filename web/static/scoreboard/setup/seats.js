import { send, sendOnce } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { seatBadge } from "../../common/seats.js";
import { _, markup } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { cupNotes, cupSelect, usualCup } from "./cups.js";

const FEWEST = 2;
const ROOM_FOR_NOTES = 4;

/** An action that edits the seats as they are by the time it is sent, since a phone may sit down meanwhile. */
const editing = (edit) => (view) => {
  const seats = view.setup.seats.map(({ name, cup, level }) => ({ name, cup, level }));
  edit(seats, view);
  return { do: "setup", seats: seats.map((seat) => ({ ...seat, level: seat.level ?? undefined })) };
};

function addSeat(seats, view) {
  let number = seats.length + 1;
  while (seats.some(({ name }) => name === _("Player {number}", { number }))) number += 1;
  seats.push({ name: _("Player {number}", { number }), cup: usualCup(view) });
}

function note(seat) {
  if (seat.cup === "phone") return seat.taken ? html`${icon("tick")} ${_("Seated")}` : _("Waiting for a phone");
  return seat.window === null || table.view.table.build !== "table"
    ? ""
    : _("Window {number}", { number: seat.window + 1 });
}

function seatRow(view, seat, number) {
  const update = (fields) => send(editing((seats) => Object.assign(seats[number], fields)));
  async function rename({ target }) {
    if (!(await update({ name: target.value.trim() }))) target.value = seat.name;
  }
  const moveUp = () => sendOnce(editing((seats) => seats.splice(number - 1, 0, ...seats.splice(number, 1))));
  const remove = () => sendOnce(editing((seats) => seats.splice(number, 1)));
  return html`
    <li>
      ${seatBadge(number)}
      <span class="naming">
        <input
          aria-label=${_("Name of player {number}", { number: number + 1 })}
          dir="auto"
          autocomplete="off"
          .value=${seat.name}
          @focus=${({ target }) => target.select()}
          @change=${rename}
        />
        <small>${note(seat)}</small>
      </span>
      ${cupSelect(view, _("Cup of player {number}", { number: number + 1 }), seat, update)}
      ${button(icon("up"), moveUp, { look: "round", enabled: number > 0, name: _("Move {name} up", seat) })}
      ${button(icon("cross"), remove, { look: "round", name: _("Remove {name}", seat) })}
    </li>
  `;
}

function claiming({ setup }) {
  if (setup.claiming === null) return "";
  return html`
    <p class="prompt" role="status">
      <span>${markup("{name}: put your cup on your window", { name: named(setup.seats[setup.claiming].name) })}</span>
    </p>
  `;
}

const claimAgain = () => sendOnce({ do: "claim_windows" });

export function seatList(view) {
  const { seats } = view.setup;
  const hasRoom = seats.length < gameOf(view.setup).most_players;
  return html`
    <h2>${_("Players")} <small>${seats.length < FEWEST ? _("two at least") : _("in playing order, to the left")}</small></h2>
    <ol class="seat-list">${seats.map((seat, number) => seatRow(view, seat, number))}</ol>
    ${claiming(view)}
    <div class="row wraps">
      ${when(hasRoom, () => button(html`${icon("plus")} ${_("Add a player")}`, () => sendOnce(editing(addSeat))))}
      ${when(view.table.build === "table" && !view.table.demo, () => button(_("Claim windows again"), claimAgain))}
    </div>
    ${when(seats.length <= ROOM_FOR_NOTES, () => cupNotes(view))}
  `;
}
