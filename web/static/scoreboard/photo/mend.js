// Putting a photograph right: one tap on a die, or on a place where one was missed, and one on what is true of it.
import { sendOnce } from "../../common/actions.js";
import { button, faceKeys } from "../../common/controls.js";
import { html, nothing, svg, when } from "../../common/html.js";
import { diceOf, figure } from "../../common/photo/figure.js";
import { boxAround } from "../../common/photo/geometry.js";
import { kept, readFigure, readMarking } from "../../common/photo/markings.js";
import { change } from "../../common/redraw.js";
import { _, ngettext } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { changed, editsFor, usualSize, vouched } from "./edits.js";

export const mend = (photo, edits, more = {}) => sendOnce({ do: "mend", photo: photo.id, edits, ...more });

/** The photograph close up, with a ring round `spot`: a die, or a bare place. */
export function closeUp(photo, spot, { margin = 2.6, ...taps } = {}) {
  const size = spot.size ?? usualSize(photo);
  function marking(die) {
    const { look, says } = readMarking(die);
    return { says, look: die.place === spot.place ? "chosen" : look === "doubted" ? "unsure" : look };
  }
  const bare = svg`<circle class="bare" cx=${spot.x} cy=${spot.y} r=${0.75 * size} />`;
  return figure(photo, {
    marking,
    look: "close",
    label: _("The die, close up"),
    box: boxAround([{ ...spot, size }], margin),
    extra: spot.place === undefined ? bare : nothing,
    ...taps,
  });
}

export const valueKeys = (onFace) => faceKeys((face) => _("It is a {face}", { face }), onFace);

function leaving(photo, die, apply) {
  const alike = diceOf(photo).filter((other) => other.group === die.group && other.out === die.out);
  const set = (label, dice) =>
    button(label, () =>
      apply(
        changed(
          photo.dice,
          dice.map((each) => each.place),
          { out: !die.out },
        ),
      ),
    );
  const all = die.out
    ? ngettext("Count this {count} die", "Count all {count} here", alike.length)
    : ngettext("Leave out this {count} die", "Leave out all {count} here", alike.length);
  return html`
    <div class="row wraps">
      ${set(die.out ? _("Count it") : _("Leave it out"), [die])} ${when(alike.length > 1, () => set(all, alike))}
    </div>
  `;
}

function editor(photo, spot, taps, apply) {
  const die = diceOf(photo)[spot.place];
  const added = (value) => ({
    x: spot.x,
    y: spot.y,
    size: usualSize(photo),
    group: -photo.dice.length,
    ...vouched(value),
  });
  const onFace = (face) => apply(die ? changed(photo.dice, [die.place], vouched(face)) : [...photo.dice, added(face)]);
  const question = die
    ? _("Read as: {reading}. What does it show?", { reading: readMarking(die).says })
    : _("Was a die missed here? What does it show?");
  return html`
    <div class="correction">
      ${closeUp(photo, die ?? spot, taps)}
      <div>
        <p>${question}</p>
        ${valueKeys(onFace)} ${when(die, () => leaving(photo, die, apply))}
        <p class="aside">${_("Not the one that you meant? Tap that one in the close-up.")}</p>
      </div>
    </div>
  `;
}

/** A verdict stands on the right number of dice, so a die that is left out of one waits here for its replacement. */
function unbalanced(photo, taps) {
  const surplus = kept(photo.dice).length - photo.expected;
  const need =
    surplus > 0
      ? ngettext("Now tap {count} die to leave out.", "Now tap {count} dice to leave out.", surplus)
      : ngettext("Now tap {count} die to count instead.", "Now tap {count} dice to count instead.", -surplus);
  return html`
    <p class="need" role="status">${need} <small>${_("Until then, the verdict stays as it is.")}</small></p>
    ${readFigure(photo, taps)}
  `;
}

const inside = ({ x, y }, { width, height }) => x >= 0 && y >= 0 && x < width && y < height;

function openMending(first) {
  const { id } = table.view.game.photo;
  const mending = { spot: first, dice: null };
  openSheet(first.place === undefined ? _("Add a die") : _("Correct a die"), () => {
    const photo = table.view.game?.photo;
    if (!table.me.paired || photo?.id !== id) return null;
    function apply(dice) {
      if (photo.settled && kept(dice).length !== photo.expected) return change(mending, { dice, spot: null });
      const edits = editsFor(photo, dice);
      if (edits.length) mend(photo, edits);
      closeSheet();
    }
    const choose = (spot) => inside(spot, photo) && change(mending, { spot });
    const taps = { onDie: choose, onBare: choose };
    const shown = { ...photo, dice: mending.dice ?? photo.dice };
    return mending.spot ? editor(shown, mending.spot, taps, apply) : unbalanced(shown, taps);
  });
}

/** What taps on the table's photograph do on this screen. */
export function mendingTaps(photo) {
  if (!table.me.paired) return {};
  const isShort = kept(photo.dice).length < photo.expected;
  return { onDie: openMending, onBare: isShort ? openMending : null };
}
