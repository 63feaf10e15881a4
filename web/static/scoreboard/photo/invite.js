// A one-time QR code that makes a phone the table's camera, or pairs another screen.
import { send } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { change } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

/** @param {string} role */
const devicesAs = (role) => table.me.devices.filter((each) => each.role === role).map((each) => each.device);

/** @param {string} link */
export const qrCode = (link) =>
  html`<img src="/api/invite.svg?link=${encodeURIComponent(link)}" alt=${_("QR code of the link below it")} />`;

/** @param {string} link @param {string} how */
const code = (link, how) => html`
  ${qrCode(link)}
  <p>${how}</p>
  <p class="aside">${_("It works once, within ten minutes.")} <span class="link">${link}</span></p>
`;

/** @param {string} done */
const accepted = (done) => html`
  ${icon("tick")}
  <p role="status">${done}</p>
  ${button(_("Done"), closeSheet, { look: "primary" })}
`;

/** @param {string} role @param {string} title @param {string} how @param {string} done */
async function invite(role, title, how, done) {
  const before = devicesAs(role);
  const invitation = { link: "" };
  openSheet(title, () => {
    if (!table.me.paired) return null;
    const isNew = devicesAs(role).some((device) => !before.includes(device));
    return html`<div class="invitation">${isNew ? accepted(done) : invitation.link && code(invitation.link, how)}</div>`;
  });
  change(invitation, { link: (await send({ do: "invite", role }))?.link });
}

const inviteCamera = () =>
  invite(
    "camera",
    _("Use a phone as the camera"),
    _("Scan this with a phone on the same Wi-Fi. It can then call Liar and send pictures, and do nothing else."),
    _("That phone is now the table's camera. Keep its page open."),
  );

const inviteScreen = () =>
  invite(
    "screen",
    _("Pair another screen"),
    _("Scan this with a tablet or a phone on the same Wi-Fi. It can then control the table."),
    _("That screen now controls the table too."),
  );

export const inviteCameraButton = () => button(_("Use a phone as the camera"), inviteCamera);

export const inviteScreenButton = () => button(_("Pair by QR code"), inviteScreen);
