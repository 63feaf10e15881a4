import { html, named, when } from "../common/html.js";
import { ngettext } from "../common/sentences.js";
import { faceChart, rate, ratingChart } from "./charts.js";
import { nothingYet } from "./games.js";

const playerCard = (player) => html`
  <section class="panel player">
    <h2>${named(player.name)} <small>${ngettext("{count} win", "{count} wins", player.wins)} in ${ngettext("{count} game", "{count} games", player.games)}</small></h2>
    <div class="rating">
      <p><small>Rating</small> <b>${Math.round(player.rating)}</b></p>
      ${when(player.ratings.length, () => ratingChart(player.ratings))}
    </div>
    <dl>
      ${rate("Bluffs", player.bluffs, player.claims)} ${rate("Caught when doubted", player.caught, player.doubted)}
      ${rate("Right to doubt", player.challenges_won, player.challenges)}
    </dl>
    <h3>Are the dice fair?</h3>
    ${when(player.fairness.dice, () => faceChart(player.faces))}
    <p class="aside">${player.fairness.text}</p>
  </section>
`;

export function playerCards({ players }) {
  if (!players.length) return nothingYet;
  return () => html`
    <div class="players">${players.map(playerCard)}</div>
    <p class="aside">
      A bluff is a bid or call that was more likely false than true, given the player's own opened cup.
    </p>
    <a class="button" href="/api/players.csv" download>Download the figures as CSV</a>
  `;
}
