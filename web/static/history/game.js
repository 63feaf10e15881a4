import { complain } from "../common/alerts.js";
import { get, reason } from "../common/api.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { storyLines } from "../common/league.js";
import { result } from "../common/ranking.js";
import { reveal } from "../common/reveal.js";
import { _ } from "../common/sentences.js";
import { makeChange, openPlayer } from "./changes.js";
import { dateOf } from "./dates.js";
import { remarks } from "./games.js";
import { page } from "./page.js";

// Old pictures make way for new ones on the table's disk.
/** @param {From<HTMLElement>} event */
const forget = ({ target }) => target.closest("figure")?.toggleAttribute("hidden", true);

/** @param {VerdictView} verdict */
function pictures({ cups, players }) {
  /** @param {CupView} cup */
  const figure = ({ seat, picture, dice }) => html`
    <figure>
      <img
        class="picture"
        loading="lazy"
        src=${picture}
        alt=${_("A cup showing {dice}", { dice: dice.join(", ") })}
        @error=${forget}
      />
      <figcaption>${named(players[seat])}</figcaption>
    </figure>
  `;
  const pictured = cups.filter((cup) => cup.picture);
  return when(pictured.length, () => html`<div class="pictures">${pictured.map(figure)}</div>`);
}

/** @param {PastGame} game @param {VerdictView} verdict @param {number} place */
const round = (game, verdict, place) => html`
  <section class="panel past-round" data-dice=${gameOf(game).dice(game.rules)}>
    <h3>${_("Round {number}", { number: place + 1 })}</h3>
    <ol class="trail">
      ${verdict.claims.map((claim) => html`<li>${named(verdict.players[claim.seat])} <b>${claim.text}</b></li>`)}
    </ol>
    ${reveal(game, verdict)} ${pictures(verdict)}
  </section>
`;

/** @param {PastGame} game */
const rating = ({ id, rated }) =>
  button(rated ? _("Strike from the league") : _("Put it in the league"), () =>
    makeChange({ do: "rate", game: id, rated: !rated }),
  );

/** @param {PastGame} game @param {Story["guests"][0]} guest */
function naming(game, guest) {
  /** @param {{ players: Standing[] }} options */
  const open = ({ players }) => openPlayer({ ...guest, guest_in: game.number }, players);
  return button(_("Who was {name}?", guest), () => get("/api/players").then(open, (error) => complain(reason(error))));
}

/** @param {PastGame} game @param {Story} story */
export const gamePage = (game, story) => () => html`
  <section class="panel past-game">
    <p class="aside">
      ${_("Game {number}", { number: game.number })} · ${gameOf(game).title} · ${dateOf(game)} · ${game.rules_line}
    </p>
    ${result(game.players, game)} ${remarks(game)} ${storyLines(story.lines)}
    <div class="row wraps doings">
      <a class="button" href="/api/history/${game.id}.jsonl" download>${_("Download the record")}</a>
      <a class="button" href="/api/history/${game.id}.csv" download>${_("Download the rounds as CSV")}</a>
      ${when(page.paired, () => [rating(game), ...story.guests.map((guest) => naming(game, guest))])}
    </div>
  </section>
  ${game.rounds.map((verdict, place) => round(game, verdict, place))}
`;
