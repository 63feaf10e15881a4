// The four steps beside the picture: windows, tuning, the test roll and saving.
import * as controls from "../common/controls.js";
import { html, nothing, range, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { diceRow } from "../common/pieces.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { busy, link, step } from "./link.js";
import { setWindows, windows } from "./picture.js";

const DICE = 5;

export const place = { step: 0, faces: /** @type {number[]} */ ([]) };

/**
 * Every step's buttons wait while the table is busy.
 * @param {string} title @param {Handler} click @param {{ primary?: boolean, ready?: boolean }} [options]
 */
export const button = (title, click, { primary = false, ready = true } = {}) =>
  controls.button(title, click, { look: primary ? "primary" : "", enabled: ready && !busy() });

/** @param {boolean} ready */
const next = (ready) =>
  button(_("Next step"), () => change(place, { step: place.step + 1 }), { primary: ready, ready });

/** @param {Finding} finding */
const finding = ({ title: check, ok, advice }) => html`
  <li class=${ok ? "good" : "bad"}>
    ${icon(ok ? "tick" : "warning")}
    <span><b>${ok ? `${check}.` : _("{check} needs attention.", { check })}</b> ${advice}</span>
  </li>
`;

/** @param {number} camera */
function addWindow(camera) {
  const [width, height] = link.state.cameras[camera].size;
  const circle = [width / 2, height / 2, height * (link.state.build === "pod" ? 0.42 : 0.16)];
  setWindows([...windows(), { camera, circle }]);
}

/** @param {Calibration} calibration */
const placing = ({ cameras, most_windows: most }) => html`
  <p>${_("Each ring should lie on the edge of a window. Drag a ring to move it, and its dot to change its size.")}</p>
  <div class="row wraps">
    ${button(_("Find the windows"), () => step({ do: "find" }), { primary: !windows().length })}
    ${cameras.map((each, camera) =>
      button(
        cameras.length > 1 ? _("Add on camera {number}", { number: camera + 1 }) : _("Add one"),
        () => addWindow(camera),
        {
          ready: windows().length < most,
        },
      ),
    )}
    ${button(_("Remove the last"), () => setWindows(windows().slice(0, -1)), { ready: windows().length > 0 })}
  </div>
  ${next(windows().length > 0)}
`;

/** @param {Calibration} calibration */
const tuning = ({ build, findings }) => html`
  <p>${
    build === "pod"
      ? _("Put a closed cup of five dice on the window, and keep it still.")
      : _("Put a closed cup of five dice on each window, and keep it still.")
  }</p>
  ${button(_("Set focus and exposure"), () => step({ do: "tune" }), { primary: !findings.length })}
  <ul class="findings" aria-live="polite">
    ${findings.map(finding)}
  </ul>
  ${next(findings.length > 0)}
`;

/** @param {number} face */
function enter(face) {
  const faces = [...(place.faces.length < DICE ? place.faces : []), face];
  change(place, { faces });
  if (faces.length === DICE) step({ do: "roll", dice: faces });
}

/** @param {Calibration} calibration */
const rolling = ({ roll }) => html`
  <p>${_("Shake a cup and put it back. Look inside, and tap the five faces that are on top.")}</p>
  ${controls.faceKeys(String, enter, () => !busy())}
  <div class="row entered">
    ${diceRow(range(DICE).map((number) => place.faces[number]))}
    ${button(_("Clear"), () => change(place, { faces: [] }), { ready: place.faces.length > 0 })}
  </div>
  <ul class="findings" aria-live="polite">
    ${when(roll, finding)}
  </ul>
  ${next(Boolean(roll?.ok))}
`;

const saving = () => html`
  <p>${_("Take every cup off. The table remembers how the empty windows look, to notice if the camera is bumped.")}</p>
  ${button(_("Save"), () => step({ do: "save" }), { primary: true })}
`;

/** @type {[string, (state: Calibration) => Html][]} */
const STEPS = [
  [_("Windows"), placing],
  [_("Picture"), tuning],
  [_("Test roll"), rolling],
  [_("Save"), saving],
];

/** @param {Calibration} state */
export function steps(state) {
  const reached = [windows().length, state.findings.length, state.roll?.ok, false].findIndex((done) => !done);
  place.step = Math.min(place.step, reached);
  /** @param {[string, unknown]} parts @param {number} number */
  const tab = ([title], number) => html`
    <button
      class="choice"
      aria-current=${number === place.step ? "step" : nothing}
      ?disabled=${number > reached}
      @click=${() => change(place, { step: number })}
    >
      ${title}
    </button>
  `;
  return html`
    <nav class="row tabs" aria-label=${_("Steps")}>${STEPS.map(tab)}</nav>
    ${STEPS[place.step][1](state)}
  `;
}
