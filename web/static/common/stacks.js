// A seat's score, by what the rules count: dice, chips or points.
import { html, range } from "./html.js";
import { _, ngettext } from "./sentences.js";

const MOST_DRAWN = 15;

/** @type {Record<GameView["counts"], { piece: string, text(count: number): string, of(name: string): string }>} */
export const COUNTS = {
  dice: {
    piece: "cube",
    text: (count) => ngettext("{count} die", "{count} dice", count),
    of: (name) => _("{name}'s dice", { name }),
  },
  chips: {
    piece: "chip",
    text: (count) => ngettext("{count} chip", "{count} chips", count),
    of: (name) => _("{name}'s chips", { name }),
  },
  points: {
    piece: "point",
    text: (count) => ngettext("{count} point", "{count} points", count),
    of: (name) => _("{name}'s points", { name }),
  },
};

/**
 * The number, and as many pieces as there is room for. Points that are still `toCome` are drawn empty.
 * @param {GameView["counts"]} counts @param {number} score
 */
export function stack(counts, score, toCome = 0) {
  const { piece, text } = COUNTS[counts];
  const drawn = score + toCome > MOST_DRAWN ? Math.min(score, MOST_DRAWN) : score + toCome;
  return html`
    <span class="stack" role="img" aria-label=${text(score)}>
      <b>${score}</b>
      <span class="pieces">${range(drawn).map((place) => html`<span class="${piece} ${place < score ? "" : "empty"}"></span>`)}</span>
    </span>
  `;
}
