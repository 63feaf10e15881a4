// A camera's live picture, with its windows drawn on it. They move and change size by finger, mouse or keyboard.
import { html, svg, variables, when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { busy, link, step } from "./link.js";

/** @typedef {PointerEvent & { currentTarget: SVGGElement, target: Element }} Dragging */

const FRAME_MS = 150;
const RETRY_MS = 1500;
const SMALLEST = 24;
/** @type {Record<string, number[]>} */
const KEYS = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  "+": [0, 0, 1],
  "=": [0, 0, 1],
  "-": [0, 0, -1],
};

/**
 * `moved` has the windows as this screen has moved them, until the table has been told.
 * @type {{ moved: CupWindow[] | null, unsent: boolean, grip: { from: Point, circle: number[], sizing: boolean } | null }}
 */
const dragging = { moved: null, unsent: false, grip: null };

export const windows = () => dragging.moved ?? link.state.windows;

/** Tells the table of any moves, once the finger has lifted and the table is free. Call it at each drawing. */
export function catchUp() {
  const { moved, grip, unsent } = dragging;
  if (!moved || grip || busy()) return;
  if (unsent) {
    const whole = moved.map(({ camera, circle }) => ({ camera, circle: circle.map(Math.round) }));
    step({ do: "place", windows: whole });
  } else {
    dragging.moved = null;
  }
  dragging.unsent = false;
}

/** @param {CupWindow[]} moved */
export const setWindows = (moved) => change(dragging, { moved, unsent: true });

/** @param {number} place @param {number[]} parts */
function shape(place, [x, y, radius]) {
  const { camera } = windows()[place];
  const [width, height] = link.state.cameras[camera].size;
  /** @param {number} least @param {number} number @param {number} most */
  const within = (least, number, most) => Math.min(Math.max(number, least), most);
  const circle = [within(0, x, width), within(0, y, height), within(SMALLEST, radius, width / 2)];
  setWindows(windows().map((each, number) => (number === place ? { camera, circle } : each)));
}

/** @param {Dragging} event */
function pointAt(event) {
  const onto = event.currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(onto);
}

/** @param {Dragging} event @param {number} place */
function take(event, place) {
  const sizing = event.target.classList.contains("handle");
  dragging.grip = { from: pointAt(event), circle: windows()[place].circle, sizing };
  event.currentTarget.setPointerCapture(event.pointerId);
}

/** @param {Dragging} event @param {number} place */
function drag(event, place) {
  const { grip } = dragging;
  if (!grip) return;
  const [x, y, radius] = grip.circle;
  const to = pointAt(event);
  if (grip.sizing) shape(place, [x, y, Math.hypot(to.x - x, to.y - y)]);
  else shape(place, [x + to.x - grip.from.x, y + to.y - grip.from.y, radius]);
}

const release = () => change(dragging, { grip: null });

/** @param {KeyboardEvent} event @param {number} place */
function nudge(event, place) {
  if (!KEYS[event.key]) return;
  event.preventDefault();
  const nudged = windows()[place].circle.map((length, axis) => length + 4 * KEYS[event.key][axis]);
  shape(place, nudged);
}

/** @param {CupWindow} window @param {number} place @param {number} unit @param {boolean} movable */
function ring({ circle: [x, y, radius] }, place, unit, movable) {
  const number = place + 1;
  const name = movable
    ? _("Window {number}. Arrow keys move it; plus and minus size it", { number })
    : _("Window {number}", { number });
  const corner = radius * Math.SQRT1_2;
  return svg`
    <g class="ring" role="img" tabindex=${movable ? 0 : -1} transform="translate(${x} ${y})"
      aria-label=${name}
      @pointerdown=${(/** @type {Dragging} */ event) => movable && take(event, place)}
      @pointermove=${(/** @type {Dragging} */ event) => drag(event, place)}
      @pointerup=${release} @pointercancel=${release}
      @keydown=${(/** @type {KeyboardEvent} */ event) => movable && nudge(event, place)}>
      <circle class="rim" r=${radius} />
      <text x=${-corner} y=${-corner} font-size=${4.5 * unit}>${number}</text>
      ${when(movable, () => svg`<circle class="handle" cx=${corner} cy=${corner} r=${2.2 * unit} />`)}
    </g>`;
}

/** @param {From<HTMLImageElement>} event @param {number} camera */
function nextFrame({ target, type }, camera) {
  const again = () => {
    if (!target.isConnected) return;
    if (document.hidden || link.state.busy === "save") setTimeout(again, RETRY_MS);
    else target.src = `/api/calibration/${camera}.jpg?${Date.now()}`;
  };
  setTimeout(again, type === "load" ? FRAME_MS : RETRY_MS);
}

/** @param {{ size: number[] }} options @param {number} camera @param {boolean} movable */
export function picture({ size: [width, height] }, camera, movable) {
  const name = _("What camera {number} sees", { number: camera + 1 });
  /** @param {From<HTMLImageElement>} event */
  const more = (event) => nextFrame(event, camera);
  return html`
    <figure class="picture ${movable ? "movable" : ""}" ${variables({ shape: width / height })}>
      <img src="/api/calibration/${camera}.jpg" alt=${name} @load=${more} @error=${more} />
      <svg viewBox="0 0 ${width} ${height}">
        ${windows().map((each, place) => when(each.camera === camera, () => ring(each, place, width / 100, movable)))}
      </svg>
    </figure>
  `;
}
