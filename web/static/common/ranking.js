import { html, named } from "./html.js";
import { crowd, seatBadge } from "./seats.js";
import { _, ngettext } from "./sentences.js";
import { outOf, placeText } from "./words.js";

/** @param {number} part @param {number} whole */
const share = (part, whole) => (whole ? outOf(part, whole) : "–");

/** @param {number[][]} ranking @param {number} rank */
export const placeOf = (ranking, rank) => ranking.slice(0, rank).flat().length + 1;

const trophy = () => html`
  <svg class="trophy" viewBox="0 0 100 100" aria-hidden="true">
    <path class="handles" d="M28 20H12q0 26 22 28M72 20h16q0 26-22 28" />
    <path d="M26 8h48v26q0 22-18 28v14h12q6 0 6 6v10H26V82q0-6 6-6h12V62q-18-6-18-28z" />
    <g class="pips">
      <circle cx="39" cy="42" r="4.5" />
      <circle cx="50" cy="32" r="4.5" />
      <circle cx="61" cy="22" r="4.5" />
    </g>
  </svg>
`;

/** @param {string[]} names @param {number[][]} parts */
const winners = (names, [first]) => html`
  <div class="winners">
    ${trophy()}
    <h2>
      ${
        first.length === 1
          ? html`
              <small>${_("The winner")}</small>
              ${named(names[first[0]])}
            `
          : html`<small>${ngettext("{count} player shares the win", "{count} players share the win", first.length)}</small> ${_("A tie")}`
      }
    </h2>
  </div>
`;

/** @param {string[]} names @param {number[][]} ranking @param {Figures[]} figures */
function rankingTable(names, ranking, figures) {
  /** @param {number} seat @param {number} place */
  const row = (seat, place) => html`
    <tr>
      <td class="place">${placeText(place)}</td>
      <th scope="row"><span class="who">${seatBadge(seat)} ${named(names[seat])}</span></th>
      <td>${share(figures[seat].bluffs, figures[seat].claims)}</td>
      <td>${share(figures[seat].caught, figures[seat].doubted)}</td>
      <td>${share(figures[seat].challenges_won, figures[seat].challenges)}</td>
    </tr>
  `;
  return html`
    <table class="ranking ${crowd(names.length)}">
      <thead>
        <tr>
          ${[_("Place"), _("Player"), _("Bluffed"), _("Caught"), _("Doubted rightly")].map(
            (title) => html`<th scope="col">${title}</th>`,
          )}
        </tr>
      </thead>
      <tbody>${ranking.map((group, rank) => group.map((seat) => row(seat, placeOf(ranking, rank))))}</tbody>
    </table>
  `;
}

/** @param {string[]} names @param {Ranked} ranked */
export const result = (names, { ranking, figures }) =>
  html`${winners(names, ranking)} ${rankingTable(names, ranking, figures)}`;
