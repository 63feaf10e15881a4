// The setting for dice that have a picture in place of pips, and the questions that lead to it.
import { send } from "../../common/actions.js";
import { button, select } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { diceOf } from "../../common/photo/figure.js";
import { kept } from "../../common/photo/markings.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { closeUp, mend } from "./mend.js";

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

/** A die that a player has called a two, say, has no picture after all. */
const pictures = (photo) => kept(diceOf(photo)).filter((die) => die.pictured && (!die.sure || die.value in COUNT_AS));

const atOdds = (photo, logo) => pictures(photo).filter((die) => !die.sure || die.value !== logo);

/** The value that every picture has been given, if they all have the same. */
const countedAs = (photo) => pictures(photo).length && [1, 6].find((logo) => !atOdds(photo, logo).length);

async function mendPictures(photo, logo) {
  const edits = logo ? atOdds(photo, logo).map((die) => ({ die: die.place, value: logo })) : [];
  if (edits.length) await mend(photo, edits);
}

/** The dice go first, since an overhead camera reads them afresh once the setting changes. */
async function countPicturesAs(photo, logo) {
  await mendPictures(photo, logo);
  // After the last verdict, the setting would open set-up over the result.
  if (table.view.phase !== "end") await setLogo(logo);
}

/** A new setting may put a mistake right, or be for other dice. Only the players know which. */
function offerRecount({ id }, logo) {
  openSheet(_("Count the last verdict's dice again?"), () => {
    const photo = table.view.game?.photo;
    if (photo?.id !== id) return null;
    function recount() {
      mendPictures(photo, logo);
      closeSheet();
    }
    return html`
      <p>${COUNTED_AS[7 - logo]} ${_("If you have changed dice since then, keep the verdict.")}</p>
      <div class="row wraps">${button(_("Keep the verdict"), closeSheet)} ${button(COUNT_AS[logo], recount)}</div>
    `;
  });
}

/** The menu's setting also answers for a photograph that is being asked about. It changes no verdict unasked. */
export function menuLogoQuestion(view) {
  async function onChange(logo) {
    const { photo } = view.game;
    if (photo && !photo.settled) return countPicturesAs(photo, logo);
    if ((await setLogo(logo)) && photo && countedAs(photo) === 7 - logo) offerRecount(photo, logo);
  }
  return logoQuestion(view, "option", onChange);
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

function mismatch(photo, logo) {
  const counted = countedAs(photo);
  return counted && counted !== logo
    ? `${COUNTED_AS[counted]} ${_("That does not match this setting.")}`
    : _("A picture on a die does not match this setting.");
}

const check = (view, photo, differs, onChange) => html`
  <div class="logo-check">
    ${when(differs, () => html`<p>${mismatch(photo, view.setup.logo)}</p>`)}
    ${logoQuestion(view, "row wraps", onChange)}
  </div>
`;

/** Beside a verdict whose dice did not bear the setting out. A change counts the pictures again. */
export function verdictLogoCheck(view) {
  const { photo } = view.game;
  return when(photo?.wants_logo, () =>
    check(view, photo, atOdds(photo, view.setup.logo).length, (logo) => countPicturesAs(photo, logo)),
  );
}

/** Among the last round's corrections: one tap takes back what its pictures were said to be. */
export function pictureRecount({ photo }) {
  const counted = photo?.settled && countedAs(photo);
  return when(
    counted,
    () => html`
      <div class="logo-check">
        <p>${COUNTED_AS[counted]}</p>
        ${button(COUNT_AS[7 - counted], () => countPicturesAs(photo, 7 - counted))}
      </div>
    `,
  );
}

export const trialLogoCheck = (view, answer, tryAgain) =>
  when(answer.wants_logo || answer.dice.some((die) => die.pictured), () =>
    check(view, answer, answer.wants_logo, (logo) => setLogo(logo).then(tryAgain)),
  );
