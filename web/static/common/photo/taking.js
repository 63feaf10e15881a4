// A photograph on its way from this device's camera to the table.
import { allAnswered } from "../actions.js";
import { complain } from "../alerts.js";
import { get, Refusal } from "../api.js";
import { button } from "../controls.js";
import { html, variables, when } from "../html.js";
import { icon } from "../icons.js";
import { change } from "../redraw.js";
import { _ } from "../sentences.js";
import { closeSheet, openSheet } from "../sheet.js";
import { caughtUp, table } from "../table.js";
import { pickPicture } from "./picker.js";
import { shrink, upload } from "./upload.js";

const OPEN_FOR = "camera open for";

/** @param {PublicView} view */
const occasionOf = ({ game }) => `${game?.id}/${game?.round_id}/${game?.claims.length}`;

/**
 * A mishap is of no more interest once any device's photograph has arrived.
 * @param {PublicView} view @param {string} [occasion]
 */
const momentOf = (view, occasion = occasionOf(view)) =>
  `${occasion}/${view.step.kind === "verdict" ? undefined : view.game?.photo?.id}`;

/**
 * Android may end the browser while its camera is open. The picture is then lost, and so is session storage.
 * @param {string} moment
 */
function noteOpenFor(moment) {
  try {
    const before = localStorage.getItem(OPEN_FOR);
    localStorage.setItem(OPEN_FOR, moment);
    return before;
  } catch {
    return null;
  }
}

/** @typedef {{ preview: string, share: number }} Sending */

/** @type {{ sending: Sending | null, failure: { moment: string | null, text: string, picture?: Blob } | null }} */
const taking = {
  sending: null,
  failure: {
    moment: noteOpenFor(""),
    text: _("This page was reloaded while the camera was open. Take the photograph again, or choose a saved one."),
  },
};

/** @param {Blob} picture @param {string} occasion @param {Sending} sending */
async function deliver(picture, occasion, sending) {
  // The challenge that opened the camera may still be on its way.
  await allAnswered();
  // This page was hidden behind the camera, so its own view may be an old one.
  if (occasionOf(await get("/api/state")) !== occasion) {
    throw new Refusal({ kind: "stale", message: _("The table has moved on since that photograph was started.") });
  }
  const answer = await upload("/api/photo", picture, (share) => change(sending, { share }));
  await caughtUp(answer.seq);
}

/** @param {Blob} file @param {string} [occasion] */
export async function sendPhotograph(file, occasion = occasionOf(table.view)) {
  noteOpenFor("");
  if (taking.sending) return complain(_("One photograph is being read already."));
  const sending = { preview: "", share: 0 };
  const moment = momentOf(table.view, occasion);
  complain(null);
  change(taking, { sending, failure: null });
  const picture = await shrink(file);
  change(sending, { preview: URL.createObjectURL(picture) });
  try {
    await deliver(picture, occasion, sending);
  } catch (error) {
    if (error instanceof Refusal) complain(error.message);
    else taking.failure = { moment, picture, text: _("The table did not answer. The photograph is still here.") };
  }
  change(taking, { sending: null });
  URL.revokeObjectURL(sending.preview);
}

/** @param {boolean} camera */
export function photograph(camera) {
  const occasion = occasionOf(table.view);
  noteOpenFor(momentOf(table.view));
  pickPicture({ camera, onPicture: (file) => sendPhotograph(file, occasion), onCancel: () => noteOpenFor("") });
}

/** @param {GameView} game */
export const isReading = (game) => Boolean(taking.sending || game.reading_photo);

/** @param {GameView} game @param {string} [label] */
export const photographButton = (
  game,
  label = _("Photograph the dice"),
  look = "primary shutter",
  take = () => photograph(true),
) => button(html`${icon("camera")} <span>${label}</span>`, take, { look, enabled: !isReading(game) });

/** Under a verdict, a picture of the next shake would overturn this one. */
function askBeforeRetaking() {
  const occasion = occasionOf(table.view);
  const take = () => [closeSheet(), photograph(true)];
  const body = html`
    <p>${_("This judges the same round again. If anybody has shaken since, go back, and call the next round first.")}</p>
    <div class="row">${button(_("Back"), closeSheet)} ${button(_("Nobody has shaken"), take, { look: "primary" })}</div>
  `;
  openSheet(_("Are these the same dice?"), () => occasionOf(table.view) === occasion && body);
}

/** @param {GameView} game */
export const retakeButton = (game) =>
  when(game.can.retake, () =>
    photographButton(game, _("Take another"), "", game.challenge ? undefined : askBeforeRetaking),
  );

/** What became of a photograph that never arrived, and the way on. @param {PublicView} view */
export function mishap(view) {
  const { moment, text, picture } = taking.failure ?? {};
  const remedy = picture
    ? button(_("Send it again"), () => sendPhotograph(picture))
    : button(_("Choose a picture"), () => photograph(false));
  return when(moment === momentOf(view), () => html`<div class="mishap" role="alert"><p>${text}</p>${remedy}</div>`);
}

/** @param {From<HTMLElement>} event */
const hide = ({ target }) => (target.hidden = true);

/** A picture while it is sent and read. A screen that did not send it has no `preview`. @param {Sending} [sending] */
export function progress({ preview, share } = taking.sending ?? { preview: "", share: 1 }) {
  const text = share < 1 ? _("Sending the photograph…") : _("Reading the dice…");
  return html`
    <div class="photo developing">
      ${preview ? html`<img src=${preview} alt="" @error=${hide} />` : icon("camera")}
      <p role="status">${text} <span class="meter" aria-hidden="true" ${variables({ share })}></span></p>
    </div>
  `;
}
