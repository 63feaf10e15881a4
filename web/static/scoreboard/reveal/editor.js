// Putting any die right: one tap on it, or on a place where one was missed, and one on what is true of it.
import { sendOnce } from "../../common/actions.js";
import { sendAndClose } from "../../common/confirm.js";
import { button, faceKeys } from "../../common/controls.js";
import { html, named, namesAt, nothing, svg, when } from "../../common/html.js";
import { cupPicture } from "../../common/opened.js";
import { diceOf, figure } from "../../common/photo/figure.js";
import { boxAround } from "../../common/photo/geometry.js";
import { kept, readFigure, readMarking } from "../../common/photo/markings.js";
import { die } from "../../common/pieces.js";
import { change } from "../../common/redraw.js";
import { isReal, namesOf } from "../../common/seats.js";
import { _, markup, ngettext } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

/** @typedef {{ die?: number } & Partial<PhotoDieView>} Edit @param {OnNumber} onFace */
export const valueKeys = (onFace) => faceKeys((face) => _("It is a {face}", { face }), onFace);

/** @param {number} number @param {number | null} face */
const dieName = (number, face) =>
  face ? _("Die {number}: {face}", { number, face }) : _("Die {number}: blank", { number });

/**
 * A row of dice, of which the one at `place` is selected.
 * @param {(number | null)[]} dice @param {number} place @param {OnNumber} onPlace
 */
export const slots = (dice, place, onPlace) => html`
  <div class="slots">
    ${dice.map((face, at) => html`<button aria-label=${dieName(at + 1, face)} aria-pressed=${at === place} @click=${() => onPlace(at)}>${die(face)}</button>`)}
  </div>
`;

/** @param {PhotoView} photo */
const usualSize = ({ dice, width }) =>
  dice.map(({ size }) => size).sort((a, b) => a - b)[dice.length >> 1] ?? width / 40;

/**
 * The photograph close up, with a ring round `spot`: a die, or a bare place.
 * @param {PhotoView} photo @param {Spot} spot @param {{ margin?: number } & PhotoTaps} [options]
 */
export function closeUp(photo, spot, { margin = 2.6, ...taps } = {}) {
  const size = spot.size ?? usualSize(photo);
  /** @param {PlacedDie} each */
  function marking(each) {
    const { look, says } = readMarking(each);
    return { says, look: each.place === spot.place ? "chosen" : look === "doubted" ? "unsure" : look };
  }
  const extra =
    spot.place === undefined ? svg`<circle class="bare" cx=${spot.x} cy=${spot.y} r=${0.75 * size} />` : nothing;
  const box = boxAround([{ ...spot, size }], margin);
  return figure(photo, { marking, look: "close", label: _("The die, close up"), box, extra, ...taps });
}

/** The photograph as it will be after these edits. @param {PhotoView} photo @param {Edit[]} edits */
function edited(photo, edits) {
  const dice = [...photo.dice];
  for (const { die: place = dice.length, ...fields } of edits) {
    const added = { size: usualSize(photo), group: -place, sure: true };
    dice[place] = { ...(dice[place] ?? added), out: false, ...fields };
  }
  return { ...photo, dice };
}

/** @param {PhotoView} photo @param {PlacedDie} one @param {(edits: Edit[]) => unknown} apply */
function leaving(photo, one, apply) {
  const alike = diceOf(photo).filter((other) => other.group === one.group && other.out === one.out);
  /** @param {Html} label @param {PlacedDie[]} dice */
  const set = (label, dice) => button(label, () => apply(dice.map(({ place }) => ({ die: place, out: !one.out }))));
  const all = one.out
    ? ngettext("Count this {count} die", "Count all {count} here", alike.length)
    : ngettext("Leave out this {count} die", "Leave out all {count} here", alike.length);
  return html`<div class="row wraps">${set(one.out ? _("Count it") : _("Leave it out"), [one])} ${when(alike.length > 1, () => set(all, alike))}</div>`;
}

/** @param {string} id @param {{ spot: Spot | null, edits: Edit[] }} editing */
function inPhoto(id, editing) {
  const sent = table.view.game?.photo;
  if (sent?.id !== id) return null;
  const photo = edited(sent, editing.edits);
  /** @param {Spot} spot */
  const choose = (spot) =>
    spot.x >= 0 && spot.y >= 0 && spot.x < sent.width && spot.y < sent.height && change(editing, { spot });
  const taps = { onDie: choose, onBare: choose };
  /** @param {Edit[]} more */
  const apply = (more) => {
    const edits = [...editing.edits, ...more];
    // A verdict stands on the right number of dice, so a die that is left out of one waits for its replacement.
    if (sent.settled && kept(edited(sent, edits).dice).length !== sent.expected)
      return change(editing, { edits, spot: null });
    sendAndClose({ do: "mend", photo: id, edits });
  };
  if (!editing.spot) {
    const surplus = kept(photo.dice).length - photo.expected;
    const need =
      surplus > 0
        ? ngettext("Now tap {count} die to leave out.", "Now tap {count} dice to leave out.", surplus)
        : ngettext("Now tap {count} die to count instead.", "Now tap {count} dice to count instead.", -surplus);
    return html`<p class="need" role="status">${need} <small>${_("Until then, the verdict stays as it is.")}</small></p>${readFigure(photo, taps)}`;
  }
  const { x, y, place } = editing.spot;
  const one = diceOf(photo).find((each) => each.place === place);
  return layout({
    picture: closeUp(photo, one ?? editing.spot, taps),
    question: one
      ? _("Read as: {reading}. What does it show?", { reading: readMarking(one).says })
      : _("Was a die missed here? What does it show?"),
    onFace: (value) => apply([one ? { die: place, value } : { x, y, value }]),
    below: html`${when(one, (found) => leaving(photo, found, apply))}<p class="aside">${_("Not the one that you meant? Tap that one in the close-up.")}</p>`,
  });
}

