// The people who have played lately. One tap seats a regular, and another takes the seat away.
import { sendOnce } from "../../common/actions.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { _ } from "../../common/sentences.js";
import { nowCalled, regularNames } from "../league.js";
import { usualCup } from "./cups.js";

/** @param {Listed[]} seats @param {string} name */
const placeOf = (seats, name) => seats.findIndex((seat) => nowCalled(seat.name).toLowerCase() === name.toLowerCase());

/** @param {Listed} listed */
export function isUnnamed({ name, level }) {
  const number = name.match(/\d+/)?.[0];
  return !level && [_("Player {number}", { number }), `Player ${number}`].includes(name);
}

/** @param {string} name @returns {EditSeats} */
export const seating = (name) => (seats, view) => {
  const free = seats.find(isUnnamed);
  if (free) free.name = name;
  else seats.push({ name, cup: usualCup(view) });
};

/** @param {string} name @returns {EditSeats} */
const unseating = (name) => (seats) => placeOf(seats, name) >= 0 && seats.splice(placeOf(seats, name), 1);

/**
 * It stands above the seats, so that no button moves as they fill. `editing` makes an action of a change to them.
 * @param {PublicView} view @param {(edit: EditSeats) => (view: PublicView) => Action} editing
 */
export function regulars({ setup }, editing) {
  const hasRoom = setup.seats.length < gameOf(setup).most_players || setup.seats.some(isUnnamed);
  /** @param {string} name */
  function regular(name) {
    const seated = placeOf(setup.seats, name) >= 0;
    /** @type {EditSeats} */
    const seatOnce = (seats, view) => placeOf(seats, name) < 0 && seating(name)(seats, view);
    const onClick = () => sendOnce(editing(seated ? unseating(name) : seatOnce));
    return html`
      <button class="choice" aria-pressed=${seated} ?disabled=${!seated && !hasRoom} @click=${onClick}>${named(name)}</button>
    `;
  }
  const names = regularNames();
  return when(
    names.length,
    () => html`<div class="regulars" role="group" aria-label=${_("Regulars")}>${names.map(regular)}</div>`,
  );
}
