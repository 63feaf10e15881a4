// The touch controls for a player's turn.
import { move, sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named } from "../common/html.js";
import { icon } from "../common/icons.js";
import { isPerson } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { shoutButtons, shoutQuestion } from "./shout.js";

export const undoButton = (game) =>
  button(html`${icon("undo")} <span>${_("Undo")}</span>`, () => move({ do: "undo" }), {
    look: "undo",
    name: _("Undo"),
    enabled: game.can.undo,
  });

// A roll changes the view's turn, but not what the caller has half entered.
const turnKey = (game) => JSON.stringify([game.on_turn, game.claims.at(-1)]);

export const fourthRoll = (game) => html`
  <h2>${_("The camera saw a fourth roll")}</h2>
  <p class="aside">${_("A turn allows {most} rolls. A nudged die can look like one, so the table decides.", { most: game.most_rolls })}</p>
  <div class="row">
    ${button(_("Let it pass"), () => sendOnce({ do: "dismiss" }), { look: "primary" })}
    ${button(_("Void the round"), () => move({ do: "void" }), { enabled: game.can.void })}
  </div>
`;

/** Whether the person on turn has no claim left to make. */
export const isAtTheTop = (game) => game.claims.length > 0 && !game.can.claim && isPerson(game.seats[game.on_turn]);

function claimKeys(game) {
  const { words, turnPad } = gameOf(game);
  const player = game.seats[game.on_turn];
  const heading = (name) => (isAtTheTop(game) ? markup("{name} can go no higher", { name }) : words.onTurn(name));
  return html`
    <h2 class="whose">${player ? heading(named(player.name)) : _("Dealing…")}</h2>
    ${turnPad({ game, seat: game.on_turn, key: turnKey(game), enabled: Boolean(player) && isPerson(player) })}
  `;
}

export const turnControls = (game) =>
  shoutQuestion(game) ??
  html`
    ${claimKeys(game)}
    <div class="row last">${undoButton(game)} ${shoutButtons(game)}</div>
  `;
