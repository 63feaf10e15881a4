// The scripts' side of the catalogue. The page brings the table's language with it, and is loaded again if that changes.
const embedded = globalThis.document?.getElementById("sentences")?.textContent;
const { language = "en", sentences = {}, forms = [1, 0] } = JSON.parse(embedded ?? "{}");

export { language };

/** The demo's player is stored as "You", which alone among names is translated. @param {unknown} value */
export const said = (value) => (value === "You" && sentences.You) || value;

/** @param {string} sentence @param {Values} values */
const parts = (sentence, values) => sentence.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? said(values[part]) : part));

/**
 * A sentence with its {placeholders} filled, as parts, so that a value may be a template.
 * @param {string} sentence @param {Values} [values]
 */
export const markup = (sentence, values = {}) => parts(sentences[sentence] || sentence, values);

/** @param {string} sentence @param {Values} [values] */
export const _ = (sentence, values = {}) => markup(sentence, values).join("");

/**
 * `count` chooses the form, and fills {count}.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const form = forms[count < 200 ? count : 100 + (count % 100)] ?? 1;
  return parts(sentences[one]?.[form] || (count === 1 ? one : many), { count, ...values }).join("");
}
