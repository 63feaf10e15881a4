import { select } from "../../common/controls.js";
import { html } from "../../common/html.js";

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function usualCup(view) {
  const people = (view.game ?? view.setup).seats.filter((seat) => !seat.level);
  if (people.length && people.every((seat) => seat.cup === "phone")) return "phone";
  return view.table.build === "none" ? "manual" : "camera";
}

const cupsOfPeople = (view) => [
  { cup: "camera", title: "Camera cup", note: "The camera reads the dice.", offered: view.table.build !== "none" },
  { cup: "manual", title: "Manual cup", note: "Real dice, tapped in or counted at a challenge.", offered: true },
  {
    cup: "phone",
    title: "Phone cup",
    note: "Fair dice on a phone.",
    offered: (view.game ?? view.setup).game === "bid",
  },
];

export function cupNotes(view) {
  const offered = cupsOfPeople(view).filter((kind) => kind.offered);
  return html`<dl class="cup-notes">${offered.map(({ title, note }) => html`<dt>${title}</dt><dd>${note}</dd>`)}</dl>`;
}

/** Chooses a seat's kind of cup. `onChange` gets its `cup` and `level`. */
export function cupSelect(view, name, seat, onChange) {
  const people = cupsOfPeople(view).filter(({ cup, offered }) => offered || cup === seat.cup);
  const choices = [
    ...people.map(({ cup, title }) => ({ value: { cup, level: null }, title })),
    ...Object.entries(LEVELS).map(([level, title]) => ({
      value: { cup: "computer", level },
      title: `${title} computer`,
    })),
  ];
  const chosen = choices.find(({ value }) => value.cup === seat.cup && value.level === seat.level);
  return select(name, choices, chosen?.value, onChange);
}
