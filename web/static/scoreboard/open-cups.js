// The controls while cups are being opened: tap a cup's dice in, answer the reader, or count them yourselves.
import { move, send, sendOnce } from "../common/actions.js";
import { button, faceKeys } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, range, when } from "../common/html.js";
import { die } from "../common/pieces.js";
import { change, draft } from "../common/redraw.js";
import { isReal } from "../common/seats.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { table } from "../common/table.js";
import { disputeRuling, twinRuling } from "./doubts.js";

const isWanted = (game, seat) => game.challenge.waiting.includes(seat) && isReal(game.seats[seat]);

/** The seat whose dice the pad takes, or null. */
export function cupToEnter(game) {
  const { ask, next, waiting } = game.challenge;
  // The demo's cameras never fail, so its pad would only flash by. Overhead, it shows only when it is asked for.
  const isRead = table.view.table.demo && !game.overhead;
  const unasked = [next, ...waiting].filter((seat) => !isRead || game.seats[seat]?.cup === "manual");
  return [ask?.seat, ...unasked].find((seat) => isWanted(game, seat)) ?? null;
}

export const chooseCup = (game, seat) => isWanted(game, seat) && (() => send({ do: "next_cup", seat }));

const dieName = (number, face) =>
  face ? _("Die {number}: {face}", { number, face }) : _("Die {number}: blank", { number });

/** A row of dice of which one is selected, and six faces to turn it to. */
export const diceEditor = ({ dice, place, onPlace, onFace, question = "" }) => html`
  <div class="slots">
    ${dice.map(
      (face, at) => html`
        <button aria-label=${dieName(at + 1, face)} aria-pressed=${at === place} @click=${() => onPlace(at)}>
          ${die(face)}
        </button>
      `,
    )}
  </div>
  ${question} ${faceKeys((face) => _("It is a {face}", { face }), onFace)}
`;

function cupEntry(game, seat) {
  const { name, dice: count } = game.seats[seat];
  const seen = game.challenge.ask?.seat === seat ? game.challenge.ask.guess : null;
  // Nobody can tell which die is the one too many, so such a reading is no guess at all.
  const guess = seen?.length <= count ? seen : null;
  const dice = range(count).map((place) => guess?.[place] ?? null);
  const entry = draft("dice", `${seat}/${guess}`, { dice, place: Math.max(dice.indexOf(null), 0), sent: false });
  const isFull = () => !entry.dice.includes(null);

  // No turn goes with it, since other cups may open meanwhile.
  async function show() {
    entry.sent = true;
    entry.sent = Boolean(await sendOnce({ do: "show", seat, dice: entry.dice }));
  }

  function onFace(face) {
    if (entry.sent) return;
    entry.dice[entry.place] = face;
    change(entry, { place: isFull() ? entry.place : entry.dice.indexOf(null) });
    if (isFull() && !guess) show();
  }

  const who = { name: named(name) };
  const tooMany = () => html`
    <p class="aside">${ngettext("Too many were seen: this cup has {count} die.", "Too many were seen: this cup has {count} dice.", count)}</p>
  `;
  return html`
    <div class="contents" data-about="${seat}/${guess}">
      <h2>${guess ? markup("Check the dice of {name}", who) : markup("Tap in the dice of {name}", who)}</h2>
      ${when(seen && !guess, tooMany)} ${diceEditor({ ...entry, onPlace: (place) => change(entry, { place }), onFace })}
      ${when(guess, () => button(_("These are right"), show, { look: "primary", enabled: isFull() }))}
    </div>
  `;
}

export function ownCount(game) {
  const [yes, no] = game.challenge.kind === "spot_on" ? [_("Exact"), _("Not exact")] : [_("True"), _("A lie")];
  const settle = (label, holds) =>
    button(label, () => move({ do: "counted", holds }), { enabled: game.can.count.includes(holds) });
  return when(
    game.can.counted,
    () => html`
      <div class="row" role="group" aria-label=${gameOf(game).words.judge}>
        <span class="aside">${_("Counted it yourselves?")}</span>
        ${settle(yes, true)} ${settle(no, false)}
      </div>
    `,
  );
}

export function openCups(game) {
  const [dispute] = game.challenge.disputes;
  if (dispute) return html`${disputeRuling(dispute)} ${button(_("Void the round"), () => move({ do: "void" }))}`;
  if (Number.isInteger(game.challenge.ask?.twin)) return twinRuling(game);
  const seat = cupToEnter(game);
  return html`
    ${seat === null ? html`<h2>${_("The cups are opening")}</h2>` : cupEntry(game, seat)}
    ${ownCount(game)}
  `;
}
