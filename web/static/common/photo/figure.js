// A photograph with rings on its dice. Without the picture, the dice are drawn where they lay.
import { html, nothing, svg, when } from "../html.js";
import { dieShape } from "../pieces.js";
import { _ } from "../sentences.js";
import { table } from "../table.js";
import { badgePlaces, bounds, boxAround, distance, lensesFor, nearest } from "./geometry.js";

/**
 * @typedef {PhotoTaps & { marking(die: PlacedDie): Marking, label: string, look?: string, box?: number[], extra?: Html }} Look
 */

// In edges of a die.
const RING = 0.74;
const ON_THE_DIE = 0.75;
const FINGER_PX = 28;
/** @type {Record<string, string>} */
const SIGNS = { out: "M-52 52L52-52", seen: "M-28 2l19 20l37-42" };

/** The whole picture shows the room, so only the table's own devices are given it. @param {Picture} picture */
function sourceOf({ whole, picture, box, width, height }) {
  if (whole && (table.me.paired || table.me.camera)) return { url: whole, isWhole: true, box: [0, 0, width, height] };
  // A correction may cut the picture afresh under the same name.
  return picture && box ? { url: `${picture}?${box}`, box } : null;
}

/** @param {Picture} photo @param {PlacedDie[]} dice */
function backdrop(photo, dice) {
  const source = sourceOf(photo);
  /** @param {PlacedDie} die */
  const drawn = ({ x, y, size, value }) =>
    svg`<g class="die" transform="translate(${x} ${y}) scale(${size / 96}) translate(-50 -50)">${dieShape(value)}</g>`;
  if (!source) return dice.map(drawn);
  const [x, y, width, height] = source.box;
  return svg`<image href=${source.url} x=${x} y=${y} width=${width} height=${height} preserveAspectRatio="none" />${dice.filter((die) => die.gone).map(drawn)}`;
}

/**
 * Draws about a point, with a die's edge as 100.
 * @param {Point} point @param {number} size @param {Marking} marking @param {Html} shapes
 */
const about = ({ x, y }, size, { look }, shapes) => svg`
  <g transform="translate(${x} ${y}) scale(${size / 100})">
    <g class="marked ${look}">${shapes}</g>
  </g>
`;

/** @param {Point} place @param {number} size @param {Marking} marking */
export const badge = (place, size, marking) =>
  about(place, size, marking, svg`<circle class="disc" r="36" /><text y="17">${marking.badge}</text>`);

/** @param {PlacedDie} die @param {Marking} marking @param {PhotoTaps["onDie"]} onDie */
function ring(die, marking, onDie) {
  const shapes = svg`
    <circle class="halo" r=${100 * RING} /><circle class="ring" r=${100 * RING} />
    ${when(SIGNS[marking.look], () => svg`<path class="sign" d=${SIGNS[marking.look]} />`)}
  `;
  const drawn = about(die, die.size, marking, shapes);
  if (!onDie) return drawn;
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onDie?.(die);
  }
  const name = _("Die {number}: {reading}", { number: die.place + 1, reading: marking.says });
  return svg`<g role="button" tabindex="0" aria-label=${name} @keydown=${press}>${drawn}</g>`;
}

/** @param {PlacedDie[]} dice @param {Look} look */
function marks(dice, { marking, onDie }) {
  const badged = dice.filter((die) => marking(die).badge);
  const places = badgePlaces(badged, dice);
  return svg`
    ${dice.map((die) => ring(die, marking(die), onDie))}
    <g aria-hidden="true">${badged.map((die, at) => badge(places[at], die.size, marking(die)))}</g>
  `;
}

/**
 * Finds the die that a tap means, since a die may be far smaller than a finger.
 * @param {MouseEvent & { currentTarget: SVGGElement }} event @param {PlacedDie[]} dice @param {PhotoTaps} taps
 */
function tapped(event, dice, { onDie, onBare }) {
  if (!onDie) return;
  event.stopPropagation();
  const toScreen = event.currentTarget.getScreenCTM() ?? new DOMMatrix();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const die = nearest(dice, point);
  const reach = Math.max(ON_THE_DIE * (die?.size ?? 0), onBare ? 0 : FINGER_PX / toScreen.a);
  if (die && distance(die, point) <= reach) onDie(die);
  else onBare?.({ x: Math.round(point.x), y: Math.round(point.y) });
}

/** @param {Picture} photo @param {PlacedDie[]} dice @param {Look} options */
const layer = (photo, dice, options) => svg`
  <g @click=${(/** @type {Parameters<typeof tapped>[0]} */ event) => tapped(event, dice, options)}>
    <rect class="cloth" width=${photo.width} height=${photo.height} />
    ${backdrop(photo, dice)}
    ${marks(dice, options)} ${options.extra ?? nothing}
  </g>
`;

/** @param {Picture} photo @param {Circle & { zoom: number, dice: PlacedDie[] }} otherOptions @param {Look} options */
function lens(photo, { x, y, radius, zoom, dice }, options) {
  const id = `lens-${[x, y, radius].map(Math.round).join("-")}`;
  return svg`
    <g transform="translate(${x} ${y}) scale(${zoom})">
      <g class="lens">
        <g transform="translate(${-x} ${-y})">
          <clipPath id=${id}><circle cx=${x} cy=${y} r=${radius} /></clipPath>
          <g clip-path="url(#${id})">${layer(photo, dice, options)}</g>
          <circle class="rim" cx=${x} cy=${y} r=${radius} />
        </g>
      </g>
    </g>
  `;
}

/** The photograph's dice, each with its `place` among them. @param {Picture} photo */
export const diceOf = (photo) => photo.dice.map((die, place) => ({ ...die, place }));

/**
 * `marking(die)` gives a die's `look`, what it `says`, and any `badge`.
 * `onDie` and `onBare` take taps on a die and beside the dice. The figure shows `box` if there is one, and otherwise
 * closes in on the dice.
 * @param {Picture} photo @param {Look} options
 */
export function figure(photo, options) {
  const { label, look = "" } = options;
  const dice = diceOf(photo);
  const lenses = options.box ? null : lensesFor(dice);
  const raised = lenses?.map((each) => ({ ...each, radius: 1.04 * each.radius * each.zoom }));
  const box = options.box ?? (raised ? bounds(raised) : dice.length ? boxAround(dice, 2) : wholeOf(photo));
  const source = sourceOf(photo);
  const beneath = when(source?.isWhole, () => svg`<g class="beneath">${backdrop(photo, [])}</g>`);
  const shapes = lenses
    ? svg`${beneath} ${lenses.map((each) => lens(photo, each, options))}`
    : layer(photo, dice, options);
  return html`
    <div class="photo ${look} ${options.onDie ? "tappable" : ""}">
      ${when(source?.isWhole && look !== "close", () => html`<img class="surround" src=${source?.url} alt="" />`)}
      <svg viewBox=${box.join(" ")} role=${options.onDie ? "group" : "img"} aria-label=${label}>
        ${shapes}
      </svg>
    </div>
  `;
}

/** @param {Picture} picture */
export const wholeOf = ({ width, height }) => [0, 0, width, height];
