// The controls at a challenge: the table's question if it has one, and otherwise the ways to show or judge the dice.
import { canLookAgain, hasViewfinder, lookAgainButton, viewfinderButtons } from "../../camera/viewfinder.js";
import { move, send, sendOnce } from "../../common/actions.js";
import { askToVoid } from "../../common/confirm.js";
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, range, when } from "../../common/html.js";
import { lacksCamera } from "../../common/photo/picker.js";
import { isReading, mishap, photographButton } from "../../common/photo/taking.js";
import { change, draft } from "../../common/redraw.js";
import { isReal, playerAt } from "../../common/seats.js";
import { _, markup, ngettext } from "../../common/sentences.js";
import { inviteCameraButton } from "../photo/invite.js";
import { undoButton } from "../turn.js";
import { amendButton } from "./amend.js";
import { itIs, slots, valueKeys } from "./editor.js";
import { askTheCount } from "./own-word.js";
import { questionCard } from "./question.js";
import { loserKeys } from "./tally.js";

const chosen = draft(() => ({ way: "" }));

/**
 * What this screen has chosen in place of what the table offers: to "tap" the dice in, or to "name" the loser.
 * @param {GameView} game
 */
export const instead = (game) => chosen(game.photo?.id);

/** @param {Challenged} game @param {number} seat */
const isWanted = (game, seat) => game.challenge.waiting.includes(seat) && isReal(game.seats[seat]);

/** @param {Challenged} game @param {number} seat */
export const chooseCup = (game, seat) => (isWanted(game, seat) ? () => send({ do: "next_cup", seat }) : null);

// Where a camera looks up through a window, its cups need no photograph.
/** @param {Playing} view */
const suitsPhoto = ({ game, table: { build } }) =>
  game.can.photo &&
  (build === "none" || build === "overhead" || game.seats.some((seat) => seat.in && seat.cup === "manual"));

/** @param {Playing} view */
export const photoOffer = (view) =>
  hasViewfinder()
    ? viewfinderButtons()
    : when(suitsPhoto(view), () => html`${mishap(view)} <div class="row offer">${photographButton(view.game)}</div>`);

/** On a laptop, how a photograph can reach it. @param {Playing} view */
function laptopHint(view) {
  const hint = html`<p class="aside">${_("Take it on the table's phone, or drop a picture here.")}</p>`;
  return when(
    suitsPhoto(view) && lacksCamera(),
    () => html`<div class="laptop">${view.table.photo_phones ? hint : inviteCameraButton()}</div>`,
  );
}

const typedDice = draft((/** @type {(number | null)[]} */ dice) => ({
  dice: [...dice],
  place: Math.max(dice.indexOf(null), 0),
  sent: false,
}));

/** @param {Challenged} game @param {number} seat */
function cupEntry(game, seat) {
  const { name, dice: count } = game.seats[seat];
  const seen = game.challenge.ask?.seat === seat ? game.challenge.ask.guess : null;
  // Nobody can tell which die is the one too many, so such a reading is no guess at all.
  const guess = seen && seen.length <= count ? seen : null;
  const entry = typedDice(
    seat,
    range(count).map((place) => guess?.[place] ?? null),
  );
  const isFull = () => !entry.dice.includes(null);

  // No turn goes with it, since other cups may open meanwhile.
  async function show() {
    entry.sent = true;
    entry.sent = Boolean(await sendOnce({ do: "show", seat, dice: entry.dice }));
  }
  /** @param {number} face */
  function onFace(face) {
    if (entry.sent) return;
    entry.dice[entry.place] = face;
    change(entry, { place: isFull() ? entry.place : entry.dice.indexOf(null) });
    if (isFull() && !guess) show();
  }
  const who = { name: named(name) };
  const tooMany = ngettext(
    "Too many were seen: this cup has {count} die.",
    "Too many were seen: this cup has {count} dice.",
    count,
  );
  const owners = game.challenge.waiting.filter(
    (other) => isWanted(game, other) && other !== seat && game.seats[other].dice === seen?.length,
  );
  /** @param {number} other */
  const owner = (other) =>
    button(html`<span>${itIs(game.seats[other].name)}</span>`, () => send({ do: "next_cup", seat: other }));
  return html`
    <div class="contents" data-about="${seat}/${guess}">
      <h2>${guess ? markup("Check the dice of {name}", who) : markup("Tap in the dice of {name}", who)}</h2>
      ${when(seen && !guess, () => html`<p class="aside">${tooMany}</p>`)}
      ${when(owners.length && seen?.length !== count, () => html`<div class="row wraps">${owners.map(owner)}</div>`)}
      ${slots(entry.dice, entry.place, (place) => change(entry, { place }))} ${valueKeys(onFace)}
      ${when(guess, () => button(_("These are right"), show, { look: "primary", enabled: isFull() }))}
    </div>
  `;
}

