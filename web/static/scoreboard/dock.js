// The controls beside the stage: whatever the table can do next.
import { move, sendOnce } from "../common/actions.js";
import { anyBid } from "../common/bid-pad.js";
import { button, faceKeys } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { isPerson } from "../common/seats.js";
import { table } from "../common/table.js";
import { claimWord } from "../common/words.js";
import { callPad } from "./call-pad.js";
import { correctingHint } from "./correct.js";
import { demoDock } from "./demo/pad.js";
import { openLastVerdict, verdictRemedies } from "./menu/last-verdict.js";
import { openCups } from "./open-cups.js";
import { ownCode } from "./pairing.js";
import { bidKeys, fourthRoll, turnControls, undoButton } from "./turn.js";
import { waitingForPhones } from "./waiting.js";

function openingRoll({ game }) {
  const seat = game.to_roll;
  return html`
    <h2>${named(game.seats[seat].name)} <span>rolled a</span></h2>
    ${faceKeys(
      (face) => `Rolled a ${face}`,
      (face) => move({ do: "opening_roll", seat, face }),
    )}
    <div class="row last">${undoButton(game)}</div>
  `;
}

function amendment({ game, turn }) {
  const { seat, count, face } = game.claims.at(-1);
  if (!isPerson(game.seats[seat])) return "";
  const amend = (fields) => move({ do: "amend", ...fields });
  const keys =
    game.game === "poker"
      ? callPad({ key: turn, lowest: 0, enabled: true, onCall: ({ hand, faces }) => amend({ hand, faces }) })
      : anyBid({
          count,
          total: game.total,
          verb: "Amend to",
          onCount: (to) => amend({ count: to, face }),
          onFace: (to) => amend({ count, face: to }),
          allowed: (to) => to !== face,
        });
  return html`
    <h2>Not that ${claimWord(game.game)}? Amend it</h2>
    ${keys}
  `;
}

const countdown = (view) => html`
  ${amendment(view)}
  <div class="row last">
    ${undoButton(view.game)} ${button("Open the cups", () => move({ do: "open" }), { look: "primary" })}
  </div>
`;

const whatFollows = (game) => (game.seats.filter((seat) => seat.in).length > 1 ? "Next round" : "See the result");

const verdict = ({ game }) => html`
  ${correctingHint(game)}
  <div class="row last">
    ${verdictRemedies(game)}
    ${button(whatFollows(game), () => move({ do: "next" }), { look: "primary" })}
  </div>
`;

const end = ({ game }) => html`
  <div class="row last">
    ${when(game.verdict, () => button("Last round", openLastVerdict))}
    ${button("Set-up", () => sendOnce({ do: "setup" }))}
    ${button("Rematch", () => move({ do: "start" }), { look: "primary" })}
  </div>
`;

const turn = ({ game }) => (game.fourth_roll ? fourthRoll(game) : turnControls(game));

const BY_PHASE = {
  opening_roll: openingRoll,
  shake: turn,
  bidding: turn,
  poker_turn: turn,
  challenge: (view) => (view.game.challenge.open ? openCups(view.game) : countdown(view)),
  verdict,
  end,
};

/** In the demo every move goes through the pins. What needs a look at the dice, or a ruling, is still done by touch. */
const suitsDemoPad = ({ phase, game }) =>
  !(phase === "end" || phase === "verdict" || game.fourth_roll || game.challenge?.open);

export function dock(view) {
  const { game, phase } = view;
  if (!table.me.paired) {
    const bidding = game.game === "bid" && !game.rules.spoken && (phase === "shake" || phase === "bidding");
    return html`
      ${when(bidding, () => html`<div class="legend">${bidKeys(game, false)}</div>`)}
      ${ownCode()}
    `;
  }
  if (game.stalling.length && (game.challenge?.next ?? null) === null) return waitingForPhones(view);
  return view.table.demo && suitsDemoPad(view) ? demoDock(view) : BY_PHASE[phase](view);
}
