import { send } from "../../common/actions.js";
import { button, choice, select, stepper } from "../../common/controls.js";
import { html, nothing } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { die } from "../../common/pieces.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

const SAMPLES = {
  bid: html`<b>4</b> ${die(5)}`,
  poker: [4, 4, 4].map((face) => die(face)),
};

function option({ name, title, choices, least, most }, value) {
  const set = (to) => send({ do: "setup", rules: { [name]: to } });
  // Quick taps add up, as each starts from the answer to the one before.
  const step = (to) =>
    send((view) => {
      const stepped = view.setup.rules[name] + to - value;
      return { do: "setup", rules: { [name]: Math.min(Math.max(stepped, least), most) } };
    });
  async function typed({ target }) {
    if (!(await set(target.valueAsNumber))) target.value = value;
  }
  const shown = html`<input type="number" aria-label=${title} .value=${value} @change=${typed} />`;
  const number = stepper({ name: title, shown, value, least, most, onChange: step });
  return html`
    <div class="option">
      <span>${title}</span>
      ${choices ? select(title, choices, value, set) : number}
    </div>
  `;
}

function openOptions() {
  openSheet("House rules", () => {
    const { game, setup } = table.view;
    if (game) return null;
    return html`
      <div>${table.rules.games[setup.game].options.map((entry) => option(entry, setup.rules[entry.name]))}</div>
      ${button("Done", closeSheet, { look: "primary" })}
    `;
  });
}

export function rulesPanel({ setup }) {
  const { games } = table.rules;
  const gameTile = ([game, { title }]) => html`
    <button
      class="choice tile"
      aria-pressed=${game === setup.game}
      @click=${() => game === setup.game || send({ do: "setup", game })}
    >
      <span class="sample" aria-hidden="true">${SAMPLES[game]}</span>
      <span>${game === setup.game ? icon("tick") : nothing} ${title}</span>
    </button>
  `;
  const preset = ({ name, title }) => choice(title, name === setup.preset, () => send({ do: "setup", preset: name }));
  return html`
    <h2>Game</h2>
    <div class="row">${Object.entries(games).map(gameTile)}</div>
    <div class="row presets" role="group" aria-label="Preset">${games[setup.game].presets.map(preset)}</div>
    <div class="row summary">
      <p>${setup.rules_line}</p>
      ${button("House rules", openOptions)}
    </div>
  `;
}
