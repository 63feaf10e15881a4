// The controls while the table waits for phones, in case one of them never answers.
import { askFirst } from "../common/confirm.js";
import { button } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { joinCard } from "./setup/notes.js";

export const askToLeave = (seat, name) =>
  askFirst("Leave the game?", html`${named(name)} will be out.`, { do: "leave", seat });

export const askToFree = (seat, name) =>
  askFirst("Free this seat?", html`Any phone can then sit down as ${named(name)}.`, { do: "release", seat });

function remedies(game, seat) {
  const { name, taken } = game.seats[seat];
  return html`
    <div class="row" role="group" aria-label="${name} is not answering">
      ${button(html`${named(name)} <span>has gone</span>`, () => askToLeave(seat, name))}
      ${when(taken, () => button("New phone", () => askToFree(seat, name)))}
    </div>
  `;
}

/** One phone at a time, since putting it out deals the round again. */
export function waitingForPhones(view) {
  const { game } = view;
  const empty = game.stalling.find((seat) => !game.seats[seat].taken);
  return html`
    <div class="waiting ${empty === undefined ? "belated" : ""}">
      ${when(empty !== undefined, () => joinCard(view))} ${remedies(game, empty ?? game.stalling[0])}
    </div>
  `;
}
