import { select } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html } from "../../common/html.js";
import { _ } from "../../common/sentences.js";

const LEVELS = { easy: _("Easy computer"), medium: _("Medium computer"), hard: _("Hard computer") };

/** @param {PublicView} view */
export function usualCup(view) {
  const people = (view.game ?? view.setup).seats.filter((seat) => !seat.level);
  if (people.length && people.every((seat) => seat.cup === "phone")) return "phone";
  return view.table.build === "none" ? "manual" : "camera";
}

/** @param {PublicView} view */
const cupsOfPeople = (view) => [
  {
    cup: "camera",
    title: _("Camera cup"),
    note: _("The camera reads the dice."),
    offered: view.table.build !== "none",
  },
  { cup: "manual", title: _("Real dice"), note: _("Any cup: photographed, tapped in or counted."), offered: true },
  {
    cup: "phone",
    title: _("Phone cup"),
    note: _("Fair dice on a phone."),
    offered: gameOf(view.game ?? view.setup).phones,
  },
];

/** @param {PublicView} view */
export function cupNotes(view) {
  const offered = cupsOfPeople(view).filter((kind) => kind.offered);
  return html`<dl class="cup-notes">${offered.map(({ title, note }) => html`<dt>${title}</dt><dd>${note}</dd>`)}</dl>`;
}

/**
 * Chooses a seat's kind of cup. `onChange` gets its `cup` and `level`.
 * @param {PublicView} view @param {string} name @param {{ cup: Cup, level: Level }} seat
 * @param {(kind: { cup: Cup, level: Level }) => unknown} onChange
 */
export function cupSelect(view, name, seat, onChange) {
  const people = cupsOfPeople(view).filter(({ cup, offered }) => offered || cup === seat.cup);
  const choices = /** @type {Titled<typeof seat>[]} */ ([
    ...people.map(({ cup, title }) => ({ value: { cup, level: null }, title })),
    ...Object.entries(LEVELS).map(([level, title]) => ({ value: { cup: "computer", level }, title })),
  ]);
  const chosen = choices.find(({ value }) => value.cup === seat.cup && value.level === seat.level);
  return select(name, choices, chosen?.value, onChange);
}
