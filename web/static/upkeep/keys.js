import { html, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { _, ngettext } from "../common/sentences.js";
import { isDoing, link, step } from "./link.js";
import { numberPads } from "./number-pads.js";
import { button, section } from "./section.js";

/** @param {TestedKey} key */
const tile = ({ key, name, pin, presses }) => html`
  <li class=${presses ? "heard" : ""} aria-current=${key === link.state.last_key}>
    <b>${when(presses, () => icon("tick"))} ${name}</b>
    <small>${pin ? _("pin {number}", { number: pin }) : ""}</small>
  </li>
`;

/** @param {TestedKey[]} keys */
function testing(keys) {
  const left = keys.filter(({ presses }) => !presses).length;
  return html`
    <p role="status">
      ${left ? ngettext("Press each key. {count} is left.", "Press each key. {count} are left.", left) : _("Every key works.")}
    </p>
    <ul class="keys-heard">${keys.map(tile)}</ul>
    ${when(
      left && link.state.has_signals,
      () =>
        html`<p class="aside">${_("If a key stays dark or lights another, wire it from the pin shown to ground.")}</p>`,
    )}
  `;
}

/** @param {boolean} hasKeys */
const idle = (hasKeys) =>
  hasKeys
    ? _("While you test the keys, they do nothing else.")
    : _("This table has no keys. A USB number pad works as soon as it is plugged in.");

export function keysSection() {
  const { keys, has_keys: hasKeys, has_signals: hasSignals } = link.state;
  /** @param {string} what */
  const act = (what) => () => step("keys", { do: what });
  return section(
    "keys",
    _("Keys, buzzer and lamps"),
    html`
      ${keys ? testing(keys) : html`<p class="aside">${idle(hasKeys)}</p>`}
      ${when(
        isDoing("signals"),
        () => html`<p role="status">${_("The buzzer should chime, and any lamps light from seat 1 to seat 6.")}</p>`,
      )}
      <div class="row wraps">
        ${keys ? button(_("End the test"), act("stop_keys")) : button(_("Test the keys"), act("keys"), { ready: hasKeys })}
        ${when(hasSignals, () => button(_("Try the buzzer and lamps"), act("signals"), { ready: !isDoing("signals") }))}
      </div>
      ${numberPads()}
    `,
  );
}
