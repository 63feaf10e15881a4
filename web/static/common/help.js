import { gameOf } from "./games.js";
import { html } from "./html.js";
import { _ } from "./sentences.js";
import { openSheet } from "./sheet.js";
import { table } from "./table.js";

export function openHelp() {
  openSheet(_("How to play"), () => {
    const inForce = table.view.game ?? table.view.setup;
    return html`
      <section>
        <h3>${inForce.rules_line}</h3>
        <ul class="help">${table.rules.help.map((rule) => html`<li>${rule}</li>`)}</ul>
      </section>
      ${gameOf(inForce).help()}
    `;
  });
}
