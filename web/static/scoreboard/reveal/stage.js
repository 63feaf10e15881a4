// What everybody looks at while cups are opened: the picture that is asked about, or the cups so far.
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, nothing, sentence, when } from "../../common/html.js";
import { cupCard, cupCards, cupPicture, demoPicture, openedDice, togetherCard } from "../../common/opened.js";
import { readFigure, readMarking } from "../../common/photo/markings.js";
import { cup, diceRow } from "../../common/pieces.js";
import { whoDoubtsWhom } from "../../common/reveal.js";
import { namesOf } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { challengedClaim, reminder, standingOf } from "../../common/standing.js";
import { table } from "../../common/table.js";
import { chooseCup, instead } from "./dock.js";
import { correctors, photoTaps } from "./editor.js";

/** @param {GameView} game @param {PhotoView} photo */
export function askedPhoto(game, photo) {
  const { challenge, claims } = game;
  const stake = () => html`<small>${_("At stake: {claim}", { claim: claims.at(-1)?.text })}</small>`;
  /** @param {PlacedDie} each */
  const marking = (each) => ({
    ...readMarking(each),
    ...(!each.out && each.value === photo.whose && { look: "match" }),
  });
  return html`
    ${reminder(game)}
    <h2 class="photo-reason">${sentence(photo.reason)} ${when(challenge && challenge.kind !== "lift", stake)}</h2>
    ${readFigure(photo, { marking, ...photoTaps(photo) })}
  `;
}

/** @param {string | null} picture @param {string} title @param {number[]} dice */
const exhibit = (picture, title, dice) => html`
  <figure>${cupPicture({ picture, dice })}<figcaption><span>${title}</span> ${diceRow(dice)}</figcaption></figure>
`;

/** A cup that the reader is unsure of, or that differs from its seal. @param {Challenged} game */
function doubtedCup({ seats, challenge: { ask, disputes } }) {
  /** @param {number} seat @param {Html} words @param {Html[]} exhibits */
  const doubt = (seat, words, ...exhibits) => html`
    <div class="doubt">
      <h2><span class="whose">${named(seats[seat].name)}:</span> <span class="why">${words}</span></h2>
      <div class="exhibits">${exhibits}</div>
    </div>
  `;
  if (!disputes.length) return ask && doubt(ask.seat, ask.reason, exhibit(ask.picture, _("Best guess"), ask.guess));
  const [{ seat, before, sealed, seen, picture, sealed_picture }] = disputes;
  const now = exhibit(picture, _("At the challenge"), seen);
  return before
    ? doubt(seat, _("the kept dice came back changed"), exhibit(null, _("Before dice were set aside"), before), now)
    : doubt(seat, _("changed or misread"), exhibit(sealed_picture, _("Sealed"), sealed), now);
}

/** @param {Challenged} game @param {<Dice extends Opened>(opened: Dice) => Dice} marked */
export function cups(game, marked) {
  const { challenge } = game;
  /** @param {number} seat */
  function card(seat) {
    const { name, hint } = game.seats[seat];
    const opened = challenge.cups.find((shown) => shown.seat === seat);
    if (opened)
      return cupCard(seat, name, {
        body: html`${demoPicture(opened)} ${openedDice(marked(opened), name, { onTap: correctors.cup(seat) })}`,
      });
    const wanted = seat === challenge.next;
    const lid = html`${cup()} <span>${hint ?? (wanted ? _("Next") : _("Waiting"))}</span>`;
    const choose = table.me.paired && chooseCup(game, seat);
    const takeIt = name === "You" ? _("Take your cup next") : _("Take {name}'s cup next", { name });
    const body = choose ? button(lid, choose, { look: "shut", name: takeIt }) : html`<span class="shut">${lid}</span>`;
    return cupCard(seat, name, { look: wanted ? "wanted" : "", body });
  }
  const seats = [...new Set([...challenge.waiting, ...challenge.cups.map(({ seat }) => seat)])].sort((a, b) => a - b);
  const together = challenge.together?.dice.length
    ? [togetherCard(marked(challenge.together), namesOf(game), { onTap: correctors.cup(null) })]
    : [];
  return cupCards(game, [...together, ...seats.map(card)]);
}

/** @param {Challenged} game */
export function cupsOpening(game) {
  const { challenge } = game;
  const isKnown = challenge.kind !== "lift";
  const isUntouched = !challenge.cups.length && table.view.table.build === "none" && instead(game).way !== "tap";
  if (!isKnown && isUntouched) return challengedClaim(game);
  const judged = () => html`
    <div class="judged">
      ${gameOf(game).token(standingOf(game))}
      ${whoDoubtsWhom(namesOf(game), { claims: game.claims, challenger: challenge.seat, shout: game.shouts[challenge.kind], reminder: game.reminder })}
    </div>
  `;
  return html`<div class="reveal">${isKnown ? judged() : nothing} ${doubtedCup(game) ?? cups(game, (each) => (isKnown ? each : { ...each, marks: [] }))}</div>`;
}
