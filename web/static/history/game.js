import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { result } from "../common/ranking.js";
import { reveal } from "../common/reveal.js";
import { dateOf } from "./games.js";

// Old pictures make way for new ones on the table's disk.
const forget = ({ target }) => (target.closest("figure").hidden = true);

function round(game, verdict, place) {
  const name = (seat) => named(verdict.players[seat]);
  const pictured = verdict.cups.filter((cup) => cup.picture);
  const figure = ({ seat, picture, dice }) => html`
    <figure>
      <img class="picture" loading="lazy" src=${picture} alt="A cup showing ${dice.join(", ")}" @error=${forget} />
      <figcaption>${name(seat)}</figcaption>
    </figure>
  `;
  return html`
    <section class="panel past-round">
      <h3>Round ${place + 1}</h3>
      <ol class="trail">${verdict.claims.map((claim) => html`<li>${name(claim.seat)} <b>${claim.text}</b></li>`)}</ol>
      ${reveal(game, verdict)}
      ${when(pictured.length, () => html`<div class="pictures">${pictured.map(figure)}</div>`)}
    </section>
  `;
}

export const gamePage = (game) => () => html`
  <section class="panel">
    <p class="aside">Game ${game.number} · ${gameOf(game).title} · ${dateOf(game)} · ${game.rules_line}</p>
    ${result(game.players, game)}
    <div class="row wraps">
      <a class="button" href="/api/history/${game.id}.jsonl" download>Download the record</a>
      <a class="button" href="/api/history/${game.id}.csv" download>Download the rounds as CSV</a>
    </div>
  </section>
  ${game.rounds.map((verdict, place) => round(game, verdict, place))}
`;
