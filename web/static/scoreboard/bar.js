import { send } from "../common/actions.js";
import { button } from "../common/controls.js";
import { barButton, barLink } from "../common/frame.js";
import { openHelp } from "../common/help.js";
import { html, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { die } from "../common/pieces.js";
import { _ } from "../common/sentences.js";
import { roundLine } from "../common/standing.js";
import { table } from "../common/table.js";
import { canSpeak, hush, isSpeaking, startSpeaking } from "./announcer.js";
import { openMenu } from "./menu/menu.js";

/** @param {PublicView} view */
function soundButton(view) {
  const { sound } = view.table;
  if (sound && canSpeak && !isSpeaking()) {
    return button(html`${icon("mute")} <span>${_("Tap for sound")}</span>`, startSpeaking, { look: "wake" });
  }
  if (!table.me.paired) return when(sound && canSpeak, () => barButton("sound", _("Mute this screen"), hush));
  return barButton(sound ? "sound" : "mute", sound ? _("Mute") : _("Turn the sound on"), () =>
    send({ do: "sound", on: !sound }),
  );
}

/** @param {PublicView} view */
export const bar = (view) => html`
  <header class="bar">
    <h1>${die(5, "match")} ${roundLine(view)}</h1>
    <p class="rules-line">${view.game?.rules_line}</p>
    ${soundButton(view)} ${barButton("help", _("How to play"), openHelp)}
    ${barLink("history", _("History"), "/history")}
    ${when(table.me.seat !== null, () => barLink("cup", _("Back to my cup"), "/phone"))}
    ${when(table.me.paired, () => barButton("menu", _("Menu"), openMenu))}
  </header>
`;
