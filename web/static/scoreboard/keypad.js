import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { tap } from "./presses.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { plus: "+", minus: "−", ok: _("OK"), undo: _("Undo"), spot_on: _("Spot on"), liar: _("Liar") };

/** @param {string} key */
export const keyName = (key) => KEY_NAMES[key] ?? key;

/**
 * What is being typed on the keypad, or the keypad's own menu. It waits for ever, so a finger can back out of it too.
 * @param {PublicView} view
 */
export const keypadStrip = (view) =>
  when(
    view.keypad,
    (keypad) => html`
      <div class="typing ${keypad.menu ? "menu" : ""}" role="status">
        <p><span>${keypad.title}</span> <b>${keypad.typed}</b></p>
        <ul>
          ${keypad.options.map(
            ({ key, label }) => html`<li><kbd>${keyName(key)}</kbd> <bdi class="name">${label}</bdi></li>`,
          )}
        </ul>
        ${when(table.me.paired, () => button(_("Back"), () => tap("undo"), { look: "back" }))}
      </div>
    `,
  );

/** The keys that work now. @param {PublicView} view */
export const keyLine = ({ keys }) =>
  when(
    keys.length,
    () => html`
      <footer class="key-line">
        <ul aria-label=${_("Keys that work now")}>
          ${keys.map(({ key, label }) => html`<li><kbd>${key}</kbd> <bdi class="name">${label}</bdi></li>`)}
        </ul>
      </footer>
    `,
  );
