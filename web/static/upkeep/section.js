import * as controls from "../common/controls.js";
import { html, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { link } from "./link.js";

/** @param {string} text */
export const warning = (text) =>
  when(text, () => html`<div class="toast" role="alert">${icon("warning")}<p>${text}</p></div>`);

/** @param {string} name @param {string} title @param {Html} content */
export const section = (name, title, content) => html`
  <section class="panel ${name}" aria-label=${title}>
    <h2>${title}</h2>
    ${content} ${warning(link.troubles[name])}
  </section>
`;

/**
 * It waits for any other step, and unless it may be used `inPlay`, for the end of the game.
 * @param {string} title @param {Handler} click @param {{ look?: string, ready?: boolean, inPlay?: boolean }} [options]
 */
export const button = (title, click, { look = "", ready = true, inPlay = false } = {}) =>
  controls.button(title, click, { look, enabled: ready && !link.sending && (inPlay || !link.state.playing) });
