// The standing bid or call, and what goes round it.
import { gameOf } from "./games.js";
import { html, keyed, named, nothing, sentence, svg, variables, when } from "./html.js";
import { icon } from "./icons.js";
import { dieShape } from "./pieces.js";
import { _, markup } from "./sentences.js";
import { isAt } from "./steps.js";
import { percent, shouted } from "./words.js";

// The demo's player is spoken to, which changes the verb in other languages.
/** @param {string} name @param {Html} claim */
export const whoSaid = (name, claim) =>
  name === "You" ? markup("You said {claim}", { claim }) : markup("{name} said {claim}", { name: named(name), claim });

/** @param {string} name @param {Html} shout */
export const whoCalled = (name, shout) =>
  name === "You"
    ? markup("You called {shout}", { shout })
    : markup("{name} called {shout}", { name: named(name), shout });

const TRAIL = 4;

/** The standing claim, of a round that has one. @param {{ claims: ClaimView[] }} options */
export const standingOf = ({ claims }) => claims[claims.length - 1];

// As SVG it fills whatever room the screen has.
/** @param {string} label @param {number} width @param {Html} shapes */
export const hero = (label, width, shapes, height = 100) =>
  keyed(
    label,
    html`<div class="hero"><svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>${shapes}</svg></div>`,
  );

/** @param {number} x @param {number | null} face */
export const dieAt = (x, face, y = 0) => svg`<g class="die" transform="translate(${x} ${y})">${dieShape(face)}</g>`;

/** @param {number} number */
export const roundText = (number) => _("Round {number}", { number });

/** @param {string} label */
export const unrolledHero = (label) =>
  hero(label, 100, svg`${dieAt(0, null)}<text class="query" x="50" y="71">?</text>`);

/** @param {Html} words */
export const byline = (words) => html`<p class="byline">${words}</p>`;

/** The bids before the standing one, the latest first. @param {GameView} game */
function trail(game) {
  const earlier = game.claims.slice(0, -1).slice(-TRAIL).reverse();
  return html`
    <ol class="trail" aria-label=${gameOf(game).words.earlier}>
      ${earlier.map((claim) => html`<li>${named(game.seats[claim.seat].name)} <b>${claim.text}</b></li>`)}
    </ol>
  `;
}

/**
 * The coach's line stands above the claim, where neither the keypad's strip nor a peek covers it.
 * @param {GameView} game @param {Html} coach
 */
export function standingClaim(game, coach) {
  const claim = standingOf(game);
  const script = gameOf(game);
  return html`
    ${byline(script.words.claimed(named(game.seats[claim.seat].name), claim))} ${coach}
    ${script.hero(claim)} ${trail(game)}
  `;
}

/** @param {Challenged} game */
export function challengedClaim(game) {
  const claim = standingOf(game);
  const { seat, kind } = game.challenge;
  const shout = html`<b>${shouted(game, kind === "lift" ? "liar" : kind)}</b>`;
  return html`
    ${reminder(game)}
    <p class="byline shout">${seat === null ? shout : whoCalled(game.seats[seat].name, shout)}</p>
    ${when(seat !== null, () => [gameOf(game).hero(claim), byline(whoSaid(game.seats[claim.seat].name, claim.text))])}
  `;
}

/** @param {PublicView & { game: Challenged }} view */
export function countdown({ game, turn, table }) {
  if (game.challenge.held) return html`<p class="tag warn">${_("The countdown is held")}</p>`;
  const seconds = `${table.countdown}s`;
  return keyed(turn, html`<div class="countdown" aria-hidden="true" ${variables({ seconds })}></div>`);
}

/** `words` makes a sentence round the chance. @param {number} chance @param {(chance: Html) => Html} words */
export const odds = (chance, words) => html`
  <p class="odds">
    <span class="meter" aria-hidden="true" ${variables({ share: chance })}></span>
    <span>${words(html`<b>${percent(chance)}</b>`)}</span>
  </p>
`;

/** What is special about this round. @param {GameView} game */
export const reminder = (game) => when(game.reminder, (text) => html`<p class="tag">${text}</p>`);

/** @param {{ prompt: string }} view */
export const prompt = (view) => html`
  <p class="prompt">${view.prompt ? icon("turn") : nothing} <span>${sentence(view.prompt)}</span></p>
`;

/** @param {PublicView} view */
export function roundLine(view) {
  const { game } = view;
  if (!game) return _("Liar's Dice");
  if (isAt(view, "end")) return _("Game over");
  // While a verdict is up, the view has moved on to the next round, if there is one.
  if (isAt(view, "verdict")) return roundText(game.ranking ? game.round : game.round - 1);
  return html`<span>${roundText(game.round)}</span> <span class="total">${gameOf(game).stakes(game)}</span>`;
}
