import { sendAboutMe } from "../common/actions.js";
import { post } from "../common/api.js";
import { askFor, button } from "../common/controls.js";
import { html, named } from "../common/html.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";

// The table answers with the same code for as long as that lasts, so asking again is how to learn of the next.
const RENEW_MS = 9000;
const DEVICES = [
  [/iPad/, "iPad"],
  [/iPhone/, "iPhone"],
  [/Android.*Mobile/, _("Android phone")],
  [/Android/, _("Android tablet")],
  [/Macintosh/, navigator.maxTouchPoints > 1 ? "iPad" : "Mac"],
  [/Windows|Linux|CrOS/, _("Computer")],
];
const label = DEVICES.find(([pattern]) => pattern.test(navigator.userAgent))?.[1] ?? _("Screen");
const pairing = { code: null, asked: -Infinity, connection: null };

export async function keepCodeFresh() {
  if (table.me.paired) return change(pairing, { code: null, asked: -Infinity });
  if (Date.now() - pairing.asked < RENEW_MS && pairing.connection === table.connection) return;
  Object.assign(pairing, { asked: Date.now(), connection: table.connection });
  try {
    change(pairing, { code: (await post("/api/actions", { do: "pair_code", label })).code });
  } catch {
    change(pairing, { code: null, asked: -Infinity });
  }
}

export const ownCode = () => html`
  <div class="watching">
    <h2>${_("Watching")}</h2>
    <p class="code">${pairing.code ?? "······"}</p>
    <p>${_("To control the table from here, type this code on a paired screen, or on the keypad: hold OK, press 6.")}</p>
  </div>
`;

export const pairedScreens = () => html`
  <section>
    <h3>${_("Screens that control the table")}</h3>
    ${askFor({
      label: _("Another screen's code"),
      verb: _("Pair it"),
      digits: true,
      onSubmit: (code) => sendAboutMe({ do: "pair", code: code.replace(/\s/g, "") }),
    })}
    <ul class="rows">
      ${(table.me.devices ?? []).map(
        ({ device, label: name, me }) => html`
          <li>
            <span class="who">
              ${named(name)}
              ${me ? html`<small>${_("this one")}</small>` : ""}
            </span>
            ${button(_("Unpair"), () => sendAboutMe({ do: "unpair", device }), { name: _("Unpair {name}", { name }) })}
          </li>
        `,
      )}
    </ul>
  </section>
`;
