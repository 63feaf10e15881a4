import { get } from "../common/api.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, namesAt, when } from "../common/html.js";
import { cup } from "../common/pieces.js";
import { change } from "../common/redraw.js";
import { ngettext } from "../common/sentences.js";

export const dateOf = (game) =>
  new Date(game.ended * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const nothingYet = () => html`
  <div class="empty">
    ${cup()}
    <h2>No finished games yet</h2>
    <a href="/">Play one</a>
  </div>
`;

function gameRow(game) {
  const names = (seats) => namesAt(game.players, seats);
  const [first, ...others] = game.ranking;
  return html`
    <li>
      <a class="panel" href="#game/${game.id}">
        <b class="number">${game.number}</b>
        <span>
          <span class="result">
            <b>${names(first)}</b>
            ${others.length ? html`beat ${names(others.flat())}` : "tied"}
          </span>
          <small>${gameOf(game).title} · ${ngettext("{count} round", "{count} rounds", game.rounds)} · ${dateOf(game)}</small>
        </span>
      </a>
    </li>
  `;
}

export function gameList(list) {
  async function loadOlder() {
    try {
      const older = await get(`/api/history?before=${list.games.at(-1).number}`);
      const fresh = older.games.filter((game) => game.number < list.games.at(-1).number);
      change(list, { games: [...list.games, ...fresh], more: older.more, failed: false });
    } catch {
      change(list, { failed: true });
    }
  }
  if (!list.games.length) return nothingYet;
  return () => html`
    <ol class="games">${list.games.map(gameRow)}</ol>
    ${when(list.more, () => button(list.failed ? "The table did not answer. Try again" : "Older games", loadOlder))}
  `;
}
