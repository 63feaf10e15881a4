import { html, part, render, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { cup } from "../common/pieces.js";
import { drawWith } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { follow, link, step } from "./link.js";
import { catchUp, picture } from "./picture.js";
import { button, place, steps } from "./steps.js";

/** @type {Record<string, string>} */
const DOING = {
  begin: _("Looking for cups…"),
  find: _("Looking for windows…"),
  tune: _("Trying each focus and exposure…"),
  roll: _("Reading the cup…"),
  save: _("Saving…"),
};

/** @param {string} text */
const warning = (text) =>
  when(text, () => html`<div class="toast" role="alert">${icon("warning")}<p>${text}</p></div>`);

/** @param {Calibration} calibration */
const progress = ({ busy: doing, trouble }) => html`
  ${warning(trouble)}
  <p class="aside doing" role="status">${DOING[doing]}</p>
`;

/** @param {string} title @param {Html} content */
const notice = (title, content) => html`<section class="panel notice">${cup()}<h2>${title}</h2>${content}</section>`;

const home = (look = "") => html`<a class="button ${look}" href="/">${_("Back to the table")}</a>`;

function body() {
  const { state, refused, saved } = link;
  if (saved)
    return notice(
      _("Saved"),
      html`<p>${_("The table starts again, which takes a few seconds.")}</p>${home("primary")}`,
    );
  if (refused) return notice(_("Not now"), html`<p role="alert">${refused}</p>${home()}`);
  if (!state) return html`<p>${_("Loading…")}</p>`;
  if (!state.open) {
    return notice(
      _("Take every cup off"),
      html`
        <p>${_("The camera's whole picture is shown next, so no hand may be in view.")}</p>
        ${button(_("The windows are clear"), () => step({ do: "begin" }), { primary: true })}
        ${progress(state)}
      `,
    );
  }
  const panel = steps(state);
  return html`
    <div class="pictures">${state.cameras.map((camera, number) => picture(camera, number, place.step === 0))}</div>
    <section class="panel">${panel} ${progress(state)}</section>
  `;
}

/** @param {Event} event */
async function leave(event) {
  if (!link.state?.open) return;
  event.preventDefault();
  await step({ do: "stop" });
  location.assign("/");
}

drawWith(() => {
  catchUp();
  render(
    html`
      <header class="bar">
        <a class="round button" href="/" aria-label=${_("Leave without saving")} @click=${leave}>${icon("back")}</a>
        <h1>${_("Calibrate")}</h1>
      </header>
      <main class="calibrate">${body()}</main>
    `,
    part("page"),
  );
});
follow();
