// The table has one language, which every screen follows.
import { send } from "../common/actions.js";
import { button, select } from "../common/controls.js";
import { html, nothing, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { _, language } from "../common/sentences.js";
import { table } from "../common/table.js";

/** @param {string} code */
const speak = (code) => send({ do: "language", code });

export function languageSelect() {
  const choices = table.rules.languages.map(({ code, title }) => ({ value: code, title }));
  return html`<label class="option">${_("Language")} ${select(_("Language"), choices, language, speak)}</label>`;
}

/**
 * Until a language has been chosen, this browser's is offered. Each is named in its own words.
 * @param {PublicView} view
 */
export function languageOffer(view) {
  /** @param {string} tag */
  const known = (tag) => table.rules.languages.find(({ code }) => code === tag.split("-")[0]);
  const wanted = navigator.languages.map(known).find(Boolean);
  if (!table.me.paired || view.table.language_chosen || !wanted || wanted.code === language) return nothing;
  /** @param {Language} language @param {string} look */
  const offer = ({ code, title }, look) =>
    button(html`<span lang=${code}>${title}</span>`, () => speak(code), { look });
  return html`
    <section class="row languages" aria-label=${_("Language")}>
      ${icon("globe")} ${offer(wanted, "primary")} ${when(known(language), (present) => offer(present, ""))}
    </section>
  `;
}
