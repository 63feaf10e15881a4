// Many number pads say that they are whole keyboards, which the table leaves alone until it is told otherwise.
import { html, when } from "../common/html.js";
import { _ } from "../common/sentences.js";
import { lastStep, link } from "./link.js";
import { button } from "./section.js";

/** @param {Html} words @param {string} label @param {string | null} id */
const row = (words, label, id) => html`
  <div class="row wraps">
    <span>${words}</span>
    ${button(label, () => lastStep("keys", { do: "number_pad", usb_id: id }))}
  </div>
`;

export function numberPads() {
  const { keyboards, number_pad: chosen } = link.state;
  const offers = Object.entries(keyboards).map(([id, title]) => row(`${title} (${id})`, _("Use this one"), id));
  const why = _("Is one of these a number pad? The table then takes its keys, and it types nothing anywhere else.");
  return html`
    ${when(chosen, () => row(_("{id} is used as a number pad.", { id: chosen }), _("Stop using it"), null))}
    ${when(offers.length, () => html`<p class="aside">${why}</p> ${offers}`)}
  `;
}
