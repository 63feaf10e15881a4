import { send } from "../../common/actions.js";
import { button, choice, select, stepper } from "../../common/controls.js";
import { gameOf, games } from "../../common/games.js";
import { html, nothing } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

/** @param {RuleOption} option @param {any} value */
function option({ name, title, choices, least, most }, value) {
  /** @param {unknown} to */
  const set = (to) => send({ do: "setup", rules: { [name]: to } });
  // Quick taps add up, as each starts from the answer to the one before.
  /** @param {number} to */
  const step = (to) =>
    send((view) => {
      const stepped = Number(view.setup.rules[name]) + to - value;
      return { do: "setup", rules: { [name]: Math.min(Math.max(stepped, least), most) } };
    });
  /** @param {Typed} event */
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
  openSheet(_("House rules"), () => {
    const { game, setup } = table.view;
    if (game) return null;
    return html`
      <div>${gameOf(setup).options.map((entry) => option(entry, setup.rules[entry.name]))}</div>
      ${button(_("Done"), closeSheet, { look: "primary" })}
    `;
  });
}

/** @param {PublicView} view */
export function rulesPanel({ setup }) {
  /** @param {string} game */
  const gameTile = (game) => html`
    <button
      class="choice tile"
      aria-pressed=${game === setup.game}
      @click=${() => game === setup.game || send({ do: "setup", game })}
    >
      <span class="sample" aria-hidden="true">${games[game].sample}</span>
      <span>${game === setup.game ? icon("tick") : nothing} ${games[game].title}</span>
    </button>
  `;
  /** @param {Preset} preset */
  const preset = ({ name, title }) => choice(title, name === setup.preset, () => send({ do: "setup", preset: name }));
  return html`
    <h2>${_("Game")}</h2>
    <div class="row">${Object.keys(table.rules.games).map(gameTile)}</div>
    <div class="row presets" role="group" aria-label=${_("Preset")}>${gameOf(setup).presets.map(preset)}</div>
    <div class="row summary">
      <p>${setup.rules_line}</p>
      ${button(_("House rules"), openOptions)}
    </div>
  `;
}
