// Correcting an opened cup: one tap on the die, one on its true face.
import { sendOnce } from "../common/actions.js";
import { button } from "../common/controls.js";
import { html, named, namesAt, when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { isReal, namesOf } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { table } from "../common/table.js";
import { picture } from "./doubts.js";
import { diceEditor } from "./open-cups.js";
import { mendingTaps } from "./photo/mend.js";

// Seats may have been swapped since the verdict.
const namesNow = (game) => (game.challenge ? namesOf(game) : game.verdict.players);

/** With no `seat`, the dice that were shown together. */
function correctable(seat) {
  const { game } = table.view;
  if (seat === undefined) return table.me.paired && game?.can.correct_all && (game.challenge ?? game.verdict).together;
  if (!table.me.paired || !game?.can.correct.includes(seat)) return null;
  return (game.challenge ?? game.verdict).cups.find((cup) => cup.seat === seat);
}

/** For a cup that was put on the pod out of order. It can go only to a real cup's seat with as many dice. */
function wrongCup(game, { seat, dice }) {
  const opened = (game.challenge ?? game.verdict).cups;
  const diceOf = (other) => opened.find((cup) => cup.seat === other)?.dice.length ?? game.seats[other].dice;
  const inRound = (other) => game.can.reread.includes(other) || game.challenge?.waiting.includes(other);
  const owners = [...game.seats.keys()].filter(
    (other) => other !== seat && inRound(other) && isReal(game.seats[other]) && diceOf(other) === dice.length,
  );
  const remedy = (words, action) =>
    button(html`<span>${words}</span>`, () => {
      sendOnce(action);
      closeSheet();
    });
  const whose = (name) => (name === "You" ? _("It is yours") : markup("It is {name}'s", { name: named(name) }));
  const give = (to) => remedy(whose(namesNow(game)[to]), { do: "move_cup", seat, to });
  return html`
    <section>
      <h3>${_("The wrong cup?")}</h3>
      <div class="row wraps">${remedy(_("Read it again"), { do: "reread", seat })} ${owners.map(give)}</div>
    </section>
  `;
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
    const { game } = table.view;
    const question = html`<p>${_("What does the marked die really show?")}</p>`;
    return html`
      <div class="correction">
        ${picture(cup.picture, _("The camera's picture of the cup"))}
        <div>
          <h3>${namesAt(namesNow(game), cup.seats ?? [seat])}</h3>
          ${diceEditor({ dice: cup.dice, ...selected, onPlace, onFace, question })}
        </div>
      </div>
      ${when(game.can.reread.includes(seat), () => wrongCup(game, cup))}
    `;
  });
}

export const correctingHint = (game) =>
  when(
    game.can.correct.length || game.can.correct_all || game.photo,
    () =>
      html`<p class="aside">${game.can.reread.length ? _("Is a die or a cup wrong? Tap it.") : _("Is a die wrong? Tap it.")}</p>`,
  );

const correctorFor = (seat) => (correctable(seat) ? openCorrection : null);

/** What a tap on an opened die does, or null: in a seat's cup, among those shown together, and on the photograph. */
export const correctors = {
  cup: correctorFor,
  together: correctorFor,
  photo: () => mendingTaps(table.view.game.photo).onDie,
};
