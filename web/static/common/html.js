// The template library, and the few helpers that every page uses with it. Whatever goes into a template stays text.
import { Directive, directive } from "../vendor/lit-html/directive.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { _, said } from "./sentences.js";

export { keyed } from "../vendor/lit-html/directives/keyed.js";
export { live } from "../vendor/lit-html/directives/live.js";
export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";

/** Sets CSS variables on an element, since the content security policy forbids a style attribute. */
export const variables = directive(
  class extends Directive {
    /** @type {(values: Values) => Html} */
    render = () => nothing;

    /** @param {any} place @param {[Values]} given */
    update(place, [values]) {
      for (const [key, value] of Object.entries(values)) place.element.style.setProperty(`--${key}`, value);
      return nothing;
    }
  },
);

/**
 * @template Value
 * @param {Value} value @param {(value: Exclude<NonNullable<Value>, false>) => Html} template
 */
export const when = (value, template) => (value ? template(/** @type {any} */ (value)) : nothing);

/** One of the elements that every page has. @param {"page" | "alerts" | "sheet" | "said"} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} within @param {string} selector */
export const focusOn = (within, selector) => /** @type {HTMLElement?} */ (within.querySelector(selector))?.focus();

/** @param {number} length */
export const range = (length) => Array.from({ length }, (blank, place) => place);

/**
 * A player's name, which keeps its own writing direction and is cut short where it does not fit.
 * @param {string} name
 */
export const named = (name) => html`<bdi class="name">${said(name)}</bdi>`;

/** @param {string[]} names @param {number[]} seats */
export const namesAt = (names, seats) =>
  seats.map(
    (seat, place) => html`${place ? _("{others}, {last}", { others: "", last: "" }) : ""}${named(names[seat])}`,
  );

const RIGHT_TO_LEFT = /([\u0590-\u08ff](?:[\u0590-\u08ff ]*[\u0590-\u08ff])?)/;

/**
 * One of the table's sentences. A right-to-left name in it must not drag the numbers beside it along.
 * @param {string} text
 */
export const sentence = (text) =>
  text.split(RIGHT_TO_LEFT).map((run, place) => (place % 2 ? html`<bdi>${run}</bdi>` : run));
