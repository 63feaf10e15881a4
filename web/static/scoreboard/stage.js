// The middle of the screen: what everybody at the table looks at.
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { isReading, progress } from "../common/photo/taking.js";
import { result } from "../common/ranking.js";
import { reveal } from "../common/reveal.js";
import { namesOf } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import * as standing from "../common/standing.js";
import { ending } from "./league.js";
import { isAsking } from "./reveal/dock.js";
import { correctors } from "./reveal/editor.js";
import { askedPhoto, cupsOpening } from "./reveal/stage.js";

/** Whether the stage lists the seats itself. */
export const showsCups = ({ phase, game }) => phase === "verdict" || phase === "end" || Boolean(game.challenge?.open);

const publicOdds = (chance) => markup("{chance} true, on public facts", { chance });

const coach = ({ chance }) => when(chance !== null, () => standing.odds(chance, publicOdds));

function opening(game) {
  const opener = game.seats[game.on_turn ?? game.opener];
  const opens = (name) =>
    name === "You" ? _("You open the bidding") : markup("{name} to open", { name: named(name) });
  return html`
    ${standing.byline(opener ? opens(opener.name) : _("Shake your cups"))}
    ${standing.cupHero(game)}
  `;
}

const turn = ({ game }) =>
  gameOf(game).stage(
    game,
    html`
      ${standing.palifico(game)} ${game.claims.length ? standing.standingClaim(game, coach(game)) : opening(game)}
    `,
  );

const isTie = (game) => game.opening_rolls.some((roll) => roll.seat === game.to_roll);

const BY_PHASE = {
  opening_roll: ({ game }) => html`
    <p class="byline">${isTie(game) ? _("A tie: the highest roll again") : _("Roll one die each: the highest opens")}</p>
    ${standing.unrolledHero(_("The opening roll"))}
  `,
  shake: turn,
  bidding: turn,
  poker_turn: turn,
  challenge: (view) =>
    view.game.challenge.open
      ? cupsOpening(view.game)
      : html`${standing.challengedClaim(view.game)} ${standing.countdown(view)}`,
  verdict: ({ game }) => reveal(game, game.verdict, correctors),
  end: ({ game }) => ending(game, result(namesOf(game), game)),
};

export function stage(view) {
  const { game } = view;
  const photo = isReading(game) ? progress() : isAsking(view) && game.photo && askedPhoto(game);
  if (photo) return html`${standing.palifico(view.game)} ${photo}`;
  const isWaiting = view.phase !== "verdict" && view.phase !== "end";
  return html`${BY_PHASE[view.phase](view)} ${when(isWaiting, () => standing.prompt(view))}`;
}
