import { send, sendOnce } from "../../common/actions.js";
import { Refusal } from "../../common/api.js";
import { askFor, button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { change, draft } from "../../common/redraw.js";
import { seatBadge } from "../../common/seats.js";
import { _, markup } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { absorbSecondTap } from "../../common/taps.js";
import { cupNotes, cupSelect, usualCup } from "./cups.js";
import { isUnnamed, regulars, seating } from "./regulars.js";

const FEWEST = 2;
const ROOM_FOR_NOTES = 4;
const ROOMY = 7;

/**
 * An action that edits the seats as they are by the time it is sent, since a phone may sit down meanwhile.
 * @param {EditSeats} edit
 */
const editing = (edit) => (/** @type {PublicView} */ view) => {
  const seats = view.setup.seats.map(({ name, cup, level }) => ({ name, cup, level }));
  edit(seats, view);
  return { do: "setup", seats: seats.map((seat) => ({ ...seat, level: seat.level ?? undefined })) };
};

/** @param {Listed[]} seats @param {PublicView} view */
function addSeat(seats, view) {
  let number = seats.length + 1;
  while (seats.some(({ name }) => name === _("Player {number}", { number }))) number += 1;
  seats.push({ name: _("Player {number}", { number }), cup: usualCup(view) });
}

/** @param {ListedView} seat */
function note(seat) {
  if (seat.cup === "phone") return seat.taken ? html`${icon("tick")} ${_("Seated")}` : _("Waiting for a phone");
  return seat.window === null || table.view.table.build !== "table"
    ? ""
    : _("Window {number}", { number: seat.window + 1 });
}

/** What was typed and refused, by the name that the seat still has. It stays in the field, to be put right. */
const refusedNames = draft(() => /** @type {Map<string, string>} */ (new Map()));

/** @param {string} name */
const seatNamed = (name) => send(editing(seating(name)));

/** Starts the game once the names that were typed have been answered, and only if all were taken. */
export async function start() {
  const field = /** @type {HTMLInputElement?} */ (document.querySelector(".players .ask-for input"));
  if (field?.value.trim()) {
    absorbSecondTap();
    if (!(await seatNamed(field.value.trim()))) return;
    field.value = "";
  }
  // A tap on a button does not end the typing in every browser.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  sendOnce(({ setup }) => {
    const number = setup.seats.findIndex(({ name }) => refusedNames().has(name)) + 1;
    if (!number) return { do: "start" };
    throw new Refusal({ message: _("The name of player {number} was not accepted. Change it first.", { number }) });
  });
}

/** @param {PublicView} view @param {ListedView} seat @param {number} number */
function seatRow(view, seat, number) {
  /** @param {Partial<Listed>} fields */
  const update = (fields) => send(editing((seats) => Object.assign(seats[number], fields)));
  const refused = refusedNames();
  /** @param {Typed} event */
  async function rename({ target }) {
    const typed = target.value;
    if (await update({ name: typed.trim() })) refused.delete(seat.name);
    else refused.set(seat.name, typed);
    change(refused, {});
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
          aria-invalid=${refused.has(seat.name)}
          .value=${refused.get(seat.name) ?? seat.name}
          @focus=${(/** @type {Typed} */ { target }) => target.select()}
          @change=${rename}
        />
        <small>${refused.has(seat.name) ? _("Not accepted") : note(seat)}</small>
      </span>
      ${cupSelect(view, _("Cup of player {number}", { number: number + 1 }), seat, update)}
      ${button(icon("up"), moveUp, { look: "round", enabled: number > 0, name: _("Move {name} up", { name: seat.name }) })}
      ${button(icon("cross"), remove, { look: "round", name: _("Remove {name}", { name: seat.name }) })}
    </li>
  `;
}

/** @param {PublicView} view */
function claiming({ setup }) {
  if (setup.claiming === null) return "";
  return html`
    <p class="prompt" role="status">
      <span>${markup("{name}: put your cup on your window", { name: named(setup.seats[setup.claiming].name) })}</span>
    </p>
  `;
}

const claimAgain = () => sendOnce({ do: "claim_windows" });

/** @param {PublicView} view */
export function seatList(view) {
  const { seats } = view.setup;
  const hasRoom = seats.length < gameOf(view.setup).most_players;
  return html`
    <h2>${_("Players")} <small>${seats.length < FEWEST ? _("two at least") : _("in playing order, to the left")}</small></h2>
    ${regulars(view, editing)}
    ${when(hasRoom || seats.some(isUnnamed), () => askFor({ label: _("Type each name, and press Enter"), verb: _("Seat them"), onSubmit: seatNamed }))}
    <ol class="seat-list ${seats.length > ROOMY ? "many" : ""}">${seats.map((seat, number) => seatRow(view, seat, number))}</ol>
    ${claiming(view)}
    <div class="row wraps">
      ${when(hasRoom, () => button(html`${icon("plus")} ${_("Add a player")}`, () => sendOnce(editing(addSeat))))}
      ${when(view.table.build === "table" && !view.table.demo, () => button(_("Claim windows again"), claimAgain))}
    </div>
    ${when(seats.length <= ROOM_FOR_NOTES, () => cupNotes(view))}
  `;
}
