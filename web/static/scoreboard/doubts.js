// A cup that the table will not judge by itself: the reader is unsure of it, or it differs from its seal.
import { move } from "../common/actions.js";
import { button } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { diceRow } from "../common/pieces.js";
import { _, markup } from "../common/sentences.js";

export const picture = (url, description) =>
  when(url, () => html`<img class="picture" src=${url} alt=${description} />`);

const exhibit = (url, title, dice) => html`
  <figure>
    ${picture(url, _("The camera's picture of the cup"))}
    <figcaption><span>${title}</span> ${diceRow(dice)}</figcaption>
  </figure>
`;

const doubt = (name, words, exhibits) => html`
  <div class="doubt">
    <h2><span class="whose">${named(name)}:</span> <span class="why">${words}</span></h2>
    <div class="exhibits">${exhibits}</div>
  </div>
`;

/** The pictures for the stage, or null when no cup is in doubt. */
export function doubtedCup({ seats, challenge: { ask, disputes } }) {
  const [dispute] = disputes;
  if (dispute?.before) {
    return doubt(seats[dispute.seat].name, _("the kept dice came back changed"), [
      exhibit(null, _("Before dice were set aside"), dispute.before),
      exhibit(dispute.picture, _("At the challenge"), dispute.seen),
    ]);
  }
  if (dispute) {
    return doubt(seats[dispute.seat].name, _("changed or misread"), [
      exhibit(dispute.sealed_picture, _("Sealed"), dispute.sealed),
      exhibit(dispute.picture, _("At the challenge"), dispute.seen),
    ]);
  }
  return ask ? doubt(seats[ask.seat].name, ask.reason, exhibit(ask.picture, _("Best guess"), ask.guess)) : null;
}

export function disputeRuling({ seat, sealed, seen }) {
  const rule = (title, dice) =>
    button(html`<span>${title}</span> ${diceRow(dice)}`, () => move({ do: "show", seat, dice }), { look: "tall" });
  if (String(sealed) === String(seen)) {
    return html`
      <h2>${_("Does this hand count?")}</h2>
      ${rule(_("Count it as it lies"), seen)}
      <p class="aside">${_("That is fair if they were thrown again, or misread.")}</p>
    `;
  }
  return html`
    <h2>${_("Which dice count?")}</h2>
    <div class="row wraps">${rule(_("The sealed ones"), sealed)} ${rule(_("Those at the challenge"), seen)}</div>
  `;
}

/** The cup on the pod looks exactly like one that has been counted. */
export function twinRuling({ seats, challenge: { ask } }) {
  const { seat, twin, guess } = ask;
  const names = { name: named(seats[seat].name), other: named(seats[twin].name) };
  const rule = (words, action) => button(html`<span>${words}</span>`, () => move(action), { look: "tall" });
  return html`
    <h2>${_("Whose cup is this?")}</h2>
    ${rule(markup("{name}'s, counted for {other} by mistake", names), { do: "move_cup", seat: twin, to: seat })}
    ${rule(markup("{name}'s, and not the same cup", names), { do: "show", seat, dice: guess })}
    <p class="aside">${markup("If it is {other}'s, take it off and put {name}'s on.", names)}</p>
  `;
}
