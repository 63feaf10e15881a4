// The setting for dice that have a picture in place of pips, and the questions that lead to it.
import { send } from "../../common/actions.js";
import { button, select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { diceOf } from "../../common/photo/figure.js";
import { kept } from "../../common/photo/markings.js";
import { _ } from "../../common/sentences.js";
import { closeUp, mend } from "./mend.js";

const LOGOS = [
  { value: null, title: _("No, only pips") },
  { value: 1, title: _("Yes, on the one") },
  { value: 6, title: _("Yes, on the six") },
];

const setLogo = (logo) => send({ do: "setup", logo });

export function logoQuestion(view, look, onChange = setLogo) {
  const question = _("Do the dice have a picture?");
  return html`<label class=${look}>${question} ${select(question, LOGOS, view.setup.logo, onChange)}</label>`;
}

/** A die that a player has called a two, say, has no picture after all. */
const atOdds = (photo, logo) =>
  kept(diceOf(photo)).filter(
    (die) => die.pictured && (!die.sure || (die.value !== logo && [1, 6].includes(die.value))),
  );

/** The dice go first, since an overhead camera reads them afresh once the setting changes. */
async function countPicturesAs(photo, logo) {
  const edits = logo ? atOdds(photo, logo).map((die) => ({ die: die.place, value: logo })) : [];
  if (edits.length) await mend(photo, edits);
  return setLogo(logo);
}

/** One answer settles every picture on the table, and is remembered. */
export function pictureQuestion(photo, die) {
  const answer = (label, logo) => button(label, () => countPicturesAs(photo, logo));
  return html`
    <h2>${_("What does the picture stand for?")}</h2>
    <div class="doubted-die">
      ${closeUp(photo, die, { margin: 1.4 })}
      <div class="logos">${answer(_("Every picture is a one"), 1)} ${answer(_("Every picture is a six"), 6)}</div>
    </div>
    <p class="aside">${_("If the dice differ, tap each one.")}</p>
  `;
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
  return when(photo?.wants_logo, () =>
    check(view, atOdds(photo, view.setup.logo).length, (logo) => countPicturesAs(photo, logo)),
  );
}

export const trialLogoCheck = (view, answer, tryAgain) =>
  when(answer.wants_logo || answer.dice.some((die) => die.pictured), () =>
    check(view, answer.wants_logo, (logo) => setLogo(logo).then(tryAgain)),
  );
