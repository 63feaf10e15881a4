import { get } from "../common/api.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, namesAt, when } from "../common/html.js";
import { cup } from "../common/pieces.js";
import { change } from "../common/redraw.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { dateOf } from "./dates.js";

export const nothingYet = () => html`
  <div class="empty">
    ${cup()}
    <h2>${_("No finished games yet")}</h2>
    <a href="/">${_("Play a game")}</a>
  </div>
`;

/** A default name belongs to its one game. @param {Pick<Standing, "name" | "guest_in">} options */
export const playerName = ({ name, guest_in: number }) =>
  html`${named(name)} ${when(number, () => html`<small class="guest">${_("Game {number}", { number })}</small>`)}`;

/** What was out of the ordinary about a game's end. @param {Summary | PastGame} game */
export const remarks = (game) => html`
  <span class="remarks">
    ${when(game.left.length, () => html`<span>${markup("Left the game: {names}", { names: namesAt(game.players, game.left) })}</span>`)}
    ${when(game.ended_early, () => html`<span>${_("Ended early")}</span>`)}
    ${when(!game.rated, () => html`<span>${_("Not in the league")}</span>`)}
  </span>
`;

/** @param {Summary} summary */
function outcome({ players, ranking: [first, ...rest] }) {
  const [winners, others] = [html`<b>${namesAt(players, first)}</b>`, namesAt(players, rest.flat())];
  if (first.length === 1) return markup("{winner} beat {others}", { winner: winners, others });
  if (!rest.length) return markup("{winners} shared the win", { winners });
  return markup("{winners} shared the win, ahead of {others}", { winners, others });
}

/** @param {Summary} game */
const gameRow = (game) => html`
  <li>
    <a class="panel" href="#game/${game.id}">
      <b class="number">${game.number}</b>
      <span>
        <span class="result">${outcome(game)}</span>
        <small>${gameOf(game).title} · ${ngettext("{count} round", "{count} rounds", game.rounds)} · ${dateOf(game)}</small>
        ${remarks(game)}
      </span>
    </a>
  </li>
`;

/** @param {{ games: Summary[], more: boolean, failed?: boolean }} list */
export function gameList(list) {
  const oldest = () => list.games[list.games.length - 1].number;
  async function loadOlder() {
    try {
      /** @type {typeof list} */
      const older = await get(`/api/history?before=${oldest()}`);
      const fresh = older.games.filter((game) => game.number < oldest());
      change(list, { games: [...list.games, ...fresh], more: older.more, failed: false });
    } catch {
      change(list, { failed: true });
    }
  }
  if (!list.games.length) return nothingYet;
  return () => html`
    <ol class="games">${list.games.map(gameRow)}</ol>
    ${when(list.more, () => button(list.failed ? _("The table did not answer. Try again") : _("Older games"), loadOlder))}
  `;
}
