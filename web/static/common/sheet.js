// The page's one dialog.
import { complain, complaint } from "./alerts.js";
import { focusOn, html, keyed, nothing, part, render } from "./html.js";
import { icon } from "./icons.js";
import { change } from "./redraw.js";
import { _ } from "./sentences.js";

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
/** @type {{ title: Html, body: (() => Html) | null, onClose: Handler | null }} */
const sheet = { title: null, body: null, onClose: null };

/**
 * `body` is called at every redraw. The sheet closes when it returns null: its subject has left the table.
 * @param {Html} title @param {(() => Html) | null} body @param {Handler | null} [onClose]
 */
export function openSheet(title, body, onClose = null) {
  sheet.onClose?.();
  if (body) complain(null);
  change(sheet, { title, body, onClose });
}

export const closeSheet = () => openSheet(null, null);

export const sheetIsOpen = () => dialog.open;

dialog.addEventListener("close", () => dialog.open || closeSheet());

/** @param {boolean} allowed */
export function drawSheet(allowed) {
  const body = allowed ? sheet.body?.() : null;
  if (!body) {
    if (sheet.body) closeSheet();
    if (dialog.open) dialog.close();
    render(nothing, dialog);
    return;
  }
  const page = html`
    <div class="sheet-head">
      <h2 id="sheet-title">${sheet.title}</h2>
      <button class="round" aria-label=${_("Close")} @click=${closeSheet}>${icon("cross")}</button>
    </div>
    ${complaint()}
    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">${body}</div>
  `;
  render(keyed(sheet.body, page), dialog);
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) focusOn(dialog, ".sheet-body");
}
