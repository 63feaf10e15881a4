import { html, svg, variables } from "../common/html.js";
import { die } from "../common/pieces.js";
import { _ } from "../common/sentences.js";
import { facesText, outOf, percent } from "../common/words.js";

const WIDTH = 200;
const HEIGHT = 50;
const INSET = 5;

/** @param {number[]} ratings */
export function ratingChart(ratings) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, place) => [
    INSET + (WIDTH - 2 * INSET) * (ratings.length > 1 ? place / (ratings.length - 1) : 1),
    HEIGHT - INSET - (HEIGHT - 2 * INSET) * (most > least ? (rating - least) / (most - least) : 0.5),
  ]);
  const label = _("Rating over recent games, from {first} to {last}", { first: ratings[0], last: ratings.at(-1) });
  return html`
    <svg class="rating-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
      <polyline points=${points.join(" ")} />
      ${points.slice(-1).map(([x, y]) => svg`<circle cx=${x} cy=${y} r="4" />`)}
    </svg>
  `;
}

/** @param {string} title @param {number} part @param {number} whole */
export const rate = (title, part, whole) => html`
  <div class="rate">
    <dt>${title}</dt>
    <dd>
      <span class="meter" aria-hidden="true" ${variables({ share: whole ? part / whole : 0 })}></span>
      <span>
        ${
          whole
            ? html`
                <b>${percent(part / whole)}</b>
                <small>(${outOf(part, whole)})</small>
              `
            : html`<small>${_("none yet")}</small>`
        }
      </span>
    </dd>
  </div>
`;

/** How often each face came up, with a line where fair dice would be. @param {number[]} faces */
export function faceChart(faces) {
  const most = Math.max(...faces, 1);
  const fair = faces.reduce((sum, count) => sum + count) / faces.length;
  const label = faces.map((count, place) => facesText(count, place + 1)).join(", ");
  /** @param {number} count @param {number} place */
  const column = (count, place) => html`
    <span>
      <small>${count}</small>
      <span class="column" ${variables({ share: count / most })}></span>
      ${die(place + 1)}
    </span>
  `;
  return html`
    <div class="face-chart" role="img" aria-label=${label} ${variables({ fair: fair / most })}>
      ${faces.map(column)}
    </div>
  `;
}
