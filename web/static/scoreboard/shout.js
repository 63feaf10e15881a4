// Calling Liar or Spot on by touch. It may take two more questions: who called, and in spoken mode what was bid.
import { move, send, sendOnce } from "../common/actions.js";
import { anyBid, hasSpotOn } from "../common/bid-pad.js";
import { button, select } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { change, discardDraft, draft } from "../common/redraw.js";
import { isPerson, seatBadge } from "../common/seats.js";
import { absorbSecondTap } from "../common/taps.js";

const shoutOf = (game) =>
  draft("shout", `${game.id}/${game.round}/${game.claims.length}`, {
    kind: null,
    seat: null,
    bidder: null,
    count: null,
  });

const needsBid = (game) => game.rules.spoken && !game.claims.length;

const stillIn = (game) => game.seats.flatMap((seat, number) => (seat.in && !seat.folded ? [number] : []));

function callers(game, kind) {
  const seats = needsBid(game) && game.can.claim ? stillIn(game) : game.can[kind];
  return seats.filter((seat) => isPerson(game.seats[seat]));
}

function begin(game, kind) {
  const seats = callers(game, kind);
  if (seats.length === 1 && !needsBid(game)) return move({ do: kind, seat: seats[0] });
  // Cups are lifted at the shout, long before the questions are answered.
  sendOnce({ do: "shout", on: true });
  change(shoutOf(game), { kind });
}

export function shoutButtons(game) {
  const shout = (kind, label) =>
    button(label, () => begin(game, kind), { look: kind, enabled: callers(game, kind).length > 0 });
  return html`${when(hasSpotOn(game), () => shout("spot_on", "Spot on"))} ${shout("liar", "Liar!")}`;
}

function whoCalled(game, shout) {
  function choose(seat) {
    if (!needsBid(game)) {
      discardDraft("shout");
      return move({ do: shout.kind, seat });
    }
    absorbSecondTap();
    const others = stillIn(game).filter((other) => other !== seat);
    change(shout, { seat, bidder: others.findLast((other) => other < seat) ?? others.at(-1) });
  }
  const caller = (seat) => button(html`${seatBadge(seat)} ${named(game.seats[seat].name)}`, () => choose(seat));
  return html`
    <h2>Who called?</h2>
    <div class="hands">${callers(game, shout.kind).map(caller)}</div>
  `;
}

function lastBid(game, shout) {
  async function judge(claim) {
    if (await move({ ...claim, seat: shout.bidder })) await send({ do: shout.kind, seat: shout.seat });
  }
  const bidders = stillIn(game)
    .filter((seat) => seat !== shout.seat)
    .map((seat) => ({ value: seat, title: game.seats[seat].name }));
  const heading = html`
    <div class="row step">
      <h2>The last bid, by</h2>
      ${select("Whose it was", bidders, shout.bidder, (bidder) => change(shout, { bidder }))}
    </div>
  `;
  // Bids are usually doubted at about a third of the dice.
  const count = shout.count ?? Math.ceil(game.total / 3);
  const onCount = (to) => change(shout, { count: to });
  const onFace = (face) => judge({ do: "bid", count, face });
  return html`${heading} ${anyBid({ count, total: game.total, verb: "It was", onCount, onFace })}`;
}

/** The question that a shout is waiting on, or null. */
export function shoutQuestion(game) {
  const shout = shoutOf(game);
  if (!shout.kind) return null;
  function cancel() {
    sendOnce({ do: "shout", on: false });
    discardDraft("shout");
  }
  return html`
    ${shout.seat === null ? whoCalled(game, shout) : lastBid(game, shout)} ${button("Nobody called", cancel)}
  `;
}
