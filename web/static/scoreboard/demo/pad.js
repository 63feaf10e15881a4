// The kit's keypad, on the screen. Each key says what it would do now.
import { prevent } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, nothing, when } from "../../common/html.js";
import { die } from "../../common/pieces.js";
import { isPerson, playerAt } from "../../common/seats.js";
import { _, markup } from "../../common/sentences.js";
import { isAt } from "../../common/steps.js";
import { FACES, shoutLabel } from "../../common/words.js";
import { keyName } from "../keypad.js";
import { held, press, release, tap } from "../presses.js";
import { isAtTheTop } from "../turn.js";
import { demoCup } from "./cup.js";

const SHORTCUTS = { ok: html`<kbd>${_("Enter")}</kbd>`, liar: html`<kbd>L</kbd>`, peek: html`<kbd>P</kbd>` };

/** @param {Playing} view */
const isOurTurn = (view) => isAt(view, "turn", "shout") && isPerson(playerAt(view.game));

/**
 * What the keys would do, by key. The table's own list comes first while something is being typed.
 * @param {Playing} view @returns {Record<string, string>}
 */
function meanings(view) {
  const { game, keypad } = view;
  if (keypad) return Object.fromEntries(keypad.options.map(({ key, label }) => [key, label]));
  if (isAt(view, "countdown")) return { ok: _("open") };
  if (!isOurTurn(view)) return {};
  return gameOf(game).demo.keys(game);
}

/** @param {Playing} view */
function advice(view) {
  const { game } = view;
  const shout = game.shouts.liar;
  if (isAt(view, "opening_roll")) return _("Everybody rolls one die, to see who opens.");
  if (isAt(view, "countdown")) return _("OK opens the cups. Undo takes it back.");
  if (!isOurTurn(view)) return _("The others are playing.");
  if (isAtTheTop(game) && !game.rolls) return _("Your turn: nothing is higher, so call {shout}.", { shout });
  return gameOf(game).demo.advice(game);
}

/**
 * Whether a person could use a key now. One that they could not is greyed, but still closes its pin.
 * @param {Playing} view @param {string} key
 */
function isUseful(view, key) {
  const { game, keypad } = view;
  /** @param {number[]} seats */
  const anyPerson = (seats) => game.claims.length > 0 && seats.some((seat) => isPerson(game.seats[seat]));
  if (keypad?.menu || key === "ok") return true;
  if (key === "liar1") return anyPerson(game.can.shout.liar) || game.can.lift;
  if (key === "spot_on") return anyPerson(game.can.shout.spot_on) || game.can.fold;
  return isOurTurn(view) || isAt(view, "countdown") || key === "undo";
}

/** @param {string} key @param {Html} cap @param {string | undefined} meaning @param {string} look */
function padKey(key, cap, meaning, look) {
  /** @param {Event} event */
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
      @mousedown=${prevent}
      @pointerup=${release}
      @pointerleave=${() => held.key === key && release()}
      @contextmenu=${prevent}
      @click=${(/** @type {MouseEvent} */ event) => event.detail === 0 && tap(key)}
    >
      ${cap}
      ${when(meaning, () => html`<small class="name">${meaning}</small>`)}
    </button>
  `;
}

/** @param {Playing} view */
export function demoDock(view) {
  const meaning = meanings(view);
  /** @param {string} key @param {Html} cap */
  const keyOf = (key, cap, look = "") => padKey(key, cap, meaning[key], isUseful(view, key) ? look : `${look} idle`);
  /** @param {number} number */
  const face = (number) => keyOf(`${number}`, die(number));
  /** @param {string} key @param {string} look */
  const word = (key, look) => keyOf(key, keyName(key), look);
  return html`
    <div class="demo">
      ${demoCup(view)}
      <p class="advice ${isOurTurn(view) ? "ours" : ""}">${advice(view)}</p>
      <div class="keypad" role="group" aria-label=${_("Keypad")}>
        ${[1, 2, 3].map(face)} ${word("plus", "sign")} ${word("undo", "")}
        ${[4, 5, 6].map(face)} ${word("minus", "sign")} ${word("ok", "primary")}
        ${keyOf("spot_on", gameOf(view.game).demo.spotOnKey ?? shoutLabel(view.game, "spot_on"), "wide")} ${keyOf("liar1", shoutLabel(view.game, "liar"), "liar")}
      </div>
      <p class="aside shortcuts">
        ${markup("Or type digits, {ok} for OK, {liar} to challenge, {peek} to peek. Hold OK for a menu.", SHORTCUTS)}
      </p>
    </div>
  `;
}
