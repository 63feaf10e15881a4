// The controls beside the stage: whatever the table can do next.
import { move, sendOnce } from "../common/actions.js";
import { button, faceKeys } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { _, markup } from "../common/sentences.js";
import { table } from "../common/table.js";
import { demoDock } from "./demo/pad.js";
import { openLastVerdict, verdictRemedies } from "./menu/last-verdict.js";
import { ownCode } from "./pairing.js";
import { asking, challengeDock, isAsking, photoOffer, retakeButton } from "./reveal/dock.js";
import { correctingHint } from "./reveal/editor.js";
import { verdictLogoCheck } from "./reveal/logo.js";
import { liftButton } from "./shout.js";
import { fourthRoll, turnControls, undoButton } from "./turn.js";
import { waitingForPhones } from "./waiting.js";

function openingRoll(view) {
  const { game } = view;
  const seat = game.to_roll;
  return html`
    <h2>${markup("What did {name} roll?", { name: named(game.seats[seat].name) })}</h2>
    ${faceKeys(
      (face) => _("Rolled a {face}", { face }),
      (face) => move({ do: "opening_roll", seat, face }),
    )}
    ${photoOffer(view)}
    <div class="row last">${undoButton(game)}</div>
  `;
}

const whatFollows = (game) => (game.ranking ? _("See the result") : _("Next round"));

const verdict = (view) => html`
  ${verdictLogoCheck(view)} ${correctingHint(view.game)}
  <div class="row wraps instead">${verdictRemedies(view.game)} ${retakeButton(view.game)}</div>
  <div class="row last">
    ${button(whatFollows(view.game), () => move({ do: "next" }), { look: "primary" })}
    ${when(view.game.can.lift, () => liftButton(view.game))}
  </div>
`;

const end = ({ game }) => html`
  <div class="row last">
    ${when(game.verdict, () => button(_("Last round"), openLastVerdict))}
    ${button(_("Set-up"), () => sendOnce({ do: "setup" }))}
    ${button(_("Rematch"), () => move({ do: "start" }), { look: "primary" })}
  </div>
`;

const turn = ({ game }) => (game.fourth_roll ? fourthRoll(game) : turnControls(game));

const BY_PHASE = {
  opening_roll: openingRoll,
  shake: turn,
  bidding: turn,
  poker_turn: turn,
  challenge: challengeDock,
  verdict,
  end,
};

/** In the demo every move goes through the pins. What needs a look at the dice, or a ruling, is still done by touch. */
const suitsDemoPad = ({ phase, game }) =>
  !(phase === "end" || phase === "verdict" || game.fourth_roll || game.challenge?.open);

export function dock(view) {
  const { game, phase } = view;
  if (!table.me.paired) {
    const bidding = phase === "shake" || phase === "bidding";
    return html`
      ${when(bidding, () => gameOf(game).legend(game))}
      ${ownCode()}
    `;
  }
  if (isAsking(view)) return asking(view);
  if (game.stalling.length && (game.challenge?.next ?? null) === null) return waitingForPhones(view);
  return view.table.demo && suitsDemoPad(view) ? demoDock(view) : BY_PHASE[phase](view);
}
