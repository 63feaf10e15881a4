// The players' own word on a round, where the loss depends on the count: what they counted, or what the loser pays.
import { move } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { countKeys } from "../../common/count-keys.js";
import { html } from "../../common/html.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { COUNTS } from "../../common/stacks.js";
import { standingOf } from "../../common/standing.js";
import { table } from "../../common/table.js";
import { openAmendment } from "./amend.js";

/** A sheet that stays only as long as the table does not move on. @param {string} title @param {Html} body */
function ask(title, body) {
  const { turn } = table.view;
  openSheet(title, () => table.view.turn === turn && body);
}

/** @param {Action} action */
const answer = (action) => move(action).then((done) => done && closeSheet());

/** @param {GameView} game @param {"counted" | "recount"} kind @param {{ claims: ClaimView[] }} round */
export function askTheCount({ can: { found } }, kind, round) {
  const keys = countKeys({
    least: found[0],
    most: found[found.length - 1],
    onCount: (count) => answer({ do: kind, found: count }),
  });
  ask(_("The bid was {claim}. How many did you count?", { claim: standingOf(round).text }), keys);
}

/** @param {GameView} game @param {number} seat */
export function nameTheLoser(game, seat) {
  const { name, stack } = game.seats[seat];
  if (!game.by_count || stack === 1) return move({ do: "lost", seat });
  const keys = countKeys({
    least: 1,
    most: stack,
    nameOf: COUNTS[game.counts].text,
    onCount: (amount) => answer({ do: "lost", seat, amount }),
  });
  return ask(
    name === "You" ? _("How many dice do you lose?") : _("How many dice does {name} lose?", { name }),
    html`<div class="amounts">${keys}</div> ${button(_("Enter the bid"), () => openAmendment(game))}`,
  );
}
