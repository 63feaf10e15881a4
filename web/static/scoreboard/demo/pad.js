// The kit's keypad, on the screen. Each key says what it would do now.
import { html, nothing, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { playsAtTable } from "../../common/seats.js";
import { bidText, FACES } from "../../common/words.js";
import { keyName } from "../keypad.js";
import { demoCup } from "./cup.js";
import { pad, press, release, tap } from "./pins.js";

const isOurTurn = ({ game, phase }) =>
  ["shake", "bidding", "poker_turn"].includes(phase) && game.on_turn !== null && playsAtTable(game.seats[game.on_turn]);

/** What the keys would do, by key. The table's own list comes first while something is being typed. */
function meanings(view) {
  const { game, phase, keypad } = view;
  if (keypad) return Object.fromEntries(keypad.options.map(({ key, label }) => [key, label]));
  if (phase === "verdict") return { ok: "go on" };
  if (game.challenge?.open) return game.can.counted ? { plus: "true", minus: "false" } : {};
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
  if (phase === "verdict") return "Press OK to go on. If a die is wrong, tap it.";
  if (game.challenge)
    return game.challenge.open ? "The camera is reading the cups." : "OK opens the cups. Undo takes it back.";
  if (game.rules.spoken) return "Bid aloud. At a challenge press Liar, and type the last bid.";
  if (!isOurTurn(view)) return "The others are playing.";
  const doubt = game.claims.length ? " Or call Liar." : "";
  if (game.game === "poker") return `Roll, type the dice that you claim, as in 4 4 4, then OK.${doubt}`;
  return `Your turn: press a face to bid it, or count then face, as in 4 5.${doubt}`;
}

function padKey(key, cap, meaning, look = "") {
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
  const face = (number) => padKey(`${number}`, die(number), meaning[number]);
  const word = (key, look) => padKey(key, keyName(key), meaning[key], look);
  return html`
    ${demoCup(view)}
    <p class="advice ${isOurTurn(view) ? "ours" : ""}">${advice(view)}</p>
    <div class="keypad" role="group" aria-label="Keypad">
      ${[1, 2, 3].map(face)} ${word("plus", "sign")} ${word("undo")} ${[4, 5, 6].map(face)} ${word("minus", "sign")}
      ${word("ok", "primary")}
      ${padKey("spot_on", view.game.game === "bid" ? "Spot on" : "Fold", meaning.spot_on, "wide")}
      ${padKey("liar1", "Liar!", null, "liar")}
    </div>
    <p class="aside shortcuts">
      Keyboard:
      <kbd>1</kbd>
      to
      <kbd>6</kbd>
      <kbd>+</kbd>
      <kbd>−</kbd>
      <kbd>Enter</kbd>
      <kbd>L</kbd>
      iar
      <kbd>U</kbd>
      ndo
      <kbd>P</kbd>
      eek. Hold OK for the menu.
    </p>
  `;
}
