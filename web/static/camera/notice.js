import { html, nothing } from "../common/html.js";
import { icon } from "../common/icons.js";

/** @param {Html} title @param {string} text @param {Html} [more] */
export const notice = (title, text, more = nothing) => html`
  <div class="camera-notice">
    ${icon("camera")}
    <h2>${title}</h2>
    <p>${text}</p>
    ${more}
  </div>
`;
