// A verdict and its evidence: on the scoreboard, on phones and in History.
import { gameOf } from "./games.js";
import { html, nothing, range, sentence, when } from "./html.js";
import { icon } from "./icons.js";
import { counts, cupCard, cupCards, demoCaption, demoPicture, openedDice, togetherCard } from "./opened.js";
import { countedFigure, matchesOf } from "./photo/markings.js";
import { die } from "./pieces.js";
import { _ } from "./sentences.js";
import { countedDice, news, ruling } from "./show.js";
import { COUNTS } from "./stacks.js";
import { standingOf, whoCalled, whoSaid } from "./standing.js";

/** @param {Shown} game @param {VerdictView} verdict @param {number} seat */
function standing(game, verdict, seat) {
  const change = verdict.changes[seat];
  const checked = verdict.cups.find((cup) => cup.seat === seat)?.checked;
  return html`
    ${when(checked, () => html`<span role="img" aria-label=${_("Checked")} title=${_("Checked")}>${icon("lock")}</span>`)}
    <span class="left">${COUNTS[game.counts].text(verdict.scores[seat])}</span>
    ${when(
      change,
      () =>
        html`<b class="change ${change > 0 ? "gain" : "loss"}">${change > 0 === (game.counts !== "points") ? "+" : "−"}${Math.abs(change)}</b>`,
    )}
  `;
}

/**
 * The dice that are in the `photo` are counted there, and the other cups carry on from its last number.
 * @param {Shown} game @param {VerdictView} verdict @param {PhotoView | null} photo @param {DieTaps} taps
 */
function cups(game, verdict, photo, taps) {
  let counted = photo ? matchesOf(photo).length : 0;
  /** @param {Opened} cup @param {OnNumber | null | undefined} onTap */
  function carryOn(cup, onTap) {
    const before = verdict.found === null || verdict.counted ? null : counted;
    counted += cup.marks.filter(counts).length;
    return { before, onTap };
  }
  const { players, together } = verdict;
  const first =
    (together?.dice.length || together?.picture) && !photo
      ? [togetherCard(together, players, carryOn(together, taps.cup?.(null)))]
      : [];
  /** @param {number} seat */
  const card = (seat) => {
    const cup = !photo?.seats.includes(seat) && verdict.cups.find((opened) => opened.seat === seat);
    /** @param {CupView} own */
    const dice = (own) => [demoPicture(own), openedDice(own, players[seat], carryOn(own, taps.cup?.(seat)))];
    const look = `${seat === verdict.loser ? "loser" : ""} ${cup ? "" : "closed"}`;
    return cupCard(seat, players[seat], { look, aside: standing(game, verdict, seat), body: when(cup, dice) });
  };
  const shown = range(players.length).filter(
    (seat) => verdict.stacks[seat] || verdict.changes[seat] || verdict.cups.some((cup) => cup.seat === seat),
  );
  return cupCards(game, [...first, ...shown.map(card)]);
}

/** @param {string[]} names @param {Pick<VerdictView, "claims" | "challenger" | "shout" | "reminder">} options */
export function whoDoubtsWhom(names, { claims, challenger, shout, reminder }) {
  const claim = standingOf({ claims });
  return html`
    <div class="against">
      <p>${whoSaid(names[claim.seat], html`<b>${claim.text}</b>`)}</p>
      ${challenger === null ? nothing : html`<p>${whoCalled(names[challenger], shout)}</p>`}
      ${when(reminder, () => html`<p><b>${reminder}</b></p>`)}
    </div>
  `;
}

/** @param {Shown} game @param {VerdictView} verdict */
function tally(game, verdict) {
  const [claim, { found }] = [standingOf(verdict), verdict];
  if (found === null || !("face" in claim)) return gameOf(game).token(claim);
  return html`
    <span class="found" role="img" aria-label=${_("Found {count}", { count: found })}>
      <small>${_("found")}</small>
      ${found}
      ${die(Number(claim.face))}
    </span>
  `;
}

/** `game` is the present one or a past one. @param {Shown} game @param {VerdictView} verdict @param {DieTaps} [taps] */
export function reveal(game, verdict, taps = {}) {
  const photo = game.photo?.settled && !verdict.counted && !game.challenge ? game.photo : null;
  const isRuled = verdict.kind !== "lift";
  const judged = () =>
    html`<div class="judged">${tally(game, verdict)} ${whoDoubtsWhom(verdict.players, verdict)} ${ruling(verdict)}</div>`;
  /** @param {PhotoView} shown */
  const photographed = (shown) => [
    when(isRuled, () => countedDice(verdict, innerWidth > innerHeight ? 2 : 9)),
    countedFigure(shown, { numbered: verdict.found !== null || !isRuled, onDie: taps.photo?.(shown) }),
  ];
  return html`
    <div class="reveal ${photo ? "photographed" : ""}">
      <div class="told-verdict">
        ${news(verdict)}
        <p class="outcome"><span class="sum">${when(isRuled, () => sentence(verdict.sum))}</span> <b>${sentence(verdict.outcome)}</b></p>
      </div>
      ${when(isRuled, judged)} ${when(photo, photographed)} ${cups(game, verdict, photo, taps)}
      ${when(!photo, () => demoCaption(verdict.cups))}
    </div>
  `;
}
