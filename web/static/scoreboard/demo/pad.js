// The kit's keypad, on the screen. Each key says what it would do now.
import { html, nothing, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { isPerson } from "../../common/seats.js";
import { bidText, FACES } from "../../common/words.js";
import { keyName } from "../keypad.js";
import { demoCup } from "./cup.js";
import { pad, press, release, tap } from "./pins.js";

const isOurTurn = ({ game, phase }) =>
  ["shake", "bidding", "poker_turn"].includes(phase) && game.on_turn !== null && isPerson(game.seats[game.on_turn]);

/** What the keys would do, by key. The table's own list comes first while something is being typed. */
function meanings(view) {
  const { game, keypad } = view;
  if (keypad) return Object.fromEntries(keypad.options.map(({ key, label }) => [key, label]));
  if (game.challenge) return { ok: "open" };
  if (!isOurTurn(view) || game.rules.spoken) return {};
  if (game.game === "poker") return game.rules.ante ? { plus: "raise", minus: "raise" } : {};
  const bids = FACES.filter((face) => game.lowest[face - 1]).map((face) => [
    face,
    bidText(game.lowest[face - 1], face),
  ]);
  return { ...Object.fromEntries(bids), plus: "count", minus: "count" };
}

function advice(view) {
  const { game, phase } = view;
  if (phase === "opening_roll") return "Everybody rolls one die, to see who opens.";
  if (game.challenge) return "OK opens the cups. Undo takes it back.";
  if (game.rules.spoken) return "Bid aloud. At a challenge press Liar, and type the last bid.";
  if (!isOurTurn(view)) return "The others are playing.";
  if (game.game === "bid") return "Your turn: press a face to bid it, or count then face, as in 4\u00a05.";
  if (!game.rolls) return game.claims.length ? "Your turn: roll to beat it, or call Liar." : "Your turn: roll.";
  return "Type the dice that you claim, true or not, as in 4\u00a04\u00a04. Then OK.";
}

/** Whether a person could use a key now. One that they could not is greyed, but still closes its pin. */
function isUseful(view, key) {
  const { game, keypad, phase } = view;
  const anyPerson = (seats) => seats.some((seat) => isPerson(game.seats[seat]));
  if (game.rules.spoken || keypad?.menu || key === "ok") return true;
  if (key === "liar1") return anyPerson(game.can.liar);
  if (key === "spot_on") return game.game === "bid" ? anyPerson(game.can.spot_on) : isOurTurn(view) && game.can.fold;
  return isOurTurn(view) || phase === "challenge" || key === "undo";
}

function padKey(key, cap, meaning, look) {
  function down(event) {
    // Focus stays off the key, so that Enter goes on meaning OK.
    event.preventDefault();
    press(key);
  }
  return html`
    <button
      class="key ${look} ${pad.down === key ? "down" : ""}"
      data-key=${key}
      aria-label=${FACES.includes(Number(key)) ? `Key ${key} ${meaning ?? ""}`.trim() : nothing}
      @pointerdown=${down}
      @mousedown=${(event) => event.preventDefault()}
      @pointerup=${release}
      @pointerleave=${() => pad.down === key && release()}
      @contextmenu=${(event) => event.preventDefault()}
      @click=${(event) => event.detail === 0 && tap(key)}
    >
      ${cap}
      ${when(meaning, () => html`<small class="name">${meaning}</small>`)}
    </button>
  `;
}

export function demoDock(view) {
  const meaning = meanings(view);
  const keyOf = (key, cap, look = "") => padKey(key, cap, meaning[key], isUseful(view, key) ? look : `${look} idle`);
  const face = (number) => keyOf(`${number}`, die(number));
  const word = (key, look) => keyOf(key, keyName(key), look);
  return html`
    <div class="demo">
      ${demoCup(view)}
      <p class="advice ${isOurTurn(view) ? "ours" : ""}">${advice(view)}</p>
      <div class="keypad" role="group" aria-label="Keypad">
        ${[1, 2, 3].map(face)} ${word("plus", "sign")} ${word("undo")}
        ${[4, 5, 6].map(face)} ${word("minus", "sign")} ${word("ok", "primary")}
        ${keyOf("spot_on", view.game.game === "bid" ? "Spot on" : "Fold", "wide")} ${keyOf("liar1", "Liar!", "liar")}
      </div>
      <p class="aside shortcuts">
        Or type digits, <kbd>Enter</kbd> for OK, <kbd>L</kbd> for Liar, <kbd>P</kbd> to peek. Hold OK for a menu.
      </p>
    </div>
  `;
}
