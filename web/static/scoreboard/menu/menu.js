import { move, send } from "../../common/actions.js";
import { askToEnd, askToVoid } from "../../common/confirm.js";
import { button, choice, select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { isReal } from "../../common/seats.js";
import { _, ngettext } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { isAt } from "../../common/steps.js";
import { table } from "../../common/table.js";
import { keyboardHelp } from "../keyboard.js";
import { languageSelect } from "../language.js";
import { pairedScreens } from "../pairing.js";
import { cameraChoice, liveCameraButton } from "../photo/own-camera.js";
import { menuLogoQuestion } from "../reveal/logo.js";
import { joinCard, lacks } from "../setup/notes.js";
import { openLastVerdict } from "./last-verdict.js";
import { players } from "./players.js";

const TIMEOUTS = [0, 30, 60, 120, 300];

/** @param {Playing} view */
function thisGame(view) {
  const { game } = view;
  function undo() {
    move({ do: "undo" });
    closeSheet();
  }
  return html`
    <section data-about=${table.view.turn}>
      <h3>${_("This game")}</h3>
      <div class="row wraps">
        ${button(_("Undo the last move"), undo, { enabled: game.can.undo })}
        ${button(_("Correct the last round"), openLastVerdict, { enabled: Boolean(game.verdict) })}
        ${button(_("Void this round"), askToVoid, { enabled: isAt(view, "verdict") ? game.can.void_verdict : game.can.void })}
        ${button(_("End the game"), askToEnd, { enabled: !isAt(view, "end") })}
      </div>
      ${when(!isAt(view, "end") && game.seats.some(isReal), () => menuLogoQuestion(view))}
    </section>
  `;
}

/** @param {TableView} room */
function settings(room) {
  const { sound, coach, timeout } = room;
  const timeouts = [...new Set([...TIMEOUTS, timeout])].map((value) => ({
    value,
    title: value ? ngettext("{count} second", "{count} seconds", value) : _("For ever"),
  }));
  return html`
    <section>
      <h3>${_("Settings")}</h3>
      <div class="row wraps">
        ${choice(_("Sound"), sound, () => send({ do: "sound", on: !sound }))}
        ${choice(_("Coach: show the odds"), coach, () => send({ do: "coach", on: !coach }))}
        ${cameraChoice()} ${liveCameraButton()}
      </div>
      <label class="option">
        ${_("Wait for a stalled phone")}
        ${select(_("Wait for a stalled phone"), timeouts, timeout, (seconds) => send({ do: "timeout", seconds }))}
      </label>
      ${languageSelect()} ${keyboardHelp()}
    </section>
  `;
}

export function openMenu() {
  openSheet(_("Menu"), () => {
    const { view, me } = table;
    if (!me.paired) return null;
    return html`
      ${when(view.game, (game) => [thisGame({ ...view, game }), players({ ...view, game })])}
      ${settings(view.table)}
      ${when(!view.table.demo, () => html`<a class="button" href="/table">${_("This table: camera, checks, download")}</a>`)}
      ${pairedScreens()}
      ${when(view.game, () => html`${joinCard(view)} ${lacks(view)}`)}
    `;
  });
}
