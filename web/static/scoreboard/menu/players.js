// The menu's part on who plays: leaving, joining, and what may be put right between rounds.
import { send, sendOnce } from "../../common/actions.js";
import { askFor, button, choice, select, stepper } from "../../common/controls.js";
import { html, named, when } from "../../common/html.js";
import { change, draft } from "../../common/redraw.js";
import { seatBadge } from "../../common/seats.js";
import { table } from "../../common/table.js";
import { stackText } from "../../common/words.js";
import { cupSelect, usualCup } from "../setup/cups.js";
import { askToFree, askToLeave } from "../waiting.js";

function betweenRounds(game, player, seat) {
  const others = game.seats.map(({ name }, value) => ({ value, title: value === seat ? "Swap with…" : name }));
  const stack = player.stack + player.paid;
  return html`
    ${stepper({
      name: `${player.name}'s ${game.game === "bid" ? "dice" : "chips"}`,
      shown: html`<small>${stackText(game.game, stack)}</small>`,
      value: stack,
      least: 1,
      most: game.game === "bid" ? game.rules.dice : Infinity,
      onChange: (to) => send({ do: "set", seat, stack: to }),
    })}
    ${when(player.in, () => choice("Opens", game.opener === seat, () => send({ do: "opener", seat })))}
    ${select(`Swap ${player.name} with`, others, seat, (other) => send({ do: "swap", seat, with: other }))}
  `;
}

function playerRow({ game, phase }, player, seat) {
  const { name } = player;
  const playing = player.in && phase !== "end";
  return html`
    <div role="group" aria-label=${name}>
      <span class="who">${seatBadge(seat)} ${named(name)}</span>
      ${when(game.can.between_rounds, () => betweenRounds(game, player, seat))}
      ${when(player.cup === "phone" && player.taken, () => button("Free the seat", () => askToFree(seat, name)))}
      ${when(playing, () => button("Leave", () => askToLeave(seat, name)))}
      ${when(game.can.return.includes(seat), () => button("Bring back", () => sendOnce({ do: "return", seat })))}
    </div>
  `;
}

function joinForm(view) {
  const newcomer = draft("newcomer", view.game.id, { cup: usualCup(view), level: null });
  return askFor({
    label: "Another player",
    verb: "Join",
    extra: cupSelect(view, "The new player's cup", newcomer, (kind) => change(newcomer, kind)),
    onSubmit: (name) => send({ do: "join", name, cup: newcomer.cup, level: newcomer.level ?? undefined }),
  });
}

export function players(view) {
  const { game } = view;
  const hasRoom = game.seats.length < table.rules.games[game.game].most_players;
  return html`
    <section>
      <h3>Players</h3>
      <div class="rows">${game.seats.map((player, seat) => playerRow(view, player, seat))}</div>
      ${
        game.can.between_rounds
          ? when(hasRoom, () => joinForm(view))
          : html`<p class="aside">Between rounds: add a player, swap seats, set a score, choose the opener.</p>`
      }
    </section>
  `;
}
