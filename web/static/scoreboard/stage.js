// The middle of the screen: what everybody at the table looks at.
import { html, nothing, when } from "../common/html.js";
import { cup, diceRow, stack } from "../common/pieces.js";
import { result } from "../common/ranking.js";
import { cupCard, cupCards, openedDice, reveal, whoDoubtsWhom } from "../common/reveal.js";
import { namesOf } from "../common/seats.js";
import * as standing from "../common/standing.js";
import { table } from "../common/table.js";
import { HANDS } from "../common/words.js";
import { correctorFor } from "./correct.js";
import { doubtedCup } from "./doubts.js";
import { chooseCup, cupToEnter } from "./open-cups.js";

const MOST_ROLLS = 3;

/** Whether the stage lists the seats itself. */
export const showsCups = ({ phase, game }) => phase === "verdict" || phase === "end" || Boolean(game.challenge?.open);

const coach = ({ chance }) => when(chance !== null, () => standing.odds(chance, "on public facts"));

function opening({ game }) {
  const opener = game.seats[game.on_turn ?? game.opener];
  return html`
    ${opener ? standing.byline(opener.name, "to open") : html`<p class="byline">Shake your cups</p>`}
    ${standing.cupHero(`Round ${game.round}`, game.game === "bid" ? `${game.total}` : "")}
  `;
}

const claimOrOpening = (view) => html`
  ${standing.palifico(view.game)} ${view.game.claims.length ? standing.standingClaim(view.game) : opening(view)}
  ${coach(view.game)}
`;

function pokerTurn(view) {
  const { game } = view;
  const toBeat = game.claims.at(-1)?.hand;
  const rung = ([hand, title]) => html`<li aria-current=${hand === toBeat ? "true" : nothing}>${title}</li>`;
  return html`
    <div class="poker-turn">
      <ol class="ladder" aria-label="The hands, from the lowest">${Object.entries(HANDS).map(rung)}</ol>
      <div class="to-beat">
        ${claimOrOpening(view)}
        <p class="tags">
          ${when(game.rolls, () => html`<span class="tag">Roll ${game.rolls} of ${MOST_ROLLS}</span>`)}
          ${when(game.fourth_roll, () => html`<span class="tag warn">A fourth roll?</span>`)}
          ${when(game.stake, () => html`<span class="tag">Stake ${game.stake}</span>`)}
          <span class="tag pot">Pot ${stack("poker", game.pot)}</span>
        </p>
      </div>
    </div>
  `;
}

function cupsOpening(view) {
  const { game } = view;
  const { challenge } = game;
  const claim = game.claims.at(-1);
  const entering = table.me.paired ? cupToEnter(game) : null;

  function card(seat) {
    const { name } = game.seats[seat];
    const opened = challenge.cups.find((shown) => shown.seat === seat);
    if (opened) return cupCard(seat, name, { body: openedDice(opened, name, { onTap: correctorFor(seat) }) });
    const wanted = seat === (entering ?? challenge.next);
    const lid = html`
      ${cup()}
      <span>${game.seats[seat].hint ?? (wanted ? "Next" : "Waiting")}</span>
    `;
    const choose = table.me.paired && chooseCup(game, seat);
    const body = choose
      ? html`<button class="shut" aria-label="Enter ${name}'s dice" @click=${choose}>${lid}</button>`
      : html`<span class="shut">${lid}</span>`;
    return cupCard(seat, name, { look: wanted ? "wanted" : "", body });
  }

  const seats = [...new Set([...challenge.waiting, ...challenge.cups.map((shown) => shown.seat)])].sort();
  return html`
    <div class="reveal">
      <div class="judged">
        ${diceRow(claim.dice ?? [claim.face])}
        ${whoDoubtsWhom(namesOf(game), { claim, challenger: challenge.seat, kind: challenge.kind })}
      </div>
      ${doubtedCup(game) ?? cupCards(game.game, seats.map(card))}
    </div>
  `;
}

const BY_PHASE = {
  opening_roll: () => html`
    <p class="byline">Roll one die each: the highest opens</p>
    ${standing.unrolledHero("The opening roll")}
  `,
  shake: (view) => (view.game.game === "poker" ? pokerTurn(view) : claimOrOpening(view)),
  bidding: claimOrOpening,
  poker_turn: pokerTurn,
  challenge: (view) =>
    view.game.challenge.open
      ? cupsOpening(view)
      : html`${standing.challengedClaim(view.game)} ${standing.countdown(view)}`,
  verdict: (view) => reveal(view.game.verdict, correctorFor),
  end: ({ game }) => result(namesOf(game), game),
};

export const stage = (view) => html`
  ${BY_PHASE[view.phase](view)} ${when(view.phase !== "verdict" && view.phase !== "end", () => standing.prompt(view))}
`;
