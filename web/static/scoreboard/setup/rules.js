import { send } from "../../common/actions.js";
import { button, choice, select, stepper } from "../../common/controls.js";
import { gameOf, games } from "../../common/games.js";
import { html, nothing, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { die } from "../../common/pieces.js";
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
      ${[...new Set(choices?.map(({ refused }) => refused))].map((why) => when(why, () => html`<p class="aside">${why}</p>`))}
    </div>
  `;
}

function openOptions() {
  openSheet(_("House rules"), () => {
    const { game, setup } = table.view;
    if (game) return null;
    return html`
      <div>${gameOf(setup).options.map((entry) =>
        when(entry.applies, () => option(entry, setup.rules[entry.name])),
      )}</div>
      ${button(_("Done"), closeSheet, { look: "primary" })}
    `;
  });
}

/** Of the games that have a name, the one that these rules differ from least. @param {SetupView} setup */
function nearest(setup) {
  /** @param {Preset} preset */
  const differences = ({ rules }) => Object.keys(rules).filter((name) => rules[name] !== setup.rules[name]).length;
  return named(setup.game).reduce((best, each) => (differences(each) < differences(best) ? each : best));
}

/** @param {string} game */
const named = (game) => games[game].presets.filter(({ special }, place) => special || !place);

/** Real dice with a star have it in place of the six, and the reader must be told. @param {SetupView} setup */
const starOffer = (setup) =>
  when(gameOf(setup).dice(setup.rules) === "starred", () =>
    choice(html`${die(6)} ${_("Our dice have a star on the six")}`, setup.logo === 6, () =>
      send({ do: "setup", logo: setup.logo === 6 ? null : 6 }),
    ),
  );

/** @param {PublicView} view */
export function rulesPanel({ setup }) {
  const chosen = nearest(setup);
  const [first, ...others] = gameOf(setup).presets;
  /** @param {string} game @param {Preset} preset */
  const choose = (game, { name }) => send({ do: "setup", game, preset: name });
  /** @param {string} game @param {Preset} preset */
  const tile = (game, preset) => html`
    <button class="choice" aria-label=${preset.title} aria-description=${preset.special} aria-pressed=${preset === chosen} @click=${() => choose(game, preset)}>
      <b>${preset === chosen ? icon("tick") : nothing} ${preset.title}</b> <span>${preset.special}</span>
    </button>
  `;
  /** @param {Preset} preset */
  const variant = (preset) =>
    choice(preset.title, preset.name === setup.preset, () =>
      choose(setup.game, preset.name === setup.preset ? first : preset),
    );
  return html`
    <h2>${_("Game")}</h2>
    <div class="games">${Object.keys(table.rules.games).map((game) => named(game).map((preset) => tile(game, preset)))}</div>
    ${starOffer(setup)}
    <div class="row wraps summary">
      <p class="aside">${setup.rules_line}</p>
      ${when(chosen === first, () => others.filter(({ special }) => !special).map(variant))}
      ${button(_("House rules"), openOptions)}
    </div>
  `;
}
