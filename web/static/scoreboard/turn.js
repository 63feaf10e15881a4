// A player's turn: the standing claim, and the touch controls.
import { move, sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { isPerson, playerAt } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { odds, reminder, prompt, roundText, standingClaim, unrolledHero } from "../common/standing.js";
import { board, hasBoard, whoOpens } from "./board.js";
import { shoutButtons } from "./shout.js";

/** @param {GameView} game */
const coach = ({ chance }) =>
  when(chance !== null, () => odds(chance ?? 0, (text) => markup("{chance} true, on public facts", { chance: text })));

/** @param {Playing} view */
export function turnStage(view) {
  const { game } = view;
  if (hasBoard(game)) return [board(view), prompt(view)];
  const opening = () => [whoOpens(game), unrolledHero(roundText(game.round))];
  const standing = [reminder(game), game.claims.length ? standingClaim(game, coach(game)) : opening()];
  return html`${gameOf(game).stage(game, standing)} ${prompt(view)}`;
}

/** @param {GameView} game */
export const undoButton = (game) =>
  button(html`${icon("undo")} <span>${_("Undo")}</span>`, () => move({ do: "undo" }), {
    look: "undo",
    name: _("Undo"),
    enabled: game.can.undo,
  });

// A roll changes the view's turn, but not what the caller has half entered.
/** @param {GameView} game */
const turnKey = (game) => [game.on_turn, game.claims.at(-1)];

/** @param {Playing} view */
export const fourthRoll = ({ game }) => html`
  <h2>${_("The camera saw a fourth roll")}</h2>
  <p class="aside">${_("A turn allows {most} rolls. A nudged die can look like one, so the table decides.", { most: game.most_rolls })}</p>
  <div class="row">
    ${button(_("Let it pass"), () => sendOnce({ do: "dismiss" }), { look: "primary" })}
    ${button(_("Void the round"), () => move({ do: "void" }), { enabled: game.can.void })}
  </div>
`;

/** Whether the person on turn has no claim left to make. @param {GameView} game */
export const isAtTheTop = (game) => game.claims.length > 0 && !game.can.claim && isPerson(playerAt(game));

/** @param {GameView} game */
function claimKeys(game) {
  const { words, turnPad } = gameOf(game);
  const player = playerAt(game);
  /** @param {Html} name */
  const heading = (name) => (isAtTheTop(game) ? markup("{name} can go no higher", { name }) : words.onTurn(name));
  return html`
    <h2 class="whose">${player ? heading(named(player.name)) : _("Dealing…")}</h2>
    ${turnPad({ game, seat: game.on_turn, key: turnKey(game), enabled: isPerson(player) })}
  `;
}

/** @param {Playing} view */
export const turnDock = ({ game }) => html`
    ${claimKeys(game)}
    ${when(game.can.lift && !game.claims.length, () => html`<p class="aside">${_("Bids are optional: just shout them, and press {shout} at the end.", { shout: game.shouts.liar })}</p>`)}
    <div class="row last">${undoButton(game)} ${shoutButtons(game)}</div>
  `;
