// A camera's live picture, with its windows drawn on it. They move and change size by finger, mouse or keyboard.
import { html, svg, variables, when } from "../common/html.js";
import { redraw } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { busy, link, step } from "./link.js";

const FRAME_MS = 150;
const RETRY_MS = 1500;
const SMALLEST = 24;
const KEYS = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  "+": [0, 0, 1],
  "=": [0, 0, 1],
  "-": [0, 0, -1],
};

// The windows as this screen has moved them, until the table has been told.
let moved = null;
let unsent = false;
let grip = null;
let frames = 0;

export const windows = () => moved ?? link.state.windows;

/** Tells the table of any moves, once the finger has lifted and the table is free. Call it at each drawing. */
export function catchUp() {
  if (!moved || grip || busy()) return;
  if (unsent) {
    const whole = moved.map(({ camera, circle }) => ({ camera, circle: circle.map(Math.round) }));
    step({ do: "place", windows: whole });
  } else {
    moved = null;
  }
  unsent = false;
}

export function setWindows(changed) {
  moved = changed;
  unsent = true;
  redraw();
}

function shape(place, [x, y, radius]) {
  const { camera } = windows()[place];
  const [width, height] = link.state.cameras[camera].size;
  const within = (least, number, most) => Math.min(Math.max(number, least), most);
  const circle = [within(0, x, width), within(0, y, height), within(SMALLEST, radius, width / 2)];
  setWindows(windows().map((each, number) => (number === place ? { camera, circle } : each)));
}

function pointAt(event) {
  const onto = event.currentTarget.ownerSVGElement.getScreenCTM().inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(onto);
}

function take(event, place) {
  const sizing = event.target.classList.contains("handle");
  grip = { from: pointAt(event), circle: windows()[place].circle, sizing };
  event.currentTarget.setPointerCapture(event.pointerId);
}

function drag(event, place) {
  if (!grip) return;
  const [x, y, radius] = grip.circle;
  const to = pointAt(event);
  if (grip.sizing) shape(place, [x, y, Math.hypot(to.x - x, to.y - y)]);
  else shape(place, [x + to.x - grip.from.x, y + to.y - grip.from.y, radius]);
}

function release() {
  grip = null;
  redraw();
}

function nudge(event, place) {
  if (!KEYS[event.key]) return;
  event.preventDefault();
  const nudged = windows()[place].circle.map((length, axis) => length + 4 * KEYS[event.key][axis]);
  shape(place, nudged);
}

function ring({ circle: [x, y, radius] }, place, unit, movable) {
  const number = place + 1;
  const name = movable
    ? _("Window {number}. Arrow keys move it; plus and minus size it", { number })
    : _("Window {number}", { number });
  const corner = radius * Math.SQRT1_2;
  return svg`
    <g class="ring" role="img" tabindex=${movable ? 0 : -1} transform="translate(${x} ${y})"
      aria-label=${name}
      @pointerdown=${(event) => movable && take(event, place)} @pointermove=${(event) => drag(event, place)}
      @pointerup=${release} @pointercancel=${release} @keydown=${(event) => movable && nudge(event, place)}>
      <circle class="rim" r=${radius} />
      <text x=${-corner} y=${-corner} font-size=${4.5 * unit}>${number}</text>
      ${when(movable, () => svg`<circle class="handle" cx=${corner} cy=${corner} r=${2.2 * unit} />`)}
    </g>`;
}

function nextFrame({ target, type }, camera) {
  const again = () => {
    if (!target.isConnected) return;
    if (document.hidden || link.state.busy === "save") setTimeout(again, RETRY_MS);
    else target.src = `/api/calibration/${camera}.jpg?${++frames}`;
  };
  setTimeout(again, type === "load" ? FRAME_MS : RETRY_MS);
}

export function picture({ size: [width, height] }, camera, movable) {
  const name = _("What camera {number} sees", { number: camera + 1 });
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
