import { move, send } from "../../common/actions.js";
import { askFirst } from "../../common/confirm.js";
import { button, choice, select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { pairedScreens } from "../pairing.js";
import { joinCard, lacks } from "../setup/notes.js";
import { openLastVerdict } from "./last-verdict.js";
import { players } from "./players.js";

const TIMEOUTS = [0, 30, 60, 120, 300];

function thisGame({ game, phase }) {
  function undo() {
    move({ do: "undo" });
    closeSheet();
  }
  const voidRound = () => askFirst("Void this round?", "Everybody shakes again, and nobody loses.", { do: "void" });
  const end = () => askFirst("End the game now?", "The players are ranked by what they have left.", { do: "end" });
  return html`
    <section>
      <h3>This game</h3>
      <div class="row wraps">
        ${button("Undo the last move", undo, { enabled: game.can.undo })}
        ${button("Correct the last round", openLastVerdict, { enabled: Boolean(game.verdict) })}
        ${button("Void this round", voidRound, { enabled: game.can.void })}
        ${button("End the game", end, { enabled: phase !== "end" })}
      </div>
    </section>
  `;
}

function settings({ sound, coach, timeout }) {
  const timeouts = [...new Set([...TIMEOUTS, timeout])].map((value) => ({
    value,
    title: value ? `${value} seconds` : "For ever",
  }));
  return html`
    <section>
      <h3>Settings</h3>
      <div class="row wraps">
        ${choice("Sound", sound, () => send({ do: "sound", on: !sound }))}
        ${choice("Coach: show the odds", coach, () => send({ do: "coach", on: !coach }))}
      </div>
      <label class="option">
        Wait for a stalled phone
        ${select("Wait for a stalled phone", timeouts, timeout, (seconds) => send({ do: "timeout", seconds }))}
      </label>
    </section>
  `;
}

export function openMenu() {
  openSheet("Menu", () => {
    const { view, me } = table;
    if (!me.paired) return null;
    return html`
      ${when(view.game, () => html`${thisGame(view)} ${players(view)}`)}
      ${settings(view.table)} ${pairedScreens()}
      ${when(view.game, () => html`${joinCard(view)} ${lacks(view)}`)}
    `;
  });
}
