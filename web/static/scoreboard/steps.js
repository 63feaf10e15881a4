// What the scoreboard shows at each step: its stage, and the controls beside it.
import { hasViewfinder, viewfinder } from "../camera/viewfinder.js";
import { gameOf } from "../common/games.js";
import { html, nothing, when } from "../common/html.js";
import { isReading, progress } from "../common/photo/taking.js";
import { result } from "../common/ranking.js";
import { namesOf, seatsInOrder } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { challengedClaim, countdown, reminder, prompt } from "../common/standing.js";
import { atStep, isAt, unasked } from "../common/steps.js";
import { table } from "../common/table.js";
import { hasBoard, verdictStage } from "./board.js";
import { demoDock } from "./demo/pad.js";
import { keyLine, keypadStrip } from "./keypad.js";
import { endDock, ending } from "./league.js";
import { verdictDock } from "./menu/last-verdict.js";
import { openingRollDock, openingRollStage } from "./opening-roll.js";
import { ownCode } from "./pairing.js";
import { countdownDock, cupsDock, disputeDock, instead, questionDock } from "./reveal/dock.js";
import { askedPhoto, cupsOpening } from "./reveal/stage.js";
import { tallyDock, tallyStage } from "./reveal/tally.js";
import { setupPage } from "./setup/page.js";
import { isWelcoming, welcomePage } from "./setup/welcome.js";
import { whoCalled } from "./shout.js";
import { troubles } from "./troubles.js";
import { fourthRoll, turnDock, turnStage } from "./turn.js";
import { waitingForPhones } from "./waiting.js";

/** @param {Playing} view @param {Html} stage */
const prompted = (view, stage) => html`${stage} ${prompt(view)}`;

/** @param {GameView} game */
const isFilming = (game) => hasViewfinder() && instead(game).way !== "tap";

/** @type {BySteps<Html, "setup">} */
const STAGES = {
  opening_roll: (view) => prompted(view, openingRollStage(view)),
  deal: turnStage,
  turn: turnStage,
  shout: turnStage,
  fourth_roll: turnStage,
  countdown: (view) => prompted(view, [challengedClaim(view.game), countdown(view)]),
  cups: (view) => (isFilming(view.game) ? viewfinder() : prompted(view, cupsOpening(view.game))),
  phones: (view) => prompted(view, cupsOpening(view.game)),
  dispute: (view) => prompted(view, cupsOpening(view.game)),
  question: (view) => (view.game.photo ? askedPhoto(view.game, view.game.photo) : atStep(STAGES, unasked(view))),
  tally: tallyStage,
  verdict: verdictStage,
  end: ({ game }) => ending(game, result(namesOf(game), game)),
};

/**
 * In the demo every move goes through the pins. What needs a look at the dice, or a ruling, is still done by touch.
 * @template {Playing} View
 * @param {(view: View) => Html} dock
 */
const orDemoPad = (dock) => (/** @type {View} */ view) => (view.table.demo ? demoDock(view) : dock(view));

/** @type {BySteps<Html, "setup">} */
const DOCKS = {
  opening_roll: orDemoPad(openingRollDock),
  deal: waitingForPhones,
  turn: orDemoPad(turnDock),
  shout: orDemoPad(whoCalled),
  fourth_roll: fourthRoll,
  countdown: orDemoPad(countdownDock),
  cups: cupsDock,
  phones: waitingForPhones,
  dispute: disputeDock,
  question: questionDock,
  tally: tallyDock,
  verdict: verdictDock,
  end: endDock,
};

/** @param {Playing} view */
const watching = (view) =>
  html`${when(isAt(view, "turn", "shout", "deal"), () => gameOf(view.game).legend(view.game))} ${ownCode()}`;

/** @param {Playing} view */
function playPage(view) {
  const { game } = view;
  const listsSeats = isAt(view, "cups", "phones", "dispute", "tally", "verdict", "end") || hasBoard(game);
  const stage = isReading(game) ? [reminder(game), progress()] : atStep(STAGES, view);
  return html`
    ${troubles(view)}
    <main class="play ${listsSeats ? "open" : ""}" data-step=${view.step.kind}>
      ${listsSeats ? nothing : seatsInOrder(view)}
      <section class="stage" aria-label=${_("The table")}>${stage} ${keypadStrip(view)}</section>
      <section class="dock" aria-label=${_("Controls")} tabindex="-1">
        ${table.me.paired ? atStep(DOCKS, view) : watching(view)}
      </section>
    </main>
    ${keyLine(view)}
  `;
}

/** @param {PublicView} view */
export function stepPage(view) {
  const { game } = view;
  if (!game) return isWelcoming() ? welcomePage() : setupPage(view);
  return playPage({ ...(instead(game).way || hasViewfinder() ? unasked(view) : view), game });
}
