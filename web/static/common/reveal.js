// Opened cups and their verdict: on the scoreboard, on phones and in History.
import { gameOf } from "./games.js";
import { html, keyed, named, nothing, range, sentence, variables, when } from "./html.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";
import { seatBadge } from "./seats.js";
import { _, markup } from "./sentences.js";

// However many dice match, counting them up takes no longer than this.
const COUNT_UP_SECONDS = 1.2;
const STEP_SECONDS = 0.22;
const LONG_OUTCOME = 70;
const MARKS = {
  match: (face) => _("{face}, counts", { face }),
  wild: (face) => _("{face}, wild", { face }),
  miss: (face) => _("{face}, does not count", { face }),
};

/** A cup's dice. Those that count carry their number in the count, from `before` on; `onTap` makes them buttons. */
export function openedDice({ seat, dice, marks = [] }, name, { before = null, onTap = null } = {}) {
  let number = before ?? 0;
  const drawn = (face, place) => {
    const mark = marks[place] ?? "";
    const counts = mark === "match" || mark === "wild";
    if (counts) number += 1;
    const label = mark ? MARKS[mark](face) : `${face}`;
    const tag = html`
      <span class="mark" ${variables({ number })}>
        ${when(mark === "wild", () => html`<small>${_("wild")}</small>`)} ${before === null ? icon("tick") : number}
      </span>
    `;
    const inside = html`${die(face, mark)} ${counts ? tag : nothing}`;
    if (!onTap) return html`<span class="opened" role="img" aria-label=${label}>${inside}</span>`;
    return html`
      <button
        class="opened"
        aria-label=${_("Correct {name}'s die {number}: {die}", { name, number: place + 1, die: label })}
        @click=${() => onTap(seat, place)}
      >
        ${inside}
      </button>
    `;
  };
  return html`<span class="opened-dice" ${variables({ dice: Math.max(dice.length, 5) })}>${dice.map(drawn)}</span>`;
}

export const cupCard = (seat, name, { look = "", aside = nothing, body = nothing }) => html`
  <li class="cup-card seat-${seat} ${look}">
    <span class="who">${seatBadge(seat)} ${named(name)} ${aside}</span>
    ${body}
  </li>
`;

export const cupCards = (game, cards) =>
  html`<ol class="cups ${gameOf(game).cups}" data-count=${cards.length} aria-label=${_("Cups")}>${cards}</ol>`;

function standing(game, verdict, seat) {
  const change = verdict.changes[seat];
  const checked = verdict.cups.find((cup) => cup.seat === seat)?.checked;
  return html`
    ${when(checked, () => html`<span role="img" aria-label=${_("Checked")} title=${_("Checked")}>${icon("lock")}</span>`)}
    <span class="left">${gameOf(game).stackText(verdict.stacks[seat])}</span>
    ${when(
      change,
      () => html`<b class="change ${change > 0 ? "gain" : "loss"}">${change > 0 ? "+" : "−"}${Math.abs(change)}</b>`,
    )}
  `;
}

function cups(game, verdict, tapFor) {
  let before = 0;
  const shown = range(verdict.players.length).filter(
    (seat) => verdict.stacks[seat] || verdict.changes[seat] || verdict.cups.some((cup) => cup.seat === seat),
  );
  const card = (seat) => {
    const name = verdict.players[seat];
    const cup = verdict.cups.find((opened) => opened.seat === seat);
    const counting = verdict.found !== null;
    const body = when(cup, () => openedDice(cup, name, { before: counting ? before : null, onTap: tapFor(seat) }));
    before += cup?.marks.filter((mark) => mark !== "miss").length ?? 0;
    const look = `${seat === verdict.loser ? "loser" : ""} ${cup ? "" : "closed"}`;
    return cupCard(seat, name, { look, aside: standing(game, verdict, seat), body });
  };
  return cupCards(game, shown.map(card));
}

export function whoDoubtsWhom(names, { claim, challenger, kind }) {
  const shout = kind === "liar" ? _("Liar") : _("Spot on");
  const name = named(names[challenger]);
  return html`
    <div class="against">
      <p>${markup("{name} said {claim}", { name: named(names[claim.seat]), claim: html`<b>${claim.text}</b>` })}</p>
      ${when(challenger !== null, () => html`<p>${markup("{name} called {shout}", { name, shout })}</p>`)}
    </div>
  `;
}

function ruling({ kind, holds }) {
  if (kind === "fold") return _("Unseen");
  if (kind === "spot_on") return holds ? _("Spot on") : _("Not exact");
  return holds ? _("True") : _("A lie");
}

function tally(game, { claim, found }) {
  if (found === null) return gameOf(game).token(claim);
  return html`
    <span class="found" role="img" aria-label=${_("Found {count}", { count: found })}>
      <small>${_("found")}</small>
      <span class="roller"><span>${range(found + 1).map((number) => html`<span>${number}</span>`)}</span></span>
      ${die(claim.face)}
    </span>
  `;
}

/** `game` is the present one or a past one. `tapFor(seat)` gives what a tap on one of that seat's dice does, or null. */
export function reveal(game, verdict, tapFor = () => null) {
  const found = verdict.found ?? 0;
  const step = `${Math.min(STEP_SECONDS, COUNT_UP_SECONDS / (found || 1))}s`;
  return keyed(
    JSON.stringify([verdict.claims, verdict.sum]),
    html`
      <div class="reveal" ${variables({ found, steps: found || 1, step })}>
        <div class="judged">
          ${tally(game, verdict)}
          ${whoDoubtsWhom(verdict.players, verdict)}
          <b class="ruling ${verdict.holds === false ? "false" : "true"}">${ruling(verdict)}</b>
        </div>
        ${cups(game, verdict, tapFor)}
        <p class="sum">${sentence(verdict.sum)}</p>
        <p class="outcome ${verdict.outcome.length > LONG_OUTCOME ? "long" : ""}">${sentence(verdict.outcome)}</p>
      </div>
    `,
  );
}
