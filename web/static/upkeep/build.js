// The build, its cameras and their view: the part of settings.toml that a builder has to choose.
import { choice, select } from "../common/controls.js";
import { html, live, when } from "../common/html.js";
import { change, draft } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { hasCamera, isDoing, lastStep, link, step } from "./link.js";
import { button, section } from "./section.js";

/** @type {Record<string, string[]>} */
const BUILDS = {
  none: [_("No camera"), _("Dice are photographed with a tablet or a phone, or tapped in.")],
  overhead: [_("Overhead"), _("A camera from above reads the dice when the cups are lifted.")],
  pod: [_("Pod"), _("For the poker game: a camera under one window reads each cup that is put on it.")],
  table: [_("Glass table"), _("A camera under a clear plate reads every seat's cup as it lands.")],
};
const NONE = "";
const TYPED = null;

/** @param {string} source */
function cameraTitle(source) {
  const [, kind, place] = source.match(/^(pi|usb)(?::(.*))?$/) ?? [];
  const socket = place?.replace(/^.*(?:usb(?:v\d)?-|\/)/, "").replace("-video-index0", "");
  if (kind === "pi") return place ? _("Camera Module ({id})", { id: place }) : _("Camera Module");
  if (kind === "usb") return place ? _("Webcam ({socket})", { socket }) : _("Webcam");
  if (source === "phone") return _("A phone's browser");
  return source === "first" ? _("The first camera attached") : source;
}

/** @param {ReturnType<typeof choosing>} form @param {number} number */
function camera(form, number) {
  const { attached, cameras, is_pi: isPi } = link.state;
  const slot = form.cameras[number];
  const label = number ? _("Second camera") : _("Camera");
  const choices = [
    { value: NONE, title: isPi && !number ? _("The first camera attached") : _("None") },
    ...[...new Set([...cameras, ...(attached ?? []), "phone"])].map((value) => ({ value, title: cameraTitle(value) })),
    { value: TYPED, title: _("A stream, or another camera…") },
  ];
  const address = () => html`
    <label class="typed">
      ${_("Its address, such as {stream} or {webcam}", { stream: "http://192.168.1.30:8080/video", webcam: "usb:0" })}
      <input
        inputmode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(slot.typed)}
        @input=${(/** @type {Typed} */ event) => change(slot, { typed: event.target.value })}
      />
    </label>
  `;
  return html`
    <label class="option"><span>${label}</span> ${select(label, choices, slot.chosen, (chosen) => change(slot, { chosen }))}</label>
    ${when(slot.chosen === TYPED, address)}
    ${when(slot.chosen === "phone", () => html`<p class="aside">${_("Once this is saved, go back to the table, choose “Use a phone as the camera”, and scan the code.")}</p>`)}
  `;
}

/** @param {ReturnType<typeof choosing>} form */
const views = (form) => html`
  <div class="row" role="group" aria-label=${_("Where the camera is")}>
    ${choice(_("Camera below the dice"), form.view === "below", () => change(form, { view: "below" }))}
    ${choice(_("Camera above the dice"), form.view === "above", () => change(form, { view: "above" }))}
  </div>
`;

const choosing = draft(() => {
  const { build, view, cameras } = link.state;
  const slots = [0, 1].map((number) => ({ chosen: /** @type {string?} */ (cameras[number] ?? NONE), typed: "" }));
  // A pod is what the settings assume, but a laptop with no camera has been playing without one.
  return { build: String(build === "pod" && !hasCamera() ? "none" : build), view, cameras: slots };
});

export function buildSection() {
  const { start, build, builds, view, cameras, playing } = link.state;
  const form = choosing(start);
  const used = form.cameras.slice(0, form.build === "table" || (form.build === "pod" && cameras[1]) ? 2 : 1);
  const sources = used.map(({ chosen, typed }) => chosen ?? typed.trim()).filter(Boolean);
  const wanted = { build: form.build, view: form.view, cameras: form.build === "none" ? cameras : sources };
  const isChanged = JSON.stringify(wanted) !== JSON.stringify({ build, view, cameras });
  /** @param {string} name */
  const hasWindows = (name) => name === "pod" || name === "table";
  const offered = Object.keys(BUILDS).filter((name) => builds.includes(name));
  return section(
    "build",
    _("Build and camera"),
    html`
      <fieldset ?disabled=${playing}>
        <div class="builds" role="group" aria-label=${_("Build")}>
          ${offered.map((name) => choice(BUILDS[name][0], form.build === name, () => change(form, { build: name })))}
        </div>
        <p class="aside">${BUILDS[form.build][1]}</p>
        ${when(form.build !== "none", () => used.map((slot, number) => camera(form, number)))}
        ${when(hasWindows(form.build), () => views(form))}
      </fieldset>
      <div class="row wraps">
        ${when(form.build !== "none", () =>
          button(_("Look for cameras"), () => step("build", { do: "find_cameras" }), {
            ready: !isDoing("find_cameras"),
          }),
        )}
        ${when(hasWindows(build) && hasCamera() && !isChanged && !playing, () => html`<a class="button" href="/calibrate">${_("Calibrate")}</a>`)}
        ${button(_("Save and restart"), () => lastStep("build", { do: "settings", ...wanted }), { look: "primary", ready: isChanged })}
      </div>
    `,
  );
}
