import { slowly } from "../common/api.js";
import { html, part, render, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { change, draft, drawWith } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { buildSection } from "./build.js";
import { dataSection } from "./data.js";
import { doctorSection } from "./doctor.js";
import { keysSection } from "./keys.js";
import { attempt, follow, link, step } from "./link.js";
import { button, section, warning } from "./section.js";

/** @param {string} title @param {string} text */
const notice = (title, text) =>
  html`<section class="panel alone" role="status"><h2>${title}</h2><p>${text}</p></section>`;

async function switchOff() {
  await slowly("/api/table", "application/json", JSON.stringify({ do: "switch_off" }));
  change(link, { off: true });
}

const switching = draft(() => ({ asked: false }));

function powerSection() {
  const power = switching(link.state.start);
  /** @param {boolean} asked */
  const ask = (asked) => () => change(power, { asked });
  const sure = () => html`
    <div class="row">
      ${button(_("Cancel"), ask(false), { inPlay: true })}
      ${button(_("Switch off now"), () => attempt("power", switchOff), { look: "danger", inPlay: true })}
    </div>
  `;
  return section(
    "power",
    _("Power"),
    html`
      <p class="aside">${_("Switch off before you pull the plug. Any game goes on at the next start.")}</p>
      ${power.asked ? sure() : button(_("Switch off"), ask(true), { inPlay: true })}
    `,
  );
}

function body() {
  const { state, refused, leaving, off } = link;
  if (off) return notice(_("Switching off"), _("Wait 30 seconds, then pull the plug."));
  if (leaving) return notice(_("Saved"), _("The table starts again, which takes a few seconds."));
  if (!state) return refused ? notice(_("Not now"), refused) : html`<p>${_("Loading…")}</p>`;
  const inPlay = state.is_pi
    ? _("A game is on. Until it is over, you can only download or switch off.")
    : _("A game is on. Until it is over, you can only download.");
  return html`
    ${warning(refused || (state.playing ? inPlay : ""))}
    <div class="column">${buildSection()} ${keysSection()}</div>
    <div class="column">${doctorSection()} ${dataSection()} ${when(state.is_pi, powerSection)}</div>
  `;
}

/** @param {Event} event */
async function leave(event) {
  if (!link.state?.keys) return;
  event.preventDefault();
  await step("keys", { do: "stop_keys" });
  location.assign("/");
}

drawWith(() =>
  render(
    html`
      <header class="bar">
        <a class="round button" href="/" aria-label=${_("Back to the table")} @click=${leave}>${icon("back")}</a>
        <h1>${_("This table")}</h1>
      </header>
      <main class="upkeep">${body()}</main>
    `,
    part("page"),
  ),
);
follow().then(() => link.state && !link.state.playing && step("build", { do: "find_cameras" }));
