// Saying what was really challenged, and by whom. It is the same in every build, before the verdict and after it.
import { send, sendOnce } from "../../common/actions.js";
import { button, choice, select } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { change } from "../../common/redraw.js";
import { crowd, namesOf, seatBadge } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { standingOf } from "../../common/standing.js";
import { table } from "../../common/table.js";

/** The table is not told which word lifted the cups, so the screen that was tapped remembers it. */
export const lifted = { round: "", kind: "" };

/** Under a verdict, the game has already moved on to the next round. @param {GameView} now */
function asChallenged(now) {
  const { challenge, verdict } = now;
  const past = challenge ? null : verdict;
  const cups = past?.dice ?? now.seats.map((seat) => (seat.in ? seat.dice : 0));
  const game = past ? { ...now, claims: past.claims, total: now.total && cups.reduce((sum, each) => sum + each) } : now;
  const kind = (challenge ?? past)?.kind;
  return {
    game,
    names: past?.players ?? namesOf(game),
    live: [...cups.keys()].filter((seat) => cups[seat]),
    said: {
      seat: kind === "lift" ? null : standingOf(game).seat,
      by: challenge?.seat ?? past?.challenger ?? null,
      spot_on: (kind === "lift" && lifted.round === now.round_id ? lifted.kind : kind) === "spot_on",
    },
  };
}

/** @param {string[]} names @param {number[]} seats @param {OnNumber} onSeat */
export const nameKeys = (names, seats, onSeat) => html`
  <div class="hands callers ${crowd(seats.length)}">${seats.map((seat) => button(html`${seatBadge(seat)} ${named(names[seat])}`, () => onSeat(seat)))}</div>
`;

/** @param {GameView} opened @param {Values | null} [known] the claim, if it has been given already */
export function openAmendment(opened, known = null) {
  const { game, names, live, said } = asChallenged(opened);
  const { round_id: round, challenge } = opened;
  const entry = { ...said, claim: known };
  /** @param {boolean} on */
  const hold = (on) => challenge && table.view.game?.challenge && send({ do: "shout", on });

  // Only what is not yet known is asked for: the bidder, and the caller if anybody could have called.
  /** @param {Partial<typeof entry>} fields */
  async function goOn(fields) {
    change(entry, fields);
    const anyone = live.length > 2 && game.rules[entry.spot_on ? "spot_on_by" : "challenger"] === "anyone";
    if (entry.by === entry.seat) entry.by = null;
    if (!entry.claim || entry.seat === null || (entry.by === null && anyone)) return;
    const { claim, ...who } = entry;
    if (await sendOnce({ do: "amend", ...claim, ...who })) closeSheet();
    else change(entry, { claim: null });
  }

  function body() {
    if (table.view.game?.round_id !== round || !table.view.game.can.amend) return null;
    const others = live.filter((seat) => seat !== entry.seat);
    if (entry.claim && entry.seat === null)
      return html`<h3>${_("Who made that bid?")}</h3>${nameKeys(names, live, (seat) => goOn({ seat }))}`;
    if (entry.claim && entry.by === null)
      return html`<h3>${_("Who called?")}</h3>${nameKeys(names, others, (by) => goOn({ by }))}`;
    /** @param {number[]} seats */
    const choices = (seats) => seats.map((value) => ({ value, title: names[value] }));
    /** @param {string} label @param {number[]} seats @param {"seat" | "by"} key */
    const player = (label, seats, key) =>
      when(
        entry[key] !== null,
        () =>
          html`<label class="option">${label} ${select(label, choices(seats), entry[key], (seat) => change(entry, key === "seat" && seat === entry.by ? { seat, by: null } : { [key]: seat }))}</label>`,
      );
    /** @param {boolean} spot_on */
    const word = (spot_on) =>
      choice(game.shouts[spot_on ? "spot_on" : "liar"], entry.spot_on === spot_on, () => change(entry, { spot_on }));
    /** @param {string} claim */
    const nameOf = (claim) =>
      said.seat !== null ? _("Amend to {claim}", { claim }) : _("The bid was {bid}", { bid: claim });
    return html`
      <div class="amendment">
        ${when(game.total, () => html`${player(_("Bid by"), live, "seat")} ${player(_("Called by"), others, "by")}`)}
        ${when(game.total && game.rules.spot_on !== "off", () => html`<div class="row">${word(false)} ${word(true)}</div>`)}
        ${gameOf(game).claimPad({ game, key: null, nameOf, onClaim: (claim) => goOn({ claim }) })}
      </div>
    `;
  }
  // With half an amendment on the screen, neither the countdown nor a photograph may have the old claim judged.
  hold(true);
  openSheet(entry.seat === null ? _("Enter the bid") : gameOf(game).words.amend, body, () => hold(false));
}

/** @param {Can} can @param {{ kind: string } | null} challenged */
export const amendButton = (can, challenged) =>
  when(can.amend && table.view.game, (game) =>
    button(challenged?.kind === "lift" ? _("Enter the bid") : _("Amend"), () => openAmendment(game)),
  );
