import { html, when } from "./html.js";
import { diceRow } from "./pieces.js";
import { openSheet } from "./sheet.js";
import { table } from "./table.js";
import { HANDS } from "./words.js";

const rung = ([hand, title]) => html`
  <li><span>${title}</span> ${diceRow(table.rules.calls.findLast((call) => call.hand === hand).dice)}</li>
`;

const ladderOfHands = () => html`
  <section>
    <h3>The hands, from the highest</h3>
    <ol class="all-hands" reversed>${Object.entries(HANDS).reverse().map(rung)}</ol>
  </section>
`;

export function openHelp() {
  openSheet("How to play", () => {
    const { game, rules_line: line } = table.view.game ?? table.view.setup;
    return html`
      <section>
        <h3>${line}</h3>
        <ul class="help">${table.rules.help.map((rule) => html`<li>${rule}</li>`)}</ul>
      </section>
      ${when(game === "poker", ladderOfHands)}
    `;
  });
}
