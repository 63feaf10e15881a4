// The first screen on a computer that cannot be held over the dice: one code, which hands the table to a phone.
import { deliver } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { lacksCamera } from "../../common/photo/picker.js";
import { poll } from "../../common/poll.js";
import { change } from "../../common/redraw.js";
import { _ } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { qrCode } from "../photo/invite.js";
import { isUnnamed } from "./regulars.js";

// A link lasts ten minutes.
const RENEW_MS = 240_000;
const RETRY_MS = 2000;

const welcome = { link: "", passed: false, connection: 0 };

/** Until somebody has paired a device, or named a player. */
export function isWelcoming() {
  const { view, me } = table;
  const isNew = !view.game && !me.devices.length && view.setup.seats.every(isUnnamed);
  return (
    isNew &&
    !welcome.passed &&
    me.paired &&
    view.table.build === "none" &&
    !view.table.demo &&
    !view.table.keypad &&
    lacksCamera()
  );
}

const renew = poll(
  async () => (isWelcoming() ? deliver({ do: "invite" }) : null),
  (answer) => {
    change(welcome, { link: answer?.link ?? "", connection: isWelcoming() ? table.connection : 0 });
    if (!isWelcoming()) return null;
    return answer ? RENEW_MS : RETRY_MS;
  },
);

/** A table that has started again has forgotten its links. */
export const keepWelcomeFresh = () => isWelcoming() && welcome.connection !== table.connection && renew();

export const welcomePage = () => html`
  <main class="invitation first">
    <h2>${_("Scan this with your phone")}</h2>
    <div class="qr">${when(welcome.link, qrCode)}</div>
    <p>${_("The phone is then the scoreboard and the camera. It needs no app, only the same Wi-Fi as this computer.")}</p>
    <p class="aside link">${welcome.link}</p>
    ${button(_("Set up on this screen instead"), () => change(welcome, { passed: true }))}
  </main>
`;