/** @param {GameView} game */
function ownCount(game) {
  const [yes, no] = game.challenge?.kind === "spot_on" ? [_("Exact"), _("Not exact")] : [_("True"), _("A lie")];
  /** @param {Html} label @param {boolean} holds */
  const settle = (label, holds) =>
    button(label, () => move({ do: "counted", holds }), { enabled: game.can.count.includes(holds) });
  const name = () => button(_("Name the loser"), () => change(instead(game), { way: "name" }));
  const number = () => button(_("Enter your count"), () => askTheCount(game, "counted", game));
  const { count, found, lost } = game.can;
  return when(
    count.length || found.length || lost.length,
    () => html`
      <div class="row" role="group" aria-label=${gameOf(game).words.judge}>
        <span class="aside">${_("Counted it yourselves?")}</span>
        ${count.length ? [settle(yes, true), settle(no, false)] : found.length ? number() : name()}
      </div>
    `,
  );
}

/** @param {GameView} game */
const tapThemIn = (game) => button(_("Tap them in"), () => change(instead(game), { way: "tap" }));

/** The table's question about a picture of the whole table, in any phase. @param {At<"question">} view */
export function questionDock(view) {
  const { game } = view;
  const isShort = game.photo && game.photo.seen < game.photo.expected;
  const again = () =>
    canLookAgain() ? lookAgainButton() : photographButton(game, _("Take another"), isShort ? "primary" : "");
  return html`
    ${when(!isReading(game), () => questionCard(game))} ${mishap(view)}
    <div class="row instead">
      ${when((game.can.photo || game.can.retake) && !game.overhead, again)} ${game.can.undo ? undoButton(game) : when(game.challenge, () => button(_("Void"), askToVoid))}
      ${when(game.overhead, () => amendButton(game.can, game.challenge))}
      ${when(game.can.photo, () => tapThemIn(game))}
    </div>
    ${when(game.challenge, () => ownCount(game))}
  `;
}

/** @param {GameView} game */
const backButton = (game) => button(_("Back"), () => change(instead(game), { way: "" }));

/** @param {GameView} game */
const wayBack = (game) => [
  instead(game).way && game.question ? backButton(game) : when(game.can.undo, () => undoButton(game)),
  amendButton(game.can, game.challenge),
];

/** @param {Playing} view */
export const countdownDock = (view) => html`
  ${photoOffer(view)}
  <div class="row last">
    ${wayBack(view.game)} ${button(_("Open the cups"), () => move({ do: "open" }), { look: suitsPhoto(view) ? "" : "primary" })}
  </div>
`;

/** @param {At<"dispute">} view */
export const disputeDock = (view) =>
  instead(view.game).way === "name"
    ? [loserKeys(view.game), backButton(view.game)]
    : [questionCard(view.game), ownCount(view.game), button(_("Void the round"), askToVoid)];

/** @param {At<"cups">} view */
export function cupsDock(view) {
  const { game } = view;
  const { ask, next } = game.challenge;
  const { way } = instead(game);
  const offers = [photoOffer(view), laptopHint(view)];
  // With no bid there is nothing to judge, so the dice are only a help in naming the loser.
  if (game.can.lost.length && (way ? way === "name" : !ask && !hasViewfinder()))
    return html`${offers} ${loserKeys(game)} <div class="row instead">${wayBack(game)} ${tapThemIn(game)}</div>`;
  // The viewfinder needs the room.
  if (hasViewfinder() && way !== "tap")
    return html`${offers} ${ownCount(game)} <div class="row instead">${wayBack(game)} ${tapThemIn(game)}</div>`;
  // The demo's cameras never fail, so its pad would only flash by.
  const isRead = view.table.demo && !ask && !game.overhead && playerAt(game, next)?.cup !== "manual";
  return html`
    ${when(!ask, () => offers)}
    ${next === null || isRead ? html`<h2>${_("The cups are opening")}</h2>` : cupEntry(game, next)}
    ${ownCount(game)} <div class="row instead">${wayBack(game)}</div>
  `;
}
