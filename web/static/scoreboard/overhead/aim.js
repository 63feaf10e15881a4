// Set-up's preview for aiming the overhead camera.
import { get, Refusal } from "../../common/api.js";
import { button } from "../../common/controls.js";
import { html, svg, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { change } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { openSheet, sheetIsOpen } from "../../common/sheet.js";
import { table } from "../../common/table.js";

const PICTURE_MS = 300;
const ADVICE_MS = 1500;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function keepFresh(aim, ms, step) {
  do {
    await step();
    await pause(ms);
  } while (aim.wanted());
}

async function advise(aim) {
  try {
    change(aim, { advice: await get("/api/aim"), fault: null });
  } catch (error) {
    if (error instanceof Refusal) change(aim, { advice: null, fault: error.message });
  }
}

async function fetchPicture(aim) {
  if (!aim.advice) return;
  const response = await fetch("/api/aim.jpg", { cache: "no-store" }).catch(() => null);
  const blob = response?.ok && (await response.blob().catch(() => null));
  if (!blob) return;
  const old = aim.picture;
  change(aim, { picture: URL.createObjectURL(blob) });
  setTimeout(() => URL.revokeObjectURL(old), ADVICE_MS);
}

const ring = ({ x, y, size, sure }) => svg`<circle class=${sure ? "sure" : ""} cx=${x} cy=${y} r=${0.85 * size} />`;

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

let latest = null;

function openAim() {
  const aim = (latest = { advice: null, picture: null, fault: null });
  aim.wanted = () => latest === aim && sheetIsOpen() && !table.view.game && Boolean(document.querySelector(".aiming"));
  openSheet(_("Aim the camera"), () =>
    table.view.game ? null : html`<section class="aiming">${preview(aim)}</section>`,
  );
  keepFresh(aim, ADVICE_MS, () => advise(aim));
  keepFresh(aim, PICTURE_MS, () => fetchPicture(aim));
}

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
