// Dice, chips and cups, drawn.
import { html, svg, when } from "./html.js";
import { _ } from "./sentences.js";

// Places on a three by three grid, in reading order.
/** @type {Record<number, number[]>} */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const STAR = "M50 12l10 24 26 2-20 17 6 26-22-14-22 14 6-26-20-17 26-2z";

/** @param {number} place @param {number} radius */
const pip = (place, radius) =>
  svg`<circle cx=${27 + 23 * (place % 3)} cy=${25 + 22 * Math.floor(place / 3)} r=${radius} />`;

/**
 * A die in a square of 100, for use inside an SVG. With no face it is blank. Inside `[data-dice=starred]` a six is a star.
 * @param {number | null} face
 */
export const dieShape = (face) => svg`
  <rect class="edge" x="2" y="8" width="96" height="90" rx="20" />
  <rect class="face" x="2" y="2" width="96" height="90" rx="20" />
  ${when(face === 6, () => svg`<path class="star" d=${STAR} />`)}
  <g class="pips">${(PIPS[face ?? 0] ?? []).map((place) => pip(place, face === 1 ? 13 : 9))}</g>
`;

/** @param {number | null} face */
export const die = (face, look = "") => html`
  <svg class="die ${face ? look : "blank"}" viewBox="0 0 100 100" aria-hidden="true">${dieShape(face)}</svg>
`;

/** @param {(number | null)[]} dice */
export const diceRow = (dice) => html`
  <span class="dice" role="img" aria-label=${_("Dice: {dice}", { dice: dice.join(", ") })}>
    ${dice.map((face) => die(face))}
  </span>
`;

export const cup = () => html`
  <svg class="upturned cup" viewBox="0 0 100 100" aria-hidden="true">
    <path class="leather" d="M27 8h46q5 0 6 5l10 69H11l10-69q1-5 6-5z" />
    <path class="shine" d="M29 14h7l-7 62h-9z" />
    <path class="stitch" d="M22 20h56M14 74h72" />
    <rect class="rim" x="6" y="80" width="88" height="12" rx="5" />
  </svg>
`;
