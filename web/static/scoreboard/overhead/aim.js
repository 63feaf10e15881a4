// Set-up's preview for aiming the overhead camera.
import { get, reason, Refusal } from "../../common/api.js";
import { button } from "../../common/controls.js";
import { html, svg, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { poll } from "../../common/poll.js";
import { change } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

const PICTURE_MS = 300;
const ADVICE_MS = 1500;

/** @type {{ open: boolean, advice: AimView | null, picture: string, fault: string | null }} */
const aim = { open: false, advice: null, picture: "", fault: null };

const advise = poll(
  async () => (aim.open ? get("/api/aim") : null),
  (advice, error) => {
    if (advice || error instanceof Refusal) change(aim, { advice, fault: advice ? null : reason(error) });
    return aim.open ? ADVICE_MS : null;
  },
);

const fetchPicture = poll(
  async () => {
    const response = aim.open && aim.advice && (await fetch("/api/aim.jpg", { cache: "no-store" }));
    return response && response.ok ? response.blob() : null;
  },
  (blob) => {
    if (blob) {
      setTimeout(URL.revokeObjectURL, ADVICE_MS, aim.picture);
      change(aim, { picture: URL.createObjectURL(blob) });
    }
    return aim.open ? PICTURE_MS : null;
  },
);

/** @param {AimedDie} die */
const ring = ({ x, y, size, sure }) => svg`<circle class=${sure ? "sure" : ""} cx=${x} cy=${y} r=${0.85 * size} />`;

/** @param {typeof aim} options */
function preview({ advice, picture, fault }) {
  if (!advice) return html`<p role="status">${fault ?? _("Waiting for the camera's picture.")}</p>`;
  return html`
    <div class="aim" role="img" aria-label=${_("What the camera sees, with each die ringed")}>
      ${when(picture, () => html`<img src=${picture} alt="" />`)}
      <svg viewBox="0 0 ${advice.width} ${advice.height}">${advice.dice.map(ring)}</svg>
    </div>
    <p class="aim-advice ${advice.large_enough ? "good" : ""}" role="status">
      ${icon(advice.large_enough ? "tick" : "warning")} <span>${advice.text}</span>
    </p>
    <p class="aside">${_("Put a die at each player's place. Every one of them should have a ring.")}</p>
  `;
}

function openAim() {
  const body = () => !table.view.game && html`<section class="aiming">${preview(aim)}</section>`;
  openSheet(_("Aim the camera"), body, () => change(aim, { open: false }));
  change(aim, { open: true, advice: null, picture: "", fault: null });
  advise();
  fetchPicture();
}

/** @param {PublicView} view */
export const aimPanel = (view) =>
  when(
    view.table.build === "overhead",
    () => html`
      <section class="panel aim-panel" aria-label=${_("The overhead camera")}>
        ${button(html`${icon("camera")} <span>${_("Aim the camera")}</span>`, openAim)}
        <p class="aim-note">${_("It reads the dice when you lift your cups at a challenge.")}</p>
      </section>
    `,
  );
