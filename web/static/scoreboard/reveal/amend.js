// Saying what was really challenged, and by whom. It is the same in every build, before the verdict and after it.
import { send, sendOnce } from "../../common/actions.js";
import { button, choice, select } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { change } from "../../common/redraw.js";
import { namesOf, seatBadge } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

/** Under a verdict, the game has already moved on to the next round. */
function asChallenged(game) {
  const { challenge, verdict } = game;
  const stacks = challenge
    ? game.seats.map(({ stack }) => stack)
    : verdict.stacks.map((now, seat) => now - verdict.changes[seat]);
  const { kind } = challenge ?? verdict;
  return {
    game: challenge ? game : { ...game, claims: verdict.claims, total: stacks.reduce((sum, stack) => sum + stack) },
    names: challenge ? namesOf(game) : verdict.players,
    live: [...stacks.keys()].filter((seat) => stacks[seat]),
    said: {
      seat: kind === "lift" ? null : (verdict?.claim ?? game.claims.at(-1)).seat,
      by: challenge ? challenge.seat : verdict.challenger,
      spot_on: kind === "spot_on",
    },
  };
}

export const nameKeys = (names, seats, onSeat) => html`
  <div class="hands callers">${seats.map((seat) => button(html`${seatBadge(seat)} ${named(names[seat])}`, () => onSeat(seat)))}</div>
`;

function openAmendment() {
  const { round_id: round, challenge } = table.view.game;
  const entry = { ...asChallenged(table.view.game).said, claim: null };
  const hold = (on) => challenge && table.view.game?.challenge && send({ do: "hold", on });

  // Only what is not yet known is asked for: the bidder, and the caller if anybody could have called.
  async function goOn(fields) {
    change(entry, fields);
    const { game, live } = asChallenged(table.view.game);
    const anyone = live.length > 2 && game.rules[entry.spot_on ? "spot_on_by" : "challenger"] === "anyone";
    if (entry.by === entry.seat) entry.by = null;
    if (!entry.claim || entry.seat === null || (entry.by === null && anyone)) return;
    const { claim, ...who } = entry;
    if (await sendOnce({ do: "amend", ...claim, ...who })) closeSheet();
    else change(entry, { claim: null });
  }

  function body() {
    if (table.view.game?.round_id !== round || !table.view.game.can.amend) return null;
    const { game, names, live } = asChallenged(table.view.game);
    const others = live.filter((seat) => seat !== entry.seat);
    if (entry.claim && entry.seat === null)
      return html`<h3>${_("Who made that bid?")}</h3>${nameKeys(names, live, (seat) => goOn({ seat }))}`;
    if (entry.claim && entry.by === null)
      return html`<h3>${_("Who called?")}</h3>${nameKeys(names, others, (by) => goOn({ by }))}`;
    const choices = (seats) => seats.map((value) => ({ value, title: names[value] }));
    const player = (label, seats, key) =>
      when(
        entry[key] !== null,
        () =>
          html`<label class="option">${label} ${select(label, choices(seats), entry[key], (seat) => change(entry, key === "seat" && seat === entry.by ? { seat, by: null } : { [key]: seat }))}</label>`,
      );
    const word = (spot_on) =>
      choice(game.shouts[spot_on ? "spot_on" : "liar"], entry.spot_on === spot_on, () => change(entry, { spot_on }));
    const nameOf = (claim) => _("Amend to {claim}", { claim });
    return html`
      <div class="amendment">
        ${when(game.total, () => html`${player(_("Bid by"), live, "seat")} ${player(_("Called by"), others, "by")}`)}
        ${when(game.total && game.rules.spot_on !== "off", () => html`<div class="row">${word(false)} ${word(true)}</div>`)}
        ${gameOf(game).claimPad({ game, key: entry, nameOf, onClaim: (verb, claim) => goOn({ claim }) })}
      </div>
    `;
  }
  // With half an amendment on the screen, neither the countdown nor a photograph may have the old claim judged.
  hold(true);
  openSheet(entry.seat === null ? _("Enter the bid") : gameOf(table.view.game).words.amend, body, () => hold(false));
}

export const amendButton = ({ can, challenge, verdict }) =>
  when(can.amend, () =>
    button((challenge ?? verdict).kind === "lift" ? _("Enter the bid") : _("Amend"), openAmendment),
  );
