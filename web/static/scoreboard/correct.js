// Correcting an opened cup: one tap on the die, one on its true face.
import { sendOnce } from "../common/actions.js";
import { html, named, when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { table } from "../common/table.js";
import { picture } from "./doubts.js";
import { diceEditor } from "./open-cups.js";

function correctable(seat) {
  const { game } = table.view;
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
      if (face !== cup.dice[selected.place]) sendOnce({ do: "correct", seat, dice });
      closeSheet();
    }
    const onPlace = (at) => change(selected, { place: at });
    // Seats may have been swapped since the verdict.
    const { game } = table.view;
    const name = game.challenge ? game.seats[seat].name : game.verdict.players[seat];
    const question = html`<p>${_("What does the marked die really show?")}</p>`;
    return html`
      <div class="correction">
        ${picture(cup.picture, _("The camera's picture of the cup"))}
        <div>
          <h3>${named(name)}</h3>
          ${diceEditor({ dice: cup.dice, ...selected, onPlace, onFace, question })}
        </div>
      </div>
    `;
  });
}

export const correctingHint = (game) =>
  when(game.can.correct.length, () => html`<p class="aside">${_("Is a die wrong? Tap it.")}</p>`);

/** What a tap on one of this seat's opened dice does, or null. */
export const correctorFor = (seat) => (correctable(seat) ? openCorrection : null);
