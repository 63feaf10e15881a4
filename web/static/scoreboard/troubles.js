// What is wrong with the table or the round, said where everybody is looking.
import { move } from "../common/actions.js";
import { button } from "../common/controls.js";
import { html, namesAt, nothing, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { namesOf } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { table } from "../common/table.js";

/** @param {Html} words @param {Html} [remedy] */
const trouble = (words, remedy = nothing) => html`<li>${icon("warning")} <span>${words}</span> ${remedy}</li>`;

/** @param {GameView} game */
function newPhones(game) {
  const names = namesAt(namesOf(game), game.replaced);
  const remedy = when(table.me.paired && game.can.void, () => button(_("Void the round"), () => move({ do: "void" })));
  return trouble(markup("The dice of {names} went with the old phone.", { names }), remedy);
}

/** @param {Playing} view */
export function troubles({ game, table: { lacks, faults } }) {
  const all = [...faults.map((place) => trouble(lacks[place])), ...(game.replaced.length ? [newPhones(game)] : [])];
  return when(all.length, () => html`<div role="alert"><ul class="troubles">${all}</ul></div>`);
}
