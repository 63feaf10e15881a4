// Correcting an opened cup: one tap on the die, one on its true face.
import { sendOnce } from "../common/actions.js";
import { html, namesAt, when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { namesOf } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { table } from "../common/table.js";
import { picture } from "./doubts.js";
import { diceEditor } from "./open-cups.js";
import { mendingTaps } from "./photo/mend.js";

/** With no `seat`, the dice that were shown together. */
function correctable(seat) {
  const { game } = table.view;
  if (seat === undefined) return table.me.paired && game?.can.correct_all && (game.challenge ?? game.verdict).together;
  if (!table.me.paired || !game?.can.correct.includes(seat)) return null;
  return (game.challenge ?? game.verdict).cups.find((cup) => cup.seat === seat);
}

function openCorrection(seat, place) {
  const selected = { place };
  openSheet(_("Correct a die"), () => {
    const cup = correctable(seat);
    if (!cup) return null;
    function onFace(face) {
      const dice = cup.dice.map((was, at) => (at === selected.place ? face : was));
      if (face !== cup.dice[selected.place]) sendOnce({ do: cup.seats ? "correct_all" : "correct", seat, dice });
      closeSheet();
    }
    const onPlace = (at) => change(selected, { place: at });
    // Seats may have been swapped since the verdict.
    const { game } = table.view;
    const names = game.challenge ? namesOf(game) : game.verdict.players;
    const question = html`<p>${_("What does the marked die really show?")}</p>`;
    return html`
      <div class="correction">
        ${picture(cup.picture, _("The camera's picture of the cup"))}
        <div>
          <h3>${namesAt(names, cup.seats ?? [seat])}</h3>
          ${diceEditor({ dice: cup.dice, ...selected, onPlace, onFace, question })}
        </div>
      </div>
    `;
  });
}

export const correctingHint = (game) =>
  when(
    game.can.correct.length || game.can.correct_all || game.photo,
    () => html`<p class="aside">${_("Is a die wrong? Tap it.")}</p>`,
  );

const correctorFor = (seat) => (correctable(seat) ? openCorrection : null);

/** What a tap on an opened die does, or null: in a seat's cup, among those shown together, and on the photograph. */
export const correctors = {
  cup: correctorFor,
  together: correctorFor,
  photo: () => mendingTaps(table.view.game.photo).onDie,
};
