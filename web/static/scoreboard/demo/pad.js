// The kit's keypad, on the screen. Each key says what it would do now.
import { gameOf } from "../../common/games.js";
import { html, nothing, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { isPerson } from "../../common/seats.js";
import { _, markup } from "../../common/sentences.js";
import { FACES, shoutLabel } from "../../common/words.js";
import { keyName } from "../keypad.js";
import { held, press, release, tap } from "../presses.js";
import { isAtTheTop } from "../turn.js";
import { demoCup } from "./cup.js";

const SHORTCUTS = { ok: html`<kbd>${_("Enter")}</kbd>`, liar: html`<kbd>L</kbd>`, peek: html`<kbd>P</kbd>` };

const isOurTurn = ({ game, phase }) =>
  ["shake", "bidding", "poker_turn"].includes(phase) && game.on_turn !== null && isPerson(game.seats[game.on_turn]);

/** What the keys would do, by key. The table's own list comes first while something is being typed. */
function meanings(view) {
  const { game, keypad } = view;
  if (keypad) return Object.fromEntries(keypad.options.map(({ key, label }) => [key, label]));
  if (game.challenge) return { ok: _("open") };
  if (!isOurTurn(view)) return {};
  return gameOf(game).demo.keys(game);
}

function advice(view) {
  const { game, phase } = view;
  const shout = game.shouts.liar;
  if (phase === "opening_roll") return _("Everybody rolls one die, to see who opens.");
  if (game.challenge) return _("OK opens the cups. Undo takes it back.");
  if (!isOurTurn(view)) return _("The others are playing.");
  if (isAtTheTop(game) && !game.rolls) return _("Your turn: nothing is higher, so call {shout}.", { shout });
  return gameOf(game).demo.advice(game);
}

/** Whether a person could use a key now. One that they could not is greyed, but still closes its pin. */
function isUseful(view, key) {
  const { game, keypad, phase } = view;
  const anyPerson = (seats) => seats.some((seat) => isPerson(game.seats[seat]));
  if (keypad?.menu || key === "ok") return true;
  if (key === "liar1") return anyPerson(game.can.liar) || game.can.lift;
  if (key === "spot_on") return anyPerson(game.can.spot_on) || game.can.fold;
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
      class="key ${look} ${held.key === key ? "down" : ""}"
      data-key=${key}
      data-held
      aria-label=${FACES.includes(Number(key)) ? _("Key {key} {meaning}", { key, meaning }).trim() : nothing}
      @pointerdown=${down}
      @mousedown=${(event) => event.preventDefault()}
      @pointerup=${release}
      @pointerleave=${() => held.key === key && release()}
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
      <div class="keypad" role="group" aria-label=${_("Keypad")}>
        ${[1, 2, 3].map(face)} ${word("plus", "sign")} ${word("undo")}
        ${[4, 5, 6].map(face)} ${word("minus", "sign")} ${word("ok", "primary")}
        ${keyOf("spot_on", gameOf(view.game).demo.spotOnKey ?? shoutLabel(view.game, "spot_on"), "wide")} ${keyOf("liar1", shoutLabel(view.game, "liar"), "liar")}
      </div>
      <p class="aside shortcuts">
        ${markup("Or type digits, {ok} for OK, {liar} to challenge, {peek} to peek. Hold OK for a menu.", SHORTCUTS)}
      </p>
    </div>
  `;
}
