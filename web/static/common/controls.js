import { html, live, nothing } from "./html.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";
import { _ } from "./sentences.js";
import { FACES } from "./words.js";

export const button = (label, onClick, { look = "", enabled = true, name = nothing } = {}) => html`
  <button class=${look} ?disabled=${!enabled} aria-label=${name} @click=${onClick}>${label}</button>
`;

/** One of a few buttons, of which the chosen one is held down. */
export const choice = (label, chosen, onClick) => html`
  <button class="choice" aria-pressed=${chosen} @click=${onClick}>${chosen ? icon("tick") : nothing} ${label}</button>
`;

export const stepper = ({ name, shown, value, least, most, onChange }) => html`
  <div class="stepper" role="group" aria-label=${name}>
    ${button(icon("minus"), () => onChange(value - 1), { enabled: value > least, name: _("{name}: less", { name }) })}
    <span aria-live="polite">${shown ?? value}</span>
    ${button(icon("plus"), () => onChange(value + 1), { enabled: value < most, name: _("{name}: more", { name }) })}
  </div>
`;

/** A drop-down of `choices`, each with a `value` of any type and a `title`. */
export const select = (name, choices, chosen, onChange) => html`
  <select aria-label=${name} @change=${(event) => onChange(choices[event.target.selectedIndex].value)}>
    ${choices.map(({ value, title }) => html`<option .selected=${live(value === chosen)}>${title}</option>`)}
  </select>
`;

/** Six dice to choose from. */
export const faceKeys = (nameOf, onFace, allowed = () => true) => html`
  <div class="faces">
    ${FACES.map((face) => button(die(face), () => onFace(face), { enabled: allowed(face), name: nameOf(face) }))}
  </div>
`;

/** A form of one text field. `onSubmit` gets the text, and resolves to whether the field may be cleared. */
export function askFor({ label, verb, onSubmit, digits = false, extra = nothing }) {
  async function submit(event) {
    event.preventDefault();
    const field = event.target.elements.answer;
    if (await onSubmit(field.value.trim())) field.value = "";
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
