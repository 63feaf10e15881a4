// One die each, to see who opens.
import { move } from "../common/actions.js";
import { faceKeys } from "../common/controls.js";
import { html, named } from "../common/html.js";
import { _, markup } from "../common/sentences.js";
import { byline, unrolledHero } from "../common/standing.js";
import { photoOffer } from "./reveal/dock.js";
import { undoButton } from "./turn.js";

/** @param {At<"opening_roll">} view */
export const openingRollStage = ({ step }) => html`
  ${byline(step.tie ? _("A tie: the highest roll again") : _("Roll one die each: the highest opens"))}
  ${unrolledHero(_("The opening roll"))}
`;

/** @param {At<"opening_roll">} view */
export function openingRollDock(view) {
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
