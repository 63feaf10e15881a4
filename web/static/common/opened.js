// Opened cups as cards: one a seat, and one for the cups that were shown together.
import { gameOf } from "./games.js";
import { html, named, namesAt, nothing, variables, when } from "./html.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";
import { crowd, seatBadge } from "./seats.js";
import { _, markup } from "./sentences.js";
import { table } from "./table.js";

/** @param {Mark | "" | null} mark */
export const counts = (mark) => mark === "match" || mark === "wild";

/** A die in words. @param {number} value @param {Mark | "" | null} mark */
export function dieReading(value, mark, sure = true) {
  const face = sure ? value : _("probably {value}", { value });
  if (mark === "match") return _("{face}, counts", { face });
  if (mark === "wild") return _("{face}, wild", { face });
  return mark === "miss" ? _("{face}, does not count", { face }) : `${face}`;
}

/**
 * A cup's dice or, with no `name`, those shown together. Those that count carry their number in the count, from
 * `before` on; `onTap` makes them buttons.
 * @param {Opened} opened @param {string | null} name
 * @param {{ before?: number | null, onTap?: OnNumber | null }} [options]
 */
export function openedDice({ dice, marks, unsure }, name, { before = null, onTap = null } = {}) {
  let number = before ?? 0;
  /** @param {number} face @param {number} place */
  const drawn = (face, place) => {
    const mark = marks[place] ?? "";
    const isSure = !unsure.includes(place);
    if (counts(mark)) number += 1;
    const label = dieReading(face, mark, isSure);
    const tag = html`
      <span class="mark">
        ${when(mark === "wild", () => html`<small>${_("wild")}</small>`)} ${before === null ? icon("tick") : number}
      </span>
    `;
    const query = html`<b class="query" aria-hidden="true">?</b>`;
    const inside = html`${die(face, mark)} ${counts(mark) ? tag : nothing} ${isSure ? nothing : query}`;
    if (!onTap) return html`<span class="opened" role="img" aria-label=${label}>${inside}</span>`;
    const values = { name, number: place + 1, die: label };
    const purpose =
      name && name !== "You"
        ? _("Correct {name}'s die {number}: {die}", values)
        : _("Correct die {number}: {die}", values);
    return html`<button class="opened" aria-label=${purpose} @click=${() => onTap(place)}>${inside}</button>`;
  };
  return html`<span class="opened-dice" ${variables({ dice: Math.max(dice.length, 5) })}>${dice.map(drawn)}</span>`;
}

// Old pictures make way for new ones on the table's disk.
/** @param {From<HTMLElement>} event */
const forget = ({ target }) => (target.hidden = true);

/** @param {string | null} url @param {string} description */
const evidence = (url, description, look = "") =>
  when(
    url,
    (source) => html`<img class="evidence ${look}" loading="lazy" src=${source} alt=${description} @error=${forget} />`,
  );

/** A corrected cup's picture is drawn again under the same name. @param {Pick<Opened, "picture" | "dice">} options */
export const cupPicture = ({ picture, dice }) =>
  when(
    picture,
    () => html`<img class="picture" src="${picture}?${dice.join("")}" alt=${_("The camera's picture of the cup")} />`,
  );

/**
 * The demo is there to show the camera at work, so each of its cups comes with what the reader saw.
 * @param {Opened} cup
 */
export const demoPicture = (cup) =>
  when(table.view?.table.demo, () =>
    evidence(
      cup.picture && `${cup.picture}?${cup.dice.join("")}`,
      _("The simulated picture, with the reader's marks"),
      "window",
    ),
  );

/** @param {Opened[]} cups */
export const demoCaption = (cups) =>
  when(
    table.view?.table.demo && cups.some((cup) => cup.picture),
    () => html`<p class="aside from-below">${_("The camera is under the cups, so it sees a 6 as a 1.")}</p>`,
  );

/** @param {number} seat @param {string} name @param {{ look?: string, aside?: Html, body?: Html }} options */
export const cupCard = (seat, name, { look = "", aside = nothing, body = nothing }) => html`
  <li class="cup-card seat-${seat} ${look}">
    <span class="who">${seatBadge(seat)} ${named(name)} ${aside}</span>
    ${body}
  </li>
`;

/**
 * How many dice make a row, so that the rows are even: at most `most`, unless that takes more than `rows`.
 * @param {Opened} opened @param {number} most @param {number} rows
 */
const across = ({ dice }, most, rows) => Math.ceil(dice.length / Math.min(rows, Math.ceil(dice.length / most)));

/**
 * Dice whose owners are not known. `options` are those of `openedDice`.
 * @param {TogetherView} together @param {string[]} names @param {Parameters<typeof openedDice>[2]} options
 */
export const togetherCard = (together, names, options) => html`
  <li class="cup-card together" ${variables({ wide: across(together, 15, 3), narrow: across(together, 8, 5) })}>
    ${when(together.seats.length, () => html`<p>${markup("Shown together: {names}", { names: namesAt(names, together.seats) })}</p>`)}
    ${evidence(together.picture, _("The photograph of these dice"))} ${openedDice(together, null, options)}
  </li>
`;

/** @param {{ game: string }} game @param {Html[]} cards */
export const cupCards = (game, cards) => html`
  <ol class="cups ${gameOf(game).cups} ${crowd(cards.length)}" data-count=${cards.length} aria-label=${_("Cups")}>${cards}</ol>
`;