// Seats may have been swapped since the verdict.
/** @param {GameView} game */
const namesNow = (game) => (!game.challenge && game.verdict?.players) || namesOf(game);

/** With a null `seat`, the dice that were shown together and have no owner. @param {number | null} seat */
function correctable(seat) {
  const { game } = table.view;
  const reveal = table.me.paired && (game?.challenge ?? game?.verdict);
  if (!game || !reveal) return null;
  if (seat === null) return game.can.correct_all && reveal.together;
  return game.can.correct.includes(seat) && reveal.cups.find((cup) => cup.seat === seat);
}

/**
 * For a cup that was put on the pod out of order. It can go only to a real cup's seat with as many dice.
 * @param {GameView} game @param {CupView} cup
 */
function wrongCup(game, { seat, dice }) {
  const opened = (game.challenge ?? game.verdict)?.cups ?? [];
  /** @param {number} other */
  const diceIn = (other) => opened.find((cup) => cup.seat === other)?.dice.length ?? game.seats[other].dice;
  const inRound = [...game.can.reread, ...(game.challenge?.waiting ?? [])];
  const owners = inRound.filter(
    (other) => other !== seat && isReal(game.seats[other]) && diceIn(other) === dice.length,
  );
  /** @param {Html} words @param {Action} action */
  const remedy = (words, action) => button(html`<span>${words}</span>`, () => sendAndClose(action));
  /** @param {number} to */
  const give = (to) => remedy(itIs(namesNow(game)[to]), { do: "move_cup", seat, to });
  return html`<h3>${_("The wrong cup?")}</h3><div class="row wraps">${remedy(_("Read it again"), { do: "reread", seat })} ${owners.sort().map(give)}</div>`;
}

/** @param {string} name */
export const itIs = (name) => (name === "You" ? _("It is yours") : markup("It is {name}'s", { name: named(name) }));

/** @param {number | null} seat @param {{ place: number }} editing */
function inCup(seat, editing) {
  const [cup, { game }, { place }] = [correctable(seat), table.view, editing];
  if (!cup || !game) return null;
  /** @param {number} face */
  const onFace = (face) => {
    const dice = cup.dice.map((was, at) => (at === place ? face : was));
    const unsure = cup.unsure.filter((at) => at !== place);
    if (face !== cup.dice[place] || cup.unsure.includes(place)) sendOnce({ do: "correct", seat, dice, unsure });
    closeSheet();
  };
  return html`
    ${layout({
      picture: cupPicture(cup),
      above: html`<h3>${namesAt(namesNow(game), "seats" in cup ? cup.seats : [cup.seat])}</h3>${slots(cup.dice, place, (at) => change(editing, { place: at }))}`,
      question: _("What does the marked die really show?"),
      onFace,
    })}
    ${"seat" in cup && game.can.reread.includes(cup.seat) ? html`<section>${wrongCup(game, cup)}</section>` : nothing}
  `;
}

/** @param {{ picture: Html, above?: Html, question: string, onFace: OnNumber, below?: Html }} options */
const layout = ({ picture, above = nothing, question, onFace, below = nothing }) => html`
  <div class="correction">${picture}<div>${above}<p>${question}</p>${valueKeys(onFace)} ${below}</div></div>
`;

/** @param {number | null} seat @param {number} place */
function openCup(seat, place) {
  const editing = { place };
  openSheet(_("Correct a die"), () => inCup(seat, editing));
}

/** What taps on the table's photograph do on this screen. @param {PhotoView} photo */
export function photoTaps(photo) {
  /** @param {Spot} spot */
  function edit(spot) {
    const editing = { spot, edits: [] };
    const title = spot.place === undefined ? _("Add a die") : _("Correct a die");
    openSheet(title, () => table.me.paired && inPhoto(photo.id, editing));
  }
  const onDie = table.me.paired ? edit : null;
  return { onDie, onBare: kept(photo.dice).length < photo.expected ? onDie : null };
}

/** @param {number | null} seat */
const cupTaps = (seat) => (correctable(seat) ? (/** @type {number} */ place) => openCup(seat, place) : null);

export const correctors = { cup: cupTaps, photo: (/** @type {PhotoView} */ photo) => photoTaps(photo).onDie };

/** @param {GameView} game */
export const correctingHint = ({ can, photo }) =>
  when(
    can.correct.length || can.correct_all || photo,
    () =>
      html`<p class="aside">${can.reread.length ? _("Is a die or a cup wrong? Tap it.") : _("Is a die wrong? Tap it.")}</p>`,
  );
