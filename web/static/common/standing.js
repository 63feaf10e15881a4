// The standing bid or call, and what goes round it.
import { html, keyed, named, nothing, sentence, svg, variables, when } from "./html.js";
import { icon } from "./icons.js";
import { cupShape, dieShape } from "./pieces.js";
import { claimWord, counted, percent } from "./words.js";

const TRAIL = 4;
const PITCH = 110;

// As SVG it fills whatever room the screen has.
const hero = (label, width, shapes, height = 100) =>
  keyed(
    label,
    html`<div class="hero"><svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>${shapes}</svg></div>`,
  );

const dieAt = (x, face, y = 0) => svg`<g class="die" transform="translate(${x} ${y})">${dieShape(face)}</g>`;

function bidHero({ count, face, text }) {
  const digits = 74 * String(count).length;
  return hero(
    text,
    digits + 150,
    svg`
      <text class="count" x=${digits / 2} y="92">${count}</text>
      <path class="times" d="M${digits + 12} 40l20 20m0-20l-20 20" />
      ${dieAt(digits + 50, face)}
    `,
  );
}

/** Four or five dice lie in two rows, where they can be far larger. */
function callHero({ dice, text }) {
  const across = dice.length > 3 ? Math.ceil(dice.length / 2) : dice.length;
  const rows = [dice.slice(0, across), dice.slice(across)].filter((row) => row.length);
  const shapes = rows.map((row, down) =>
    row.map((face, place) => dieAt((place + (across - row.length) / 2) * PITCH, face, down * PITCH)),
  );
  return hero(text, across * PITCH - 10, shapes, rows.length * PITCH - 10);
}

const claimHero = (claim) => (claim.dice ? callHero(claim) : bidHero(claim));

export const cupHero = (label, onCup) => hero(label, 100, cupShape(onCup));

export const unrolledHero = (label) =>
  hero(label, 100, svg`${dieAt(0, null)}<text class="query" x="50" y="71">?</text>`);

export const byline = (name, words) => html`<p class="byline">${named(name)} <span>${words}</span></p>`;

/** The bids before the standing one, the latest first. */
function trail(game) {
  const earlier = game.claims.slice(0, -1).slice(-TRAIL).reverse();
  return html`
    <ol class="trail" aria-label="Earlier ${claimWord(game.game)}s">
      ${earlier.map((claim) => html`<li>${named(game.seats[claim.seat].name)} <b>${claim.text}</b></li>`)}
    </ol>
  `;
}

export function standingClaim(game) {
  const claim = game.claims.at(-1);
  const verb = game.game === "bid" ? "bid" : "called";
  return html`
    ${byline(game.seats[claim.seat].name, `${verb} ${claim.text}${claim.raise ? `, raising ${claim.raise}` : ""}`)}
    ${claimHero(claim)} ${trail(game)}
  `;
}

export function challengedClaim(game) {
  const claim = game.claims.at(-1);
  const { seat, kind } = game.challenge;
  return html`
    <p class="byline shout">
      ${named(game.seats[seat].name)} <span>called</span> <b>${kind === "liar" ? "Liar!" : "Spot on!"}</b>
    </p>
    ${claimHero(claim)} ${byline(game.seats[claim.seat].name, `said ${claim.text}`)}
  `;
}

export const countdown = (view) =>
  keyed(
    view.turn,
    html`<div class="countdown" aria-hidden="true" ${variables({ seconds: `${view.table.countdown}s` })}></div>`,
  );

export const odds = (chance, basis) => html`
  <p class="odds">
    <span class="meter" aria-hidden="true" ${variables({ share: chance })}></span>
    <span><b>${percent(chance)}</b> true, ${basis}</span>
  </p>
`;

export const palifico = (game) =>
  when(game.palifico, () => html`<p class="tag">Palifico: no wilds, and the face stays</p>`);

export const prompt = (view) => html`
  <p class="prompt">${view.prompt ? icon("turn") : nothing} <span>${sentence(view.prompt)}</span></p>
`;

export function roundLine({ game, phase }) {
  if (phase === "end") return "Game over";
  // While a verdict is up, the view has moved on to the next round, if there is one.
  if (phase === "verdict") return `Round ${game.ranking ? game.round : game.round - 1}`;
  const stakes = game.game === "bid" ? counted(game.total, "die", "dice") : `Pot ${game.pot}`;
  return html`<span>Round ${game.round}</span> <span class="total">${stakes}</span>`;
}
