import { askToLeave } from "../common/confirm.js";
import { barButton, barLink, runPage } from "../common/frame.js";
import { openHelp } from "../common/help.js";
import { html, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { _ } from "../common/sentences.js";
import { roundLine } from "../common/standing.js";
import { table } from "../common/table.js";
import { followDeal } from "./hand.js";
import { seatPicker, waitingRoom } from "./join.js";
import { playPage } from "./play.js";

function page(view) {
  const { game } = view;
  const { seat } = table.me;
  const player = (game ?? view.setup).seats[seat];
  const leave = () => askToLeave(seat, _("You will be out."));
  const seated = game ? playPage : waitingRoom;
  return html`
    <header class="bar">
      <h1>${die(5, "match")} ${game ? roundLine(view) : _("Liar's Dice")}</h1>
      ${barButton("help", _("How to play"), openHelp)} ${barLink("history", _("History"), "/history?from=phone")}
      ${when(player?.in && game.leaving, () => barButton("cross", _("Leave the game"), leave))}
    </header>
    ${player ? seated(view, seat) : seatPicker(view)}
  `;
}

runPage({ page, onNews: followDeal });
