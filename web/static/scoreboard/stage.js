// The middle of the screen: what everybody at the table looks at.
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { cupCard, cupCards, demoPicture, openedDice, togetherCard } from "../common/opened.js";
import { cup } from "../common/pieces.js";
import { result } from "../common/ranking.js";
import { reveal, whoDoubtsWhom } from "../common/reveal.js";
import { namesOf } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import * as standing from "../common/standing.js";
import { table } from "../common/table.js";
import { correctors } from "./correct.js";
import { doubtedCup } from "./doubts.js";
import { ending } from "./league.js";
import { chooseCup, cupToEnter } from "./open-cups.js";
import { gaveUp, gatheringOnStage } from "./overhead/gathering.js";
import { photoOnStage } from "./photo/playing.js";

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

function cupsOpening(view) {
  const { game } = view;
  const { challenge } = game;
  const claim = game.claims.at(-1);
  const shout = game.shouts[challenge.kind];
  const entering = table.me.paired ? cupToEnter(game) : null;

  function card(seat) {
    const { name } = game.seats[seat];
    const opened = challenge.cups.find((shown) => shown.seat === seat);
    const dice = () => html`${demoPicture(opened)} ${openedDice(opened, name, { onTap: correctors.cup(seat) })}`;
    if (opened) return cupCard(seat, name, { body: dice() });
    const wanted = seat === (entering ?? challenge.next);
    const lid = html`
      ${cup()}
      <span>${game.seats[seat].hint ?? (wanted ? _("Next") : _("Waiting"))}</span>
    `;
    const choose = table.me.paired && chooseCup(game, seat);
    const body = choose
      ? button(lid, choose, { look: "shut", name: _("Take {name}'s cup next", { name }) })
      : html`<span class="shut">${lid}</span>`;
    return cupCard(seat, name, { look: wanted ? "wanted" : "", body });
  }

  const seats = [...new Set([...challenge.waiting, ...challenge.cups.map((shown) => shown.seat)])].sort(
    (a, b) => a - b,
  );
  const onTap = correctors.together();
  const together = challenge.together ? [togetherCard(challenge.together, namesOf(game), { onTap })] : [];
  return html`
    <div class="reveal">
      <div class="judged">
        ${gameOf(game).token(claim)}
        ${whoDoubtsWhom(namesOf(game), { claim, challenger: challenge.seat, shout, palifico: game.palifico })}
      </div>
      ${doubtedCup(game) ?? cupCards(game, [...together, ...seats.map(card)])}
    </div>
  `;
}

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
      ? cupsOpening(view)
      : html`${standing.challengedClaim(view.game)} ${standing.countdown(view)}`,
  verdict: ({ game }) => reveal(game, game.verdict, correctors),
  end: ({ game }) => ending(game, result(namesOf(game), game)),
};

export function stage(view) {
  const photo = gatheringOnStage(view) ?? (gaveUp(view.game) ? null : photoOnStage(view));
  if (photo) return html`${standing.palifico(view.game)} ${photo}`;
  const isWaiting = view.phase !== "verdict" && view.phase !== "end";
  return html`${BY_PHASE[view.phase](view)} ${when(isWaiting, () => standing.prompt(view))}`;
}
