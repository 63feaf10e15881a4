// What interrupts: a refusal of this screen's action, the table's notice to all, and the loss of the table.
import { html, nothing, sentence, when } from "./html.js";
import { icon } from "./icons.js";
import { change } from "./redraw.js";
import { _ } from "./sentences.js";
import { table } from "./table.js";

const COMPLAINT_MS = 6000;
/** @type {{ complaint: string | null, timer?: Timer, seenNotice: string }} */
const alerts = { complaint: null, seenNotice: "" };

/** @param {string | null} complaint */
export function complain(complaint) {
  clearTimeout(alerts.timer);
  change(alerts, { complaint, timer: complaint ? setTimeout(() => complain(null), COMPLAINT_MS) : undefined });
}

/** @param {string} text @param {Handler} onClose */
const toast = (text, onClose) => html`
  <div class="toast" role="alert">
    ${icon("warning")}
    <p>${sentence(text)}</p>
    <button class="round" aria-label=${_("Dismiss")} @click=${onClose}>${icon("cross")}</button>
  </div>
`;

export const complaint = () => when(alerts.complaint, (text) => toast(text, () => complain(null)));

/** `onDismiss` may clear the notice for everybody; it leaves this screen in any case. @param {Handler} [onDismiss] */
export function notice(onDismiss = () => {}) {
  const shown = table.view?.notice;
  if (!shown || JSON.stringify(shown) === alerts.seenNotice) return nothing;
  return toast(shown.text, () => {
    change(alerts, { seenNotice: JSON.stringify(shown) });
    onDismiss();
  });
}

const LOSSES = {
  silent: [_("Lost the table"), _("Trying again. The game is saved, and will be back as it stands.")],
  full: [_("The table is full"), _("Too many screens are watching. This one will join when another is closed.")],
};

/** @param {keyof typeof LOSSES} why */
export const lostTable = (why) => html`
  <div class="lost" role="alert">
    <div>
      ${icon("warning")}
      <h2>${LOSSES[why][0]}</h2>
      <p>${LOSSES[why][1]}</p>
    </div>
  </div>
`;
