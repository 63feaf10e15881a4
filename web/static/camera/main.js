// The page of a phone that is the table's camera. It calls Liar and sends pictures, and does nothing else.
import { move } from "../common/actions.js";
import { button } from "../common/controls.js";
import { runPage } from "../common/frame.js";
import { html, named, when } from "../common/html.js";
import { redeemInvitation } from "../common/invitation.js";
import { readFigure } from "../common/photo/markings.js";
import { isReading, mishap, photograph, photographButton, progress } from "../common/photo/taking.js";
import { change } from "../common/redraw.js";
import { reveal } from "../common/reveal.js";
import { isReal } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { roundLine } from "../common/standing.js";
import { isAt } from "../common/steps.js";
import { table } from "../common/table.js";
import { shoutLabel } from "../common/words.js";
import { followWithCamera, isFixed, trouble, tryAgainButton } from "./filming.js";
import { canFilm, lens } from "./lens.js";
import { notice } from "./notice.js";
import { isDimmed, stand } from "./stand.js";
import { hasViewfinder, isLooking, lookAgainButton, viewfinder, viewfinderButtons } from "./viewfinder.js";
import { wayToLiveCamera } from "./warning.js";

const BUZZ_MS = [150, 80, 150];
const known = { wanted: false, wantsLive: false };

const maySend = () => table.me.camera || table.me.paired;

const isStand = () => maySend() && isFixed();

const isWanted = () => Boolean(maySend() && !isFixed() && table.view.game?.can.photo);

/** @param {GameView} game */
function request({ challenge, seats }) {
  const every = _("Hold the phone over the dice, with every one in view.");
  if (!challenge) return notice(_("Roll one die each"), every);
  const [cup, ...others] = challenge.waiting.map((seat) => seats[seat]).filter(isReal);
  if (!cup || others.length) return notice(_("Lift the cups"), every);
  const only = _("Hold the phone over those dice, and keep any others out of view.");
  return notice(markup("{name}: lift your cup", { name: named(cup.name) }), only);
}

/** @param {GameView} game */
function wanted(game) {
  const { photo } = game;
  if (isReading(game)) return progress();
  if (hasViewfinder()) return viewfinder();
  if (photo?.whose) return notice(_("The dice are read"), _("Say whose they are on the table's screen."));
  if (photo && !photo.settled) {
    return html`
      <h2 class="photo-reason">${photo.reason}</h2>
      ${readFigure(photo)}
      <p class="aside">${_("Put it right on the table's screen, or take another.")}</p>
    `;
  }
  return request(game);
}

/** @param {PublicView} view */
function stage(view) {
  if (!maySend()) {
    const how = _("On the table's screen, choose “Use a phone as the camera”, and scan the code.");
    return notice(_("This phone is not the table's camera"), how);
  }
  if (isStand()) return stand(view);
  const { game } = view;
  if (game && isWanted()) return wanted(game);
  if (isAt(view, "tally")) return notice(_("The dice are read"), _("Name the loser on the table's screen."));
  if (game?.verdict && isAt(view, "verdict")) return reveal(game, game.verdict);
  return waiting(view);
}

/** @param {PublicView} view */
function waiting(view) {
  const title = _("You are the table's camera");
  if (lens.stream) return notice(title, _("Keep this page open. The camera opens by itself at a challenge."));
  const keep = _("Keep this page open. It tells you when to take a photograph.");
  if (canFilm) return notice(title, keep, html`<p class="aside">${trouble()}</p> ${tryAgainButton()}`);
  if (known.wantsLive) {
    const back = button(_("Back"), () => change(known, { wantsLive: false }));
    return html`<h2>${_("Use the live camera")}</h2> ${wayToLiveCamera(view, back)}`;
  }
  const offer = () => html`
    ${button(_("Use the live camera"), () => change(known, { wantsLive: true }), { look: "primary" })}
    <p class="aside">${_("It reads the dice as you point the phone, with no shutter.")}</p>
  `;
  return notice(title, keep, when(view.table.secure_url, offer));
}

/** With no bid entered, nobody need be named, so the phone that will look at the dice may call. */
const mayCall = () => Boolean(maySend() && !isFixed() && table.view.game?.can.lift && !table.view.game.claims.length);

function call() {
  move({ do: "lift" });
  if (!lens.stream) photograph(true);
}

/** @param {Playing} view */
function controls(view) {
  const { game } = view;
  if (!isWanted()) return button(shoutLabel(game, "liar"), call, { look: "liar" });
  const label = game.photo && !game.photo.settled ? _("Take another") : undefined;
  return [mishap(view), hasViewfinder() ? viewfinderButtons() : [photographButton(game, label), lookAgainButton()]];
}

/** @param {PublicView} view */
const page = (view) => html`
  <header class="bar"><h1>${roundLine(view)}</h1></header>
  <main class="play open camera ${isWanted() ? "wanted" : ""} ${isStand() && isDimmed(view) ? "dimmed" : ""}">
    <section class="stage" aria-label=${_("The table")}>${stage(view)}</section>
    ${when((isWanted() || mayCall()) && view.game, (game) => html`<section class="dock" aria-label=${_("Controls")} tabindex="-1">${controls({ ...view, game })}</section>`)}
  </main>
`;

runPage({
  page,
  onNews() {
    redeemInvitation();
    if (maySend()) followWithCamera(() => isStand() || isLooking());
    // A browser lets only a page that has been tapped vibrate, and Safari none.
    if (isWanted() && !known.wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    known.wanted = isWanted();
  },
});
