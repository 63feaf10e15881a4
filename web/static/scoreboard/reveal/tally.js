// Dice first: for each face, how many dice would count. The table knows its own bid, and names the loser.
import { askToVoid } from "../../common/confirm.js";
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html } from "../../common/html.js";
import { countedFigure } from "../../common/photo/markings.js";
import { retakeButton } from "../../common/photo/taking.js";
import { die } from "../../common/pieces.js";
import { change, draft } from "../../common/redraw.js";
import { namesOf } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { FACES } from "../../common/words.js";
import { amendButton, nameKeys, openAmendment } from "./amend.js";
import { correctors } from "./editor.js";
import { nameTheLoser } from "./own-word.js";
import { cups } from "./stage.js";

const ringedFace = draft(() => ({ face: 0 }));

/** @param {At<"tally">} view */
export function tallyStage({ game }) {
  const ringed = ringedFace();
  const { tally } = gameOf(game);
  /** @param {number} value @returns {Mark} */
  const markOf = (value) => (ringed.face ? tally.mark(game, ringed.face, value) : "miss");
  /** @param {number} count @param {number} place */
  const key = (count, place, face = FACES[place]) => html`
    <button aria-pressed=${face === ringed.face} aria-label=${tally.text(game, face)} @click=${() => change(ringed, { face: face === ringed.face ? 0 : face })}>
      <b>${count}</b> ${die(face, face === ringed.face ? "match" : "")} ${tally.aside(game, face)}
    </button>
  `;
  const photo = game.photo?.settled && {
    ...game.photo,
    dice: game.photo.dice.map((each) => ({ ...each, mark: markOf(each.value) })),
  };
  const dice = photo
    ? countedFigure(photo, { numbered: true, onDie: correctors.photo(photo) })
    : cups(game, (each) => ({ ...each, marks: ringed.face ? each.dice.map(markOf) : [] }));
  return html`
    <div class="reveal counting-faces">
      <div class="face-tally" role="group" aria-label=${_("The dice that count for each face")}>${game.tally.map((count, place) => key(count, place))}</div>
      <p class="aside">${tally.note(game)} ${_("Tap a face to ring its dice.")}</p>
      ${dice}
    </div>
  `;
}

/** @param {GameView} game */
export const loserKeys = (game) => html`
  <h2>${_("Who lost?")}</h2>
  ${nameKeys(namesOf(game), game.can.lost, (seat) => nameTheLoser(game, seat))}
`;

/** A face that is ringed is half of a bid, so the rest is at hand. @param {At<"tally">} view */
export function tallyDock({ game }) {
  const { face } = ringedFace();
  /** @param {string} bid */
  const nameOf = (bid) => _("The bid was {bid}", { bid });
  const rest = () => html`
    <p class="aside">${_("Or let the table rule: how many {faces} were bid?", { faces: gameOf(game).tally.faces(game, face) })}</p>
    ${gameOf(game).claimPad({ game, key: null, face, nameOf, onClaim: (claim) => openAmendment(game, claim) })}
  `;
  const others = () =>
    html`<div class="row instead">${retakeButton(game)} ${amendButton(game.can, game.challenge)} ${button(_("Void"), askToVoid)}</div>`;
  return [loserKeys(game), face ? rest() : others()];
}
