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

/** @param {PublicView} view */
function page(view) {
  const { game } = view;
  const seat = table.me.seat ?? -1;
  const isSeated = seat in (game ?? view.setup).seats;
  const leave = () => askToLeave(seat, _("You will be out."));
  const seated = () => (game ? playPage({ ...view, game }, seat) : waitingRoom(view, seat));
  return html`
    <header class="bar">
      <h1>${die(5, "match")} ${roundLine(view)}</h1>
      ${barButton("help", _("How to play"), openHelp)} ${barLink("history", _("History"), "/history?from=phone")}
      ${when(game?.seats[seat]?.in && game.leaving, () => barButton("cross", _("Leave the game"), leave))}
    </header>
    ${isSeated ? seated() : seatPicker(view)}
  `;
}

runPage({ page, onNews: followDeal });
