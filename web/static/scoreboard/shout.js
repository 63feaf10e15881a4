// Calling Liar or Spot on by touch. Where several players may call, the table asks who did.
import { move, sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { namesOf } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { shoutLabel } from "../common/words.js";
import { nameKeys } from "./reveal/amend.js";

/** With no bid entered, the dice come first. @param {GameView} game */
export const liftButton = (game, kind = "liar") =>
  button(shoutLabel(game, kind), () => move({ do: "lift" }), { look: kind });

/** @param {GameView} game @param {string} kind */
function begin(game, kind) {
  const seats = game.can.shout[kind];
  if (seats.length === 1) return move({ do: kind, seat: seats[0] });
  // Cups are lifted at the shout, long before the question is answered, and no computer may bid meanwhile.
  sendOnce({ do: "shout", on: true, call: kind, turn: table.view.turn });
}

/** @param {GameView} game */
export function shoutButtons(game) {
  /** @param {string} kind */
  const shout = (kind) =>
    game.can.lift && !game.claims.length
      ? liftButton(game, kind)
      : button(shoutLabel(game, kind), () => begin(game, kind), {
          look: kind,
          enabled: game.can.shout[kind].length > 0,
        });
  return html`${when(game.has_spot_on, () => shout("spot_on"))} ${shout("liar")}`;
}

/** The table holds this question, so every paired screen shows it, also after a reload. @param {At<"shout">} view */
export const whoCalled = ({ game }) => html`
    <h2>${_("Who called?")}</h2>
    ${nameKeys(namesOf(game), game.can.shout[game.shouted], (seat) => move({ do: game.shouted, seat }))}
    ${button(_("Nobody called"), () => sendOnce({ do: "shout", on: false }))}
  `;
