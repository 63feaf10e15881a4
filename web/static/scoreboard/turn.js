// A player's turn: the standing claim, and the touch controls.
import { move, sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { isPerson, playerAt } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { byline, cupHero, odds, palifico, prompt, standingClaim } from "../common/standing.js";
import { shoutButtons } from "./shout.js";

/** @param {GameView} game */
const coach = ({ chance }) =>
  when(chance !== null, () => odds(chance ?? 0, (text) => markup("{chance} true, on public facts", { chance: text })));

/** @param {GameView} game */
function opening(game) {
  const opener = playerAt(game, game.on_turn ?? game.opener);
  /** @param {string} name */
  const opens = (name) =>
    name === "You" ? _("You open the bidding") : markup("{name} to open", { name: named(name) });
  return html`${byline(opener ? opens(opener.name) : _("Shake your cups"))} ${cupHero(game)}`;
}

/** @param {Playing} view */
export function turnStage(view) {
  const { game } = view;
  const standing = [palifico(game), game.claims.length ? standingClaim(game, coach(game)) : opening(game)];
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
    <div class="row last">${undoButton(game)} ${shoutButtons(game)}</div>
  `;
