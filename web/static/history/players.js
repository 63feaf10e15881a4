import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { _, ngettext } from "../common/sentences.js";
import { openPlayer } from "./changes.js";
import { faceChart, rate, ratingChart } from "./charts.js";
import { nothingYet, playerName } from "./games.js";
import { page } from "./page.js";

/** @param {Standing} player @param {Standing[]} players */
const editButtons = (player, players) =>
  button(_("Rename, merge or forget"), () => openPlayer(player, players), {
    name: _("Rename, merge or forget {name}", { name: player.name }),
  });

/** @param {Standing} player @param {Standing[]} players */
const playerCard = (player, players) => html`
  <section class="panel player">
    <h2>
      ${playerName(player)}
      <small>${ngettext("Won {wins} of {count} game", "Won {wins} of {count} games", player.games, { wins: player.wins })}</small>
    </h2>
    <div class="rating">
      <p><small>${_("Rating")}</small> <b>${Math.round(player.rating)}</b></p>
      ${when(player.ratings.length, () => ratingChart(player.ratings))}
    </div>
    <dl>
      ${rate(_("Bluffs"), player.bluffs, player.claims)} ${rate(_("Caught when doubted"), player.caught, player.doubted)}
      ${rate(_("Right to doubt"), player.challenges_won, player.challenges)}
    </dl>
    <h3>${_("Are the dice fair?")}</h3>
    ${when(player.fairness?.dice, () => faceChart(player.faces))}
    <p class="aside">${player.fairness?.text}</p>
    ${when(page.paired, () => editButtons(player, players))}
  </section>
`;

/** @param {{ players: Standing[] }} options */
export function playerCards({ players }) {
  if (!players.length) return nothingYet;
  return () => html`
    <div class="players">${players.map((player) => playerCard(player, players))}</div>
    <p class="aside">
      ${_("A bluff is a bid or call that was more likely false than true, given the player's own opened cup.")}
      ${_("A die whose owner or value is not known for sure counts for nobody.")}
    </p>
    <div class="row wraps doings">
      <a class="button" href="/api/players.csv" download>${_("Download the figures as CSV")}</a>
      <a class="button" href="#changes">${_("Changes to the league")}</a>
    </div>
  `;
}
