// The touch controls for a player's turn.
import { move, sendOnce } from "../common/actions.js";
import { bidPad } from "../common/bid-pad.js";
import { button, stepper } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { change, draft } from "../common/redraw.js";
import { isPerson } from "../common/seats.js";
import { claimWord } from "../common/words.js";
import { callPad } from "./call-pad.js";
import { shoutButtons, shoutQuestion } from "./shout.js";

export const undoButton = (game) =>
  button(html`${icon("undo")} Undo`, () => move({ do: "undo" }), { enabled: game.can.undo });

const isOurs = (game) => game.on_turn !== null && isPerson(game.seats[game.on_turn]);

// A roll changes the view's turn, but not what the caller has half entered.
const turnKey = (game) => JSON.stringify([game.id, game.round, game.on_turn, game.claims.at(-1)]);

/** The face keys alone, which also tell a watcher what the keypad's would bid. */
export const bidKeys = (game, enabled) =>
  bidPad({
    key: turnKey(game),
    lowest: game.lowest,
    total: game.total,
    enabled,
    onBid: (count, face) => move({ do: "bid", seat: game.on_turn, count, face }),
  });

export const fourthRoll = (game) => html`
  <h2>The camera saw a fourth roll</h2>
  <p class="aside">Three are allowed. A nudged die can look like a roll, so the table decides.</p>
  <div class="row">
    ${button("Let it pass", () => sendOnce({ do: "dismiss" }), { look: "primary" })}
    ${button("Void the round", () => move({ do: "void" }), { enabled: game.can.void })}
  </div>
`;

function pokerKeys(game) {
  const seat = game.on_turn;
  const ours = isOurs(game);
  const bet = draft("raise", turnKey(game), { raise: 0 });
  const onCall = ({ hand, faces }) => move({ do: "call", seat, hand, faces, raise: bet.raise });
  const action = (name, label) => button(label, () => move({ do: name, seat }), { enabled: ours && game.can[name] });
  const raise = () =>
    stepper({
      name: "Raise",
      shown: html`<small>Raise</small> ${bet.raise}`,
      value: bet.raise,
      least: 0,
      most: ours ? game.most_raise : 0,
      onChange: (to) => change(bet, { raise: to }),
    });
  return html`
    <div class="row">
      ${action("roll", game.rolls ? "Roll again" : "Roll")}
      ${when(game.rules.ante, () => html`${action("fold", "Fold")} ${raise()}`)}
    </div>
    ${callPad({ key: turnKey(game), lowest: game.lowest, enabled: ours && game.can.claim, onCall })}
  `;
}

function claimKeys(game) {
  if (game.rules.spoken) {
    return html`
      <h2>Make your bids aloud</h2>
      <p class="aside">At a challenge, tap Liar and enter only the last one.</p>
    `;
  }
  const keys = game.game === "bid" ? bidKeys(game, isOurs(game) && game.can.claim) : pokerKeys(game);
  const name = game.seats[game.on_turn]?.name;
  return html`
    <h2 class="whose">
      ${
        name
          ? html`
              ${named(name)}
              <span>to ${claimWord(game.game)}</span>
            `
          : "Dealing…"
      }
    </h2>
    ${keys}
  `;
}

export const turnControls = (game) =>
  shoutQuestion(game) ??
  html`
    ${claimKeys(game)}
    <div class="row last">${undoButton(game)} ${shoutButtons(game)}</div>
  `;
