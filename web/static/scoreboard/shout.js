// Calling Liar or Spot on by touch. Where several players may call, the table asks who did.
import { move, sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { namesOf } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { shoutLabel } from "../common/words.js";
import { openCameraAtTheShout } from "./photo/own-camera.js";
import { lifted, nameKeys } from "./reveal/amend.js";

/** @param {Action} action */
function challenge(action) {
  move(action);
  openCameraAtTheShout();
}

/** @param {GameView} game @param {string} kind */
function begin(game, kind) {
  const seats = game.can.shout[kind];
  change(lifted, { round: game.round_id, kind });
  // With no bid entered, the dice come first.
  if (!game.claims.length && game.can.lift) return challenge({ do: "lift" });
  if (seats.length === 1) return challenge({ do: kind, seat: seats[0] });
  // Cups are lifted at the shout, long before the question is answered, and no computer may bid meanwhile.
  sendOnce({ do: "shout", on: true, call: kind, turn: table.view.turn });
}

/** @param {GameView} game */
export function shoutButtons(game) {
  /** @param {string} kind */
  const shout = (kind) =>
    button(shoutLabel(game, kind), () => begin(game, kind), {
      look: kind,
      enabled: (game.can.lift && !game.claims.length) || game.can.shout[kind].length,
    });
  return [when(game.has_spot_on, () => shout("spot_on")), shout("liar")];
}

/** The table holds this question, so every paired screen shows it, also after a reload. @param {At<"shout">} view */
export const whoCalled = ({ game }) => html`
    <h2>${_("Who called?")}</h2>
    ${nameKeys(namesOf(game), game.can.shout[game.shouted], (seat) => challenge({ do: game.shouted, seat }))}
    ${button(_("Nobody called"), () => sendOnce({ do: "shout", on: false }))}
  `;
