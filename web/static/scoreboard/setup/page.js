import { button } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { _ } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { keyLine, keypadStrip } from "../keypad.js";
import { aimPanel } from "../overhead/aim.js";
import { ownCode } from "../pairing.js";
import { ownDicePanel } from "../photo/setting-up.js";
import { joinCard, lacks } from "./notes.js";
import { rulesPanel } from "./rules.js";
import { seatList, start } from "./seats.js";

const demoNote = () => html`
  <p class="aside">
    ${_("This is the demo. Its dice are simulated pictures, read by the real reader.")}
    ${_("You play on a keypad on the screen.")}
  </p>
`;

/** @param {PublicView} view */
const tableNote = (view) => html`
  <p class="aside">
    ${_("If this screen goes to sleep, turn its auto-lock off for the night.")}
    ${when(view.table.cameras && view.table.build !== "overhead", () => html`<a href="/calibrate">${_("Calibrate the cameras")}</a>`)}
  </p>
`;

/** @param {PublicView} view */
export function setupPage(view) {
  const { paired } = table.me;
  return html`
    <main class="setup">
      <div class="column">
        <fieldset class="panel players" aria-label=${_("Players")} ?disabled=${!paired}>${seatList(view)}</fieldset>
        ${when(paired, () => ownDicePanel(view))}
        ${lacks(view)} ${when(paired, view.table.demo ? demoNote : () => tableNote(view))}
      </div>
      <div class="column">
        <fieldset class="panel" aria-label=${_("Game")} ?disabled=${!paired}>${rulesPanel(view)}</fieldset>
        ${when(paired, () => aimPanel(view))}
        <div class="panel">${joinCard(view)}</div>
      </div>
      <div class="go">
        ${keypadStrip(view)} ${keyLine(view)}
        ${paired ? button(_("Start the game"), start, { look: "primary" }) : ownCode()}
      </div>
    </main>
  `;
}
