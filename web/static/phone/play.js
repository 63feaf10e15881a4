import { move } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, nothing, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { result } from "../common/ranking.js";
import { reveal } from "../common/reveal.js";
import { namesOf, seatsInOrder } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { show } from "../common/show.js";
import * as standing from "../common/standing.js";
import { atStep, isAt, unasked } from "../common/steps.js";
import { shoutLabel } from "../common/words.js";
import { checkResult } from "./check-result.js";
import { hand } from "./hand.js";
import { peek, peekCup } from "./peek.js";

/** @type {Record<string, string>} */
const TROUBLES = {
  lost: _("This phone does not have your hand for this round. Ask the table to void the round."),
  refused: _("The table changed the deal after it was locked in. This phone will not play it: void the round."),
  opened: _("Your cup has been opened in this deal, so this phone will not bid in it again: void the round."),
  no_storage: _("This browser will not store your secrets, so it cannot hold a cup. Allow site data, and reload."),
};

const NO_REMATCH = _("You left this game, so a rematch is without you. To play again, ask the table for the set-up.");

/** @param {Playing} view @param {number} seat */
function cupOrTrouble(view, seat) {
  const { game } = view;
  const trouble = game.challenge && hand.state === "opened" ? null : TROUBLES[hand.state];
  if (trouble)
    return html`<p class="checks warn" role="alert">${icon("warning")} <span>${trouble} ${hand.fault}</span></p>`;
  if (hand.dice) return peekCup(hand.dice);
  const empty = isAt(view, "verdict") ? _("No dice yet") : _("Dealing…");
  return html`<p class="peek">${game.seats[seat].in ? empty : _("You are out. Enjoy the rest.")}</p>`;
}

// The odds give the hand away as surely as the dice do, so they too show only during a peek.
/** @param {Playing} view */
function ownOdds({ game, table }) {
  const { dice } = hand;
  return table.coach && peek.held && dice
    ? (/** @type {object} */ claim) => gameOf(game).chance(game, dice, claim)
    : null;
}

/** @param {Playing} view */
function coach(view) {
  const claim = view.game.claims.at(-1);
  const own = ownOdds(view);
  if (claim && own) return standing.odds(own(claim), (chance) => markup("{chance} true, given your dice", { chance }));
  if (view.game.chance === null) return nothing;
  return standing.odds(view.game.chance, (chance) => markup("{chance} true, before you peek", { chance }));
}

/** @param {Playing} view @param {number} seat */
function controls(view, seat) {
  const { game } = view;
  const mayMove = hand.state === "dealt";
  /** @param {string} kind */
  const shout = (kind) =>
    button(shoutLabel(game, kind), () => move({ do: kind, seat }), {
      look: kind,
      enabled: mayMove && game.claims.length > 0 && game.can.shout[kind].includes(seat),
    });
  return html`
    ${gameOf(game).turnPad({ game, seat, key: view.turn, enabled: mayMove && game.on_turn === seat, odds: ownOdds(view) })}
    <div class="row last">
      ${when(game.has_spot_on, () => shout("spot_on"))}
      ${shout("liar")}
    </div>
  `;
}

/** Until there is a bid to show, the cup has the stage. @param {Playing} view @param {number} seat */
function standingOrCup(view, seat) {
  const { game } = view;
  if (game.claims.length) return [standing.reminder(game), standing.standingClaim(game, coach(view))];
  return [standing.reminder(game), cupOrTrouble(view, seat), when(game.verdict, checkResult)];
}

/** @param {GameView} game @param {number} seat */
const isYours = (game, seat) => game.on_turn === seat && hand.state === "dealt";

/** @param {string} look @param {Html} seats @param {Html} stage @param {Html} dock */
const layout = (look, seats, stage, dock) => html`
  <main class="play ${look}">
    ${seats}
    <section class="stage" aria-label=${_("The table")}>${stage}</section>
    <section class="dock" aria-label=${_("Your cup")} tabindex="-1">${dock}</section>
  </main>
`;

/** @param {Playing} view @param {number} seat */
export function playPage(view, seat) {
  const { game } = view;
  const checks = when(game.verdict, checkResult);
  /** @param {Html} centre @param {string} prompt */
  const inPlay = (centre, prompt) =>
    layout(
      isYours(game, seat) ? "yours" : "",
      seatsInOrder(view, seat),
      [centre, standing.prompt({ prompt })],
      [
        when(game.claims.length, () => cupOrTrouble(view, seat)),
        when(game.seats[seat].in && !game.challenge, () => controls(view, seat)),
      ],
    );
  const turn = () => inPlay(standingOrCup(view, seat), isYours(game, seat) ? _("Your turn") : view.prompt);
  /** @param {{ game: Challenged }} at */
  const opening = (at) => inPlay(standing.challengedClaim(at.game), _("The cups are opening"));
  /** @param {Ranked} ranked */
  const over = (ranked) =>
    layout(
      "open",
      nothing,
      result(namesOf(game), ranked),
      html`${checks} <p class="aside">${game.seats[seat].left ? NO_REMATCH : _("Stay here for a rematch.")}</p>`,
    );

  /** Each phone puts the verdict away for itself. The next deal waits until the table has too. @param {At<"verdict">} at */
  function verdict(at) {
    const { ranking, figures, ready } = game;
    const goOn = button(_("Go on"), () => move({ do: "ready", seat }), { look: "primary" });
    if (!ready.includes(seat))
      return layout(
        "open",
        nothing,
        [reveal(game, at.game.verdict), show(at.game)],
        html`${checks} <div class="row last">${goOn}</div>`,
      );
    if (ranking && figures) return over({ ranking, figures });
    return inPlay(standingOrCup(view, seat), _("Waiting for the others to go on"));
  }

  /** @type {BySteps<Html, "setup" | "question">} */
  const steps = {
    opening_roll: turn,
    deal: turn,
    turn,
    fourth_roll: turn,
    shout: () => inPlay(standingOrCup(view, seat), _("Somebody has called on this bid, and the table is asking who")),
    countdown: (at) =>
      inPlay([standing.challengedClaim(at.game), standing.countdown(at)], _("The cups open in a moment")),
    cups: opening,
    phones: opening,
    dispute: opening,
    tally: opening,
    verdict,
    end: (at) => over(at.game),
  };
  return atStep(steps, unasked(view));
}
