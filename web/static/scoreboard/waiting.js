// The controls while the table waits for phones, in case one of them never answers.
import { askFirst, askToLeave } from "../common/confirm.js";
import { button } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { _, markup } from "../common/sentences.js";
import { joinCard } from "./setup/notes.js";

/** @param {number} seat @param {string} name */
export const askToPutOut = (seat, name) => askToLeave(seat, markup("{name} will be out.", { name: named(name) }));

/** @param {number} seat @param {string} name */
export const askToFree = (seat, name) =>
  askFirst(_("Free this seat?"), markup("Any phone can then sit down as {name}.", { name: named(name) }), {
    do: "release",
    seat,
  });

/** @param {GameView} game @param {number} seat */
function remedies(game, seat) {
  const { name, taken } = game.seats[seat];
  return html`
    <div class="row" role="group" aria-label=${_("{name} is not answering", { name })}>
      ${button(markup("{name} has gone", { name: named(name) }), () => askToPutOut(seat, name))}
      ${when(taken, () => button(_("New phone"), () => askToFree(seat, name)))}
    </div>
  `;
}

/** One phone at a time, since putting it out deals the round again. @param {Playing} view */
export function waitingForPhones(view) {
  const { game } = view;
  const empty = game.stalling.find((seat) => !game.seats[seat].taken);
  return html`
    <div class="waiting ${empty === undefined ? "belated" : ""}">
      ${when(empty !== undefined, () => joinCard(view))} ${remedies(game, empty ?? game.stalling[0])}
    </div>
  `;
}
