// The countdown's controls. An amendment is put together on this screen, while the table holds the countdown for it.
import { move, send } from "../common/actions.js";
import { button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, when } from "../common/html.js";
import { change, discardDraft, draft } from "../common/redraw.js";
import { isPerson } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { isOffered, photoOffer } from "./photo/playing.js";
import { undoButton } from "./turn.js";

export function countdownControls(view) {
  const { game, turn } = view;
  const claim = game.claims.at(-1);
  const { held } = game.challenge;
  const { words, claimPad } = gameOf(game);
  const attempt = draft("amendment", JSON.stringify(claim), { begun: false });

  function onTouch() {
    change(attempt, { begun: true });
    if (!held) send({ do: "hold", on: true, turn });
  }
  async function finish(action) {
    if (!(await move(action))) return;
    // The table lets go when the claim changes, but an amendment may leave it as it was.
    if (table.view.game.challenge?.held) await send({ do: "hold", on: false });
    discardDraft("amendment");
  }
  const amendment = () => html`
    <h2>${words.amend}</h2>
    ${claimPad({
      game,
      key: attempt,
      nameOf: (text) => _("Amend to {claim}", { claim: text }),
      onTouch,
      onClaim: (verb, fields) => finish({ do: "amend", ...fields }),
    })}
  `;
  // With half an amendment on the screen, neither opening nor a photograph would say which claim it judges.
  const amending = held || attempt.begun;
  const onward = amending
    ? button(_("Keep {claim}", { claim: claim.text }), () => finish({ do: "hold", on: false }))
    : button(_("Open the cups"), () => move({ do: "open" }), { look: isOffered(view) ? "" : "primary" });
  return html`
    ${when(isPerson(game.seats[claim.seat]), amendment)} ${photoOffer(view, !amending)}
    <div class="row last">${undoButton(game)} ${onward}</div>
  `;
}
