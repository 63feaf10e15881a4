// Between reveals: who has how many dice, how many are in play, and who opens. It is read from across the room.
import { html, named, sentence, when } from "../common/html.js";
import { reveal } from "../common/reveal.js";
import { playerAt, seatsInOrder } from "../common/seats.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { news, show } from "../common/show.js";
import { byline, reminder } from "../common/standing.js";
import { correctors } from "./reveal/editor.js";

/** @param {GameView} game */
export function whoOpens(game) {
  const name = playerAt(game, game.on_turn ?? game.opener)?.name;
  if (!name) return byline(_("Shake your cups"));
  return byline(name === "You" ? _("You open the bidding") : markup("{name} to open", { name: named(name) }));
}

/** Whether the round has the board on its stage, since no bid is known. @param {GameView} game */
export const hasBoard = (game) => game.total > 0 && !game.claims.length && !game.challenge;

/** @param {GameView} game */
const nextRound = (game) => html`
  <div class="next-round">
    ${when(game.total, (total) => html`<p class="in-play">${ngettext("{count} die in play", "{count} dice in play", total)}</p>`)}
    ${whoOpens(game)} ${reminder(game)}
  </div>
`;

/** @param {Playing} view */
export const board = (view) =>
  html`<div class="board">${when(!view.game.ranking, () => nextRound(view.game))} ${seatsInOrder(view)}</div>`;

/** A verdict stays up until the next Liar, so it says how the next round stands too. @param {At<"verdict">} view */
export function verdictStage(view) {
  const { game } = view;
  const { verdict } = game;
  if (verdict.kind === "lift")
    return html`${news(verdict)} <p class="outcome">${sentence(verdict.outcome)}</p> ${board(view)}`;
  return [reveal(game, verdict, correctors), when(!game.ranking, () => nextRound(game)), show(game)];
}
