// The menu's part on who plays: leaving, joining, and what may be put right between rounds.
import { send, sendOnce } from "../../common/actions.js";
import { askFor, button, choice, select, stepper } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, named, when } from "../../common/html.js";
import { change, draft } from "../../common/redraw.js";
import { seatBadge } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { COUNTS } from "../../common/stacks.js";
import { cupSelect, usualCup } from "../setup/cups.js";
import { askToFree, askToPutOut } from "../waiting.js";

/** @param {GameView} game @param {SeatView} player @param {number} seat */
function betweenRounds(game, player, seat) {
  const others = game.seats.map(({ name }, value) => ({ value, title: value === seat ? _("Swap with…") : name }));
  const { of, text } = COUNTS[game.counts];
  /** @param {number} other */
  const swap = (other) => send({ do: "swap", seat, with: other });
  const [stack, score] = [player.stack + player.paid, player.score + player.paid];
  // Points count up as the stack goes down.
  const way = game.counts === "points" ? -1 : 1;
  const ends = [1, gameOf(game).mostStack(game)].map((end) => score + way * (end - stack));
  return html`
    ${when(player.in, () => choice(_("Opens"), game.opener === seat, () => send({ do: "opener", seat })))}
    ${stepper({
      name: of(player.name),
      shown: html`<small>${text(score)}</small>`,
      value: score,
      least: Math.min(...ends),
      most: Math.max(...ends),
      onChange: (to) => send({ do: "set", seat, stack: stack + way * (to - score) }),
    })}
    ${select(_("Swap {name} with", { name: player.name }), others, seat, swap)}
  `;
}

/** @param {Playing} view @param {SeatView} player @param {number} seat */
function playerRow({ game }, player, seat) {
  const { name } = player;
  const playing = player.in && game.leaving;
  return html`
    <div role="group" aria-label=${name} data-about=${name}>
      <span class="who">${seatBadge(seat)} ${named(name)}</span>
      ${when(game.can.between_rounds, () => betweenRounds(game, player, seat))}
      ${when(playing, () => button(_("Leave"), () => askToPutOut(seat, name)))}
      ${when(game.can.return.includes(seat), () => button(_("Bring back"), () => sendOnce({ do: "return", seat })))}
      ${when(player.cup === "phone" && player.taken, () => button(_("Free the seat"), () => askToFree(seat, name)))}
    </div>
  `;
}

const newCup = draft((/** @type {Cup} */ cup) => ({ cup, level: /** @type {Level} */ (null) }));

/** @param {Playing} view */
function joinForm(view) {
  const newcomer = newCup(view.game.id, usualCup(view));
  return askFor({
    label: _("Another player"),
    verb: _("Join"),
    extra: cupSelect(view, _("The new player's cup"), newcomer, (kind) => change(newcomer, kind)),
    onSubmit: (name) => send({ do: "join", name, cup: newcomer.cup, level: newcomer.level ?? undefined }),
  });
}

/** @param {Playing} view */
export function players(view) {
  const { game } = view;
  // A player who is out comes back under the same name, and needs no new seat.
  const hasRoom = game.seats.length < gameOf(game).most_players || game.seats.some((player) => !player.in);
  return html`
    <section>
      <h3>${_("Players")}</h3>
      <div class="rows">${game.seats.map((player, seat) => playerRow(view, player, seat))}</div>
      ${
        game.can.between_rounds
          ? when(hasRoom, () => joinForm(view))
          : html`<p class="aside">${_("Between rounds: add a player, swap seats, set a score, choose the opener.")}</p>`
      }
    </section>
  `;
}
