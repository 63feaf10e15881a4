// Calling Liar or Spot on by touch. It may take two more questions: who called, and in spoken mode what was bid.
import { move, send, sendOnce } from "../common/actions.js";
import { button, select } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { change, draft } from "../common/redraw.js";
import { seatBadge } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { shoutLabel } from "../common/words.js";

// The table holds the question, so every paired screen shows it, also after a reload. Only the answers are kept here.
const shoutOf = (game) =>
  draft("shout", JSON.stringify([game.shouted, game.claims.at(-1)]), { kind: game.shouted, seat: null, bidder: null });

const needsBid = (game) => game.rules.spoken && !game.claims.length;

const callers = (game, kind) => game.can.shout[kind];

function begin(game, kind) {
  const seats = callers(game, kind);
  if (seats.length === 1 && !needsBid(game)) return move({ do: kind, seat: seats[0] });
  // Cups are lifted at the shout, long before the questions are answered, and no computer may bid meanwhile.
  sendOnce({ do: "shout", on: true, call: kind, turn: table.view.turn });
}

export function shoutButtons(game) {
  const shout = (kind) =>
    button(shoutLabel(game, kind), () => begin(game, kind), { look: kind, enabled: callers(game, kind).length > 0 });
  return html`${when(game.has_spot_on, () => shout("spot_on"))} ${shout("liar")}`;
}

function whoCalled(game, shout) {
  function choose(seat) {
    if (!needsBid(game)) return move({ do: shout.kind, seat });
    const others = callers(game, "liar").filter((other) => other !== seat);
    change(shout, { seat, bidder: others.findLast((other) => other < seat) ?? others.at(-1) });
  }
  const caller = (seat) => button(html`${seatBadge(seat)} ${named(game.seats[seat].name)}`, () => choose(seat));
  return html`
    <h2>${_("Who called?")}</h2>
    <div class="hands callers">${callers(game, shout.kind).map(caller)}</div>
  `;
}

function lastBid(game, shout) {
  async function judge(verb, claim) {
    if (await move({ do: verb, ...claim, seat: shout.bidder })) await send({ do: shout.kind, seat: shout.seat });
  }
  const bidders = callers(game, "liar")
    .filter((seat) => seat !== shout.seat)
    .map((seat) => ({ value: seat, title: game.seats[seat].name }));
  const heading = html`
    <div class="row step">
      <h2>${_("Whose bid?")}</h2>
      ${select(_("Whose it was"), bidders, shout.bidder, (bidder) => change(shout, { bidder }))}
    </div>
  `;
  const nameOf = (claim) => _("It was {claim}", { claim });
  return html`${heading} ${gameOf(game).claimPad({ game, key: shout, nameOf, onClaim: judge })}`;
}

/** The question that a shout is waiting on, or null. */
export function shoutQuestion(game) {
  const shout = shoutOf(game);
  if (!shout.kind) return null;
  const cancel = () => sendOnce({ do: "shout", on: false });
  return html`
    ${shout.seat === null ? whoCalled(game, shout) : lastBid(game, shout)} ${button(_("Nobody called"), cancel)}
  `;
}
