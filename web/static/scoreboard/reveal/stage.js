// What everybody looks at while cups are opened: the picture that is asked about, the cups so far, or the tally.
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, nothing, sentence, when } from "../../common/html.js";
import { cupCard, cupCards, cupPicture, demoPicture, openedDice, togetherCard } from "../../common/opened.js";
import { countedFigure, readFigure, readMarking } from "../../common/photo/markings.js";
import { cup, die, diceRow } from "../../common/pieces.js";
import { change, draft } from "../../common/redraw.js";
import { whoDoubtsWhom } from "../../common/reveal.js";
import { namesOf } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { table } from "../../common/table.js";
import { FACES, facesText } from "../../common/words.js";
import { chooseCup } from "./dock.js";
import { correctors, photoTaps } from "./editor.js";

export function askedPhoto({ photo, challenge, claims }) {
  const stake = () => html`<small>${_("At stake: {claim}", { claim: claims.at(-1).text })}</small>`;
  const marking = (each) => ({
    ...readMarking(each),
    ...(!each.out && each.value === photo.whose && { look: "match" }),
  });
  return html`
    <h2 class="photo-reason">${sentence(photo.reason)} ${when(challenge && challenge.kind !== "lift", stake)}</h2>
    ${readFigure(photo, { marking, ...photoTaps(photo) })}
  `;
}

const exhibit = (picture, title, dice) => html`
  <figure>${cupPicture({ picture, dice })}<figcaption><span>${title}</span> ${diceRow(dice)}</figcaption></figure>
`;

/** A cup that the reader is unsure of, or that differs from its seal. */
function doubtedCup({ seats, challenge: { ask, disputes } }) {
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

function cups(game, marked) {
  const { challenge } = game;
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
    const body = choose
      ? button(lid, choose, { look: "shut", name: _("Take {name}'s cup next", { name }) })
      : html`<span class="shut">${lid}</span>`;
    return cupCard(seat, name, { look: wanted ? "wanted" : "", body });
  }
  const seats = [...new Set([...challenge.waiting, ...challenge.cups.map(({ seat }) => seat)])].sort((a, b) => a - b);
  const together = challenge.together?.dice.length
    ? [togetherCard(marked(challenge.together), namesOf(game), { onTap: correctors.together() })]
    : [];
  return cupCards(game, [...together, ...seats.map(card)]);
}

/** For each face, how many dice would count. A tap on one rings them. */
function tally(game) {
  const ringed = draft("tally", game.round_id, { face: null });
  const markOf = (value) =>
    value === ringed.face ? "match" : value === 1 && game.wild && ringed.face ? "wild" : "miss";
  const key = (face) => html`
    <button aria-pressed=${face === ringed.face} aria-label=${facesText(game.tally[face - 1], face)} @click=${() => change(ringed, { face: face === ringed.face ? null : face })}>
      <b>${game.tally[face - 1]}</b> ${die(face)}
    </button>
  `;
  const photo = game.photo?.settled && {
    ...game.photo,
    dice: game.photo.dice.map((each) => ({ ...each, mark: markOf(each.value) })),
  };
  return html`
    <div class="reveal counting-faces">
      <div class="face-tally" role="group" aria-label=${_("The dice that count for each face")}>${FACES.map(key)}</div>
      ${when(game.wild, () => html`<p class="aside">${_("Wild ones are included.")}</p>`)}
      ${photo ? countedFigure(photo, { numbered: Boolean(ringed.face), onDie: correctors.photo() }) : cups(game, (each) => ({ ...each, marks: ringed.face ? each.dice.map(markOf) : [] }))}
    </div>
  `;
}

export function cupsOpening(game) {
  const { challenge } = game;
  if (game.tally) return tally(game);
  const isKnown = challenge.kind !== "lift";
  const claim = game.claims.at(-1);
  const judged = () => html`
    <div class="judged">
      ${gameOf(game).token(claim)}
      ${whoDoubtsWhom(namesOf(game), { claim, challenger: challenge.seat, shout: game.shouts[challenge.kind], palifico: game.palifico })}
    </div>
  `;
  return html`<div class="reveal">${isKnown ? judged() : nothing} ${doubtedCup(game) ?? cups(game, (each) => (isKnown ? each : { ...each, marks: [] }))}</div>`;
}
