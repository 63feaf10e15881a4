// The setting for dice that have a picture in place of pips, and the questions that lead to it.
import { send, sendOnce } from "../../common/actions.js";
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

const COUNTED_AS = { 1: _("Every picture was counted as a one."), 6: _("Every picture was counted as a six.") };
const COUNT_AS = { 1: _("Count every picture as a one"), 6: _("Count every picture as a six") };

const setLogo = (logo) => send({ do: "setup", logo });

export function logoQuestion(view, look, onChange = setLogo) {
  const question = _("Do the dice have a picture or logo?");
  return html`<label class=${look}>${question} ${select(question, LOGOS, view.setup.logo, onChange)}</label>`;
}

/** The dice with a picture that are not counted as `logo`. A value that a player gave by hand stays. */
const atOdds = (photo, logo) =>
  kept(photo?.dice ?? []).filter((die) => die.pictured && !die.given && (!die.sure || die.value !== logo));

const countAs = (photo, logo) => sendOnce({ do: "mend", photo: photo.id, logo });

/** A new setting may put a mistake right, or be for other dice. Only the players know which. */
function offerRecount(photo, logo) {
  const body = html`
    <p>${COUNTED_AS[7 - logo]} ${_("If you have changed dice since then, keep the verdict.")}</p>
    <div class="row wraps">
      ${button(_("Keep the verdict"), closeSheet)} ${button(COUNT_AS[logo], () => closeSheet(countAs(photo, logo)))}
    </div>
  `;
  openSheet(_("Count the last verdict's dice again?"), () => (table.view.game?.photo?.id === photo.id ? body : null));
}

/** The menu's setting also answers for a photograph that is being asked about. It changes no verdict unasked. */
export function menuLogoQuestion(view) {
  async function onChange(logo) {
    const { photo } = view.game;
    if (logo && photo && !photo.settled) return countAs(photo, logo);
    if ((await setLogo(logo)) && logo && atOdds(photo, logo).length) offerRecount(photo, logo);
  }
  return logoQuestion(view, "option", onChange);
}

const check = (view, differs, onChange) => html`
  <div class="logo-check">
    ${when(differs, () => html`<p>${_("A picture on a die does not match this setting.")}</p>`)}
    ${logoQuestion(view, "row wraps", onChange)}
  </div>
`;

/** Beside a verdict whose dice did not bear the setting out. A change counts the pictures again. */
export function verdictLogoCheck(view) {
  const { photo } = view.game;
  const onChange = (logo) => (logo ? countAs(photo, logo) : setLogo(logo));
  return when(photo?.wants_logo, () => check(view, atOdds(photo, view.setup.logo).length, onChange));
}

/** Among the last round's corrections: one tap takes back what its pictures were said to be. */
export const pictureRecount = ({ photo }) =>
  [1, 6]
    .filter((logo) => photo?.settled && atOdds(photo, logo).length)
    .map(
      (logo) =>
        html`<div class="logo-check"><p>${COUNTED_AS[7 - logo]}</p>${button(COUNT_AS[logo], () => countAs(photo, logo))}</div>`,
    );

export const trialLogoCheck = (view, answer, tryAgain) =>
  when(answer.wants_logo || answer.dice.some((die) => die.pictured), () =>
    check(view, answer.wants_logo, (logo) => setLogo(logo).then(tryAgain)),
  );
