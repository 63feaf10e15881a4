import { sendAboutMe } from "../common/actions.js";
import { post } from "../common/api.js";
import { askFor, button } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { deviceLabel } from "../common/invitation.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { inviteCameraButton, inviteScreenButton } from "./photo/invite.js";

// The table answers with the same code for as long as that lasts, so asking again is how to learn of the next.
const RENEW_MS = 9000;
const pairing = { code: "", asked: -Infinity, connection: 0 };

export async function keepCodeFresh() {
  if (table.me.paired) return change(pairing, { code: "", asked: -Infinity });
  if (Date.now() - pairing.asked < RENEW_MS && pairing.connection === table.connection) return;
  Object.assign(pairing, { asked: Date.now(), connection: table.connection });
  try {
    change(pairing, { code: (await post("/api/actions", { do: "pair_code", label: deviceLabel })).code });
  } catch {
    change(pairing, { code: "", asked: -Infinity });
  }
}

export const ownCode = () => html`
  <div class="watching">
    <h2>${_("Watching")}</h2>
    <p class="code">${pairing.code || "······"}</p>
    <p>${table.view.table.pairing}</p>
  </div>
`;

/** @param {Device} device */
const deviceRow = ({ device, label, me }) => html`
  <li>
    <span class="who">${named(label)} ${when(me, () => html`<small>${_("this one")}</small>`)}</span>
    ${button(_("Unpair"), () => sendAboutMe({ do: "unpair", device }), { name: _("Unpair {name}", { name: label }) })}
  </li>
`;

export function pairedScreens() {
  const devices = table.me.devices;
  const cameras = devices.filter(({ role }) => role === "camera");
  return html`
    <section>
      <h3>${_("Screens that control the table")}</h3>
      ${askFor({
        label: _("Another screen's code"),
        verb: _("Pair it"),
        digits: true,
        onSubmit: (code) => sendAboutMe({ do: "pair", code: code.replace(/\s/g, "") }),
      })}
      <ul class="rows">${devices.filter((each) => !cameras.includes(each)).map(deviceRow)}</ul>
      ${inviteScreenButton()}
    </section>
    <section>
      <h3>${_("Phones that photograph the dice")}</h3>
      ${when(cameras.length, () => html`<ul class="rows">${cameras.map(deviceRow)}</ul>`)} ${inviteCameraButton()}
    </section>
  `;
}
