import { html, live, nothing } from "./html.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";
import { _ } from "./sentences.js";
import { FACES } from "./words.js";

/** @param {Event} event */
export const prevent = (event) => event.preventDefault();

/** @param {Html} label @param {Handler} onClick @param {{ look?: string, enabled?: unknown, name?: Html }} [options] */
export const button = (label, onClick, { look = "", enabled = true, name = nothing } = {}) => html`
  <button class=${look} ?disabled=${!enabled} aria-label=${name} @click=${onClick}>${label}</button>
`;

/**
 * One of a few buttons, of which the chosen one is held down.
 * @param {Html} label @param {boolean} chosen @param {Handler} onClick
 */
export const choice = (label, chosen, onClick) => html`
  <button class="choice" aria-pressed=${chosen} @click=${onClick}>${chosen ? icon("tick") : nothing} ${label}</button>
`;

/** @param {{ name: string, shown?: Html, value: number, least: number, most: number, onChange: OnNumber }} options */
export const stepper = ({ name, shown, value, least, most, onChange }) => html`
  <div class="stepper" role="group" aria-label=${name}>
    ${button(icon("minus"), () => onChange(value - 1), { enabled: value > least, name: _("{name}: less", { name }) })}
    <span aria-live="polite">${shown ?? value}</span>
    ${button(icon("plus"), () => onChange(value + 1), { enabled: value < most, name: _("{name}: more", { name }) })}
  </div>
`;

/**
 * A drop-down of `choices`, each with a `value` of any type and a `title`. One that is `refused` cannot be chosen.
 * @template Value
 * @param {string} name @param {Titled<Value>[]} choices @param {Value | undefined} chosen
 * @param {(value: Value) => unknown} onChange
 */
export const select = (name, choices, chosen, onChange) => html`
  <select aria-label=${name} @change=${(/** @type {From<HTMLSelectElement>} */ { target }) => onChange(choices[target.selectedIndex].value)}>
    ${choices.map(({ value, title, refused }) => html`<option ?disabled=${refused} .selected=${live(value === chosen)}>${title}</option>`)}
  </select>
`;

/**
 * Six dice to choose from.
 * @param {(face: number) => string} nameOf @param {OnNumber} onFace @param {(face: number) => boolean} [allowed]
 */
export const faceKeys = (nameOf, onFace, allowed = () => true) => html`
  <div class="faces">
    ${FACES.map((face) => button(die(face), () => onFace(face), { enabled: allowed(face), name: nameOf(face) }))}
  </div>
`;

/**
 * A form of one text field. `onSubmit` gets the text, and resolves to whether it was taken.
 * @param {{ label: string, verb: string, onSubmit(text: string): unknown, digits?: boolean, extra?: Html }} options
 */
export function askFor({ label, verb, onSubmit, digits = false, extra = nothing }) {
  /** @param {From<HTMLFormElement>} event */
  async function submit(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.target.elements.namedItem("answer"));
    const typed = field.value;
    // The next entry may be begun before this one is answered.
    field.value = "";
    if (!(await onSubmit(typed.trim()))) field.value ||= typed;
  }
  return html`
    <form class="ask-for" @submit=${submit}>
      <label>
        ${label}
        <input
          name="answer"
          dir="auto"
          required
          autocomplete="off"
          inputmode=${digits ? "numeric" : "text"}
          />
      </label>
      ${extra}
      <button class="primary">${verb}</button>
    </form>
  `;
}
