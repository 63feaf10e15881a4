import { move } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, nothing, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { result } from "../common/ranking.js";
import { reveal } from "../common/reveal.js";
import { namesOf, seatsInOrder } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import * as standing from "../common/standing.js";
import { shoutLabel } from "../common/words.js";
import { checkResult } from "./check-result.js";
import { hand } from "./hand.js";
import { peek, peekCup } from "./peek.js";

const TROUBLES = {
  lost: _("This phone does not have your hand for this round. Ask the table to void the round."),
  refused: _("The table changed the deal after it was locked in. This phone will not play it: void the round."),
  opened: _("Your cup has been opened in this deal, so this phone will not bid in it again: void the round."),
  no_storage: _("This browser will not store your secrets, so it cannot hold a cup. Allow site data, and reload."),
};

const NO_REMATCH = _("You left this game, so a rematch is without you. To play again, ask the table for the set-up.");

function cupOrTrouble({ game, phase }, seat) {
  const trouble = game.challenge && hand.state === "opened" ? null : TROUBLES[hand.state];
  if (trouble)
    return html`<p class="checks warn" role="alert">${icon("warning")} <span>${trouble} ${hand.fault}</span></p>`;
  if (hand.dice) return peekCup(hand.dice);
  const empty = phase === "verdict" ? _("No dice yet") : _("Dealing…");
  return html`<p class="peek">${game.seats[seat].in ? empty : _("You are out. Enjoy the rest.")}</p>`;
}

// The odds give the hand away as surely as the dice do, so they too show only during a peek.
const ownOdds = ({ game, table }) =>
  table.coach && peek.held && hand.dice ? (claim) => gameOf(game).chance(game, hand.dice, claim) : null;

function coach(view) {
  const claim = view.game.claims.at(-1);
  const own = ownOdds(view);
  if (claim && own) return standing.odds(own(claim), (chance) => markup("{chance} true, given your dice", { chance }));
  return when(view.game.chance !== null, () =>
    standing.odds(view.game.chance, (chance) => markup("{chance} true, before you peek", { chance })),
  );
}

function controls(view, seat) {
  const { game } = view;
  const mayMove = hand.state === "dealt";
  const shout = (kind) =>
    button(shoutLabel(game, kind), () => move({ do: kind, seat }), {
      look: kind,
      enabled: mayMove && game.can[kind].includes(seat),
    });
  return html`
    ${gameOf(game).turnPad({ game, seat, key: view.turn, enabled: mayMove && game.on_turn === seat, odds: ownOdds(view) })}
    <div class="row last">
      ${when(game.has_spot_on, () => shout("spot_on"))}
      ${shout("liar")}
    </div>
  `;
}

function centre(view) {
  const { game } = view;
  if (game.challenge) {
    return html`${standing.challengedClaim(game)} ${game.challenge.open ? nothing : standing.countdown(view)}`;
  }
  if (game.claims.length) return html`${standing.palifico(game)} ${standing.standingClaim(game, coach(view))}`;
  return html`
    ${standing.palifico(game)} ${standing.cupHero(game)}
    ${when(game.verdict, () => checkResult(game.verdict))}
  `;
}

const isYours = (game, seat) => game.on_turn === seat && hand.state === "dealt";

function awaited({ game, phase, prompt }, seat) {
  if (phase === "verdict") return _("Waiting for the others to go on");
  if (game.challenge) return game.challenge.open ? _("The cups are opening") : _("The cups open in a moment");
  if (game.shouted) return _("Somebody has called on this bid, and the table is asking who");
  return isYours(game, seat) ? _("Your turn") : prompt;
}

const layout = (look, seats, stage, dock) => html`
  <main class="play ${look}">
    ${seats}
    <section class="stage" aria-label=${_("The table")}>${stage}</section>
    <section class="dock" aria-label=${_("Your cup")} tabindex="-1">${dock}</section>
  </main>
`;

export function playPage(view, seat) {
  const { game, phase } = view;
  const checks = when(game.verdict, () => checkResult(game.verdict));
  // Each phone puts the verdict away for itself. The next deal waits until the table has put it away too.
  if (phase === "verdict" && !game.ready.includes(seat)) {
    const goOn = button(_("Go on"), () => move({ do: "ready", seat }), { look: "primary" });
    return layout("open", nothing, reveal(game, game.verdict), html`${checks} <div class="row last">${goOn}</div>`);
  }
  if (game.ranking) {
    return layout(
      "open",
      nothing,
      result(namesOf(game), game),
      html`
        ${checks}
        <p class="aside">${game.seats[seat].left ? NO_REMATCH : _("Stay here for a rematch.")}</p>
      `,
    );
  }
  const mayBid = game.seats[seat].in && !game.challenge;
  return layout(
    isYours(game, seat) ? "yours" : "",
    seatsInOrder(view, seat),
    html`${centre(view)} ${standing.prompt({ prompt: awaited(view, seat) })}`,
    html`${cupOrTrouble(view, seat)} ${when(mayBid, () => controls(view, seat))}`,
  );
}
