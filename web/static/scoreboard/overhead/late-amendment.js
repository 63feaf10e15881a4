// Cups that are lifted at the shout leave no countdown, so a mistyped bid can be amended after it.
import { sendOnce } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { html, when } from "../../common/html.js";
import { _ } from "../../common/sentences.js";
import { closeSheet, openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

/** Under a verdict, the game has already moved on to the next round. */
function asChallenged(game) {
  if (game.challenge) return game;
  const { claims, changes } = game.verdict;
  return { ...game, claims, total: changes.reduce((total, change) => total - change, game.total) };
}

function openAmendment() {
  const key = {};
  async function amend(verb, fields) {
    if (await sendOnce({ do: "amend", ...fields })) closeSheet();
  }
  openSheet(gameOf(table.view.game).words.amend, () => {
    const { game } = table.view;
    if (!game?.can.amend) return null;
    const nameOf = (claim) => _("Amend to {claim}", { claim });
    const pad = gameOf(game).claimPad({ game: asChallenged(game), key, nameOf, onClaim: amend });
    return html`<div class="late-amendment">${pad}</div>`;
  });
}

export const amendButton = (game) => when(game.can.amend, () => button(_("Amend"), openAmendment));
