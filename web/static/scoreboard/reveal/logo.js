// The setting for dice that have a picture in place of pips, and the questions that lead to it.
import { send, sendOnce } from "../../common/actions.js";
import { sendAndClose } from "../../common/confirm.js";
import { button, select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { kept } from "../../common/photo/markings.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

const LOGOS = [
  { value: null, title: _("No, only pips") },
  { value: 1, title: _("Yes, on the one") },
  { value: 6, title: _("Yes, on the six") },
];

/** @type {Record<number, string>} */
const COUNTED_AS = { 1: _("Every picture was counted as a one."), 6: _("Every picture was counted as a six.") };
/** @type {Record<number, string>} */
const COUNT_AS = { 1: _("Count every picture as a one"), 6: _("Count every picture as a six") };

/** @param {number | null} logo */
const setLogo = (logo) => send({ do: "setup", logo });

/** @param {SetupView} setup @param {string} look @param {(logo: number | null) => unknown} [onChange] */
export function logoQuestion(setup, look, onChange = setLogo) {
  const question = _("Do the dice have a picture or logo?");
  return html`<label class=${look}>${question} ${select(question, LOGOS, setup.logo, onChange)}</label>`;
}

/**
 * The dice with a picture that are not counted as `logo`. A value that a player gave by hand stays.
 * @param {PhotoView} photo @param {number | null} logo
 */
const atOdds = (photo, logo) =>
  kept(photo.dice).filter((die) => die.pictured && !die.given && (!die.sure || die.value !== logo));

/** @param {PhotoView} photo @param {number | null} logo */
const countAs = (photo, logo) => sendOnce({ do: "mend", photo: photo.id, logo });

/**
 * A new setting may put a mistake right, or be for other dice. Only the players know which.
 * @param {PhotoView} photo @param {number} logo
 */
function offerRecount(photo, logo) {
  const body = html`
    <p>${COUNTED_AS[7 - logo]} ${_("If you have changed dice since then, keep the verdict.")}</p>
    <div class="row wraps">
      ${button(_("Keep the verdict"), closeSheet)} ${button(COUNT_AS[logo], () => sendAndClose({ do: "mend", photo: photo.id, logo }))}
    </div>
  `;
  openSheet(_("Count the last verdict's dice again?"), () => (table.view.game?.photo?.id === photo.id ? body : null));
}

/**
 * The menu's setting also answers for a photograph that is being asked about. It changes no verdict unasked.
 * @param {Playing} view
 */
export function menuLogoQuestion({ game: { photo }, setup }) {
  /** @param {number | null} logo */
  async function onChange(logo) {
    if (logo && photo && !photo.settled) return countAs(photo, logo);
    if ((await setLogo(logo)) && logo && photo && atOdds(photo, logo).length) offerRecount(photo, logo);
  }
  return logoQuestion(setup, "option", onChange);
}

/** @param {SetupView} setup @param {boolean} differs @param {(logo: number | null) => unknown} onChange */
const check = (setup, differs, onChange) => html`
  <div class="logo-check">
    ${when(differs, () => html`<p>${_("A picture on a die does not match this setting.")}</p>`)}
    ${logoQuestion(setup, "row wraps", onChange)}
  </div>
`;

/**
 * Beside a verdict whose dice did not bear the setting out. A change counts the pictures again.
 * @param {GameView} game @param {SetupView} setup
 */
export const verdictLogoCheck = (game, setup) =>
  when(game.photo?.wants_logo && game.photo, (photo) =>
    check(setup, atOdds(photo, setup.logo).length > 0, (logo) => (logo ? countAs(photo, logo) : setLogo(logo))),
  );

/** Among the last round's corrections: one tap takes back what its pictures were said to be. @param {GameView} game */
export const pictureRecount = (game) =>
  when(game.photo?.settled && game.photo, (photo) =>
    [1, 6]
      .filter((logo) => atOdds(photo, logo).length)
      .map(
        (logo) =>
          html`<div class="logo-check"><p>${COUNTED_AS[7 - logo]}</p>${button(COUNT_AS[logo], () => countAs(photo, logo))}</div>`,
      ),
  );

/** @param {SetupView} setup @param {Trial} answer @param {Handler} tryAgain */
export const trialLogoCheck = (setup, answer, tryAgain) =>
  when(answer.wants_logo || answer.dice.some((die) => die.pictured), () =>
    check(setup, answer.wants_logo, (logo) => setLogo(logo).then(tryAgain)),
  );
