// A fault keeps the game from being shown. The table can still be told to leave that round behind.
import { sendOnce } from "./actions.js";
import { askToEnd, askToVoid } from "./confirm.js";
import { button } from "./controls.js";
import { html, when } from "./html.js";
import { icon } from "./icons.js";
import { _ } from "./sentences.js";
import { table } from "./table.js";

const remedies = () => html`
  <div class="row wraps">
    ${button(_("Undo the last move"), () => sendOnce({ do: "undo" }))} ${button(_("Void this round"), askToVoid)}
    ${button(_("End the game"), askToEnd)}
  </div>
`;

/** @param {PublicView} view */
export const stuckPage = ({ notice }) => html`
  <main class="panel stuck">
    <h1 role="alert">${icon("warning")} ${notice?.text}</h1>
    ${when(table.me.paired, remedies)}
  </main>
`;
