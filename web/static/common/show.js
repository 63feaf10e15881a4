// The verdict as a show: the dice are counted up against the bid, and after a beat the loser is named.
// It is a curtain over the stage, and its timing is all in css/show.css.
import { gameOf } from "./games.js";
import { html, keyed, named, nothing, range, svg, variables, when } from "./html.js";
import { dieShape } from "./pieces.js";
import { _, markup } from "./sentences.js";
import { standingOf, whoSaid } from "./standing.js";

// However many dice there are, counting them up takes no longer than this.
const COUNT_UP_S = 1.1;
const STEP_S = 0.22;
const PITCH = 112;
const WIDE = /[\u2e80-\ud7ff]/g; // Chinese, Japanese and Korean characters take the room of two letters

/** @param {VerdictView} verdict */
export function ruling({ kind, shout, holds }) {
  const words = () => {
    if (kind === "fold") return _("Unseen");
    if (kind === "spot_on") return holds ? shout : _("Not exact");
    return holds ? _("True") : _("A lie");
  };
  return when(kind !== "lift", () => html`<b class="ruling ${holds === false ? "false" : "true"}">${words()}</b>`);
}

/** Who lost or, where nobody did, who won. @param {VerdictView} verdict */
export function news({ players, loser, out, changes, challenger }) {
  const who = players[loser ?? challenger ?? changes.findIndex((change) => change > 0)] ?? "";
  const name = named(who);
  const words = () => {
    if (loser === null) return who === "You" ? _("You win the round") : markup("{name} wins the round", { name });
    if (!out.includes(loser)) return who === "You" ? _("You lose") : markup("{name} loses", { name });
    return who === "You" ? _("You are out") : markup("{name} is out", { name });
  };
  return when(
    who,
    () =>
      html`<p class="news ${who === "You" ? "you" : ""}" ${variables({ letters: who.replace(WIDE, "ww").length })}>${words()}</p>`,
  );
}

/** Whether the table counted the dice, and not the players. @param {VerdictView} verdict */
const isCounted = ({ found, counted }) => found !== null && !counted;

/** The dice that count, the wild ones last. Of a hand, all of them. @param {VerdictView} verdict */
function judgedDice({ cups, together, found, counted }) {
  const opened = counted ? [] : [...cups, ...(together ? [together] : [])];
  const dice = opened.flatMap((cup) => cup.dice.map((face, place) => ({ face, mark: cup.marks[place] })));
  return found === null ? dice : ["match", "wild"].flatMap((kind) => dice.filter(({ mark }) => mark === kind));
}

/**
 * Those dice, large, in the places that the bid needs filled.
 * @param {VerdictView} verdict @param {number} shape how much wider than high its room is
 */
export function countedDice(verdict, shape) {
  const [dice, claim] = [judgedDice(verdict), standingOf(verdict)];
  const needed = isCounted(verdict) && "count" in claim ? Number(claim.count) : 0;
  const places = Math.max(dice.length, needed);
  const rows = Math.max(1, Math.round(Math.sqrt(places / shape)));
  const across = Math.ceil(places / rows);
  /** @param {number} place */
  const drawn = (place) => svg`
    <g transform="translate(${PITCH * (place % across)} ${PITCH * Math.floor(place / across)})">
      ${when(place < needed, () => svg`<g class="die blank" transform="translate(5 5) scale(0.9)">${dieShape(null)}</g>`)}
      ${when(dice[place], ({ face, mark }) => svg`<g class="die counted ${mark}" ${variables({ place })}>${dieShape(face)}</g>`)}
    </g>
  `;
  const box = `0 0 ${PITCH * across - 12} ${PITCH * Math.ceil(places / across) - 12}`;
  return when(
    places,
    () =>
      html`<div class="counted-dice" aria-hidden="true"><svg viewBox=${box}>${range(places).map(drawn)}</svg></div>`,
  );
}

/** It changes when there is a new show to give, and is empty if this screen gives none. @param {Judged} game */
export const showOf = ({ round_id: round, verdict: { kind, sum, changes } }) =>
  kind === "lift" || matchMedia("(prefers-reduced-motion: reduce)").matches ? "" : [round, sum, changes].join();

/** @param {{ currentTarget: Element }} event */
const skip = ({ currentTarget }) => currentTarget.getAnimations({ subtree: true }).forEach((each) => each.finish());

/** @param {Judged} game */
export function show(game) {
  const { verdict } = game;
  if (!showOf(game)) return nothing;
  const [claim, { length }] = [standingOf(verdict), judgedDice(verdict)];
  const step = `${Math.min(STEP_S, COUNT_UP_S / (length || 1))}s`;
  const roller = () =>
    html`<span class="roller"><span>${range(length + 1).map((number) => html`<span>${number}</span>`)}</span></span>`;
  return keyed(
    showOf(game),
    html`
      <div class="show" aria-hidden="true" @click=${skip} ${variables({ dice: length, steps: length || 1, step })}>
        <p class="byline">${whoSaid(verdict.players[claim.seat], html`<b>${claim.text}</b>`)}</p>
        ${countedDice(verdict, innerWidth > innerHeight ? 4 : 1.5)}
        <p class="so-far">${isCounted(verdict) ? roller() : when(!length, () => gameOf(game).token(claim))} ${ruling(verdict)}</p>
        ${news(verdict)}
      </div>
    `,
  );
}
