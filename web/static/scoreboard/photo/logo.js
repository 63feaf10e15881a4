// The setting for dice that have a picture in place of pips.
import { send } from "../../common/actions.js";
import { select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { _ } from "../../common/sentences.js";

const LOGOS = [
  { value: null, title: _("No, only pips") },
  { value: 1, title: _("Yes, on the one") },
  { value: 6, title: _("Yes, on the six") },
];

export function logoQuestion(view, look) {
  const question = _("Do the dice have a picture?");
  const answers = select(question, LOGOS, view.setup.logo, (logo) => send({ do: "setup", logo }));
  return html`<label class=${look}>${question} ${answers}</label>`;
}

/** The setting, beside a reading that did not bear it out. */
export const logoCheck = (view, read) =>
  when(
    read?.wants_logo,
    () => html`
      <div class="logo-check">
        <p>${_("A picture on a die did not match this setting.")}</p>
        ${logoQuestion(view, "row wraps")}
      </div>
    `,
  );
