import { move } from "../../common/actions.js";
import { askFirst } from "../../common/confirm.js";
import { button } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { reveal } from "../../common/reveal.js";
import { openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";
import { correctingHint, correctorFor } from "../correct.js";

export const verdictRemedies = ({ can, verdict }) => html`
  ${when(can.void_verdict, () =>
    button("Void", () =>
      askFirst("Void this verdict?", "Nobody wins or loses the round.", { do: "void", verdict: true }),
    ),
  )}
  ${when(can.recount, () => button("We miscounted", () => move({ do: "recount", holds: !verdict.holds })))}
`;

export function openLastVerdict() {
  openSheet("The last round", () => {
    const { game } = table.view;
    if (!game?.verdict) return null;
    return html`
      ${reveal(game.verdict, correctorFor)}
      ${correctingHint(game)}
      <div class="row">${verdictRemedies(game)}</div>
    `;
  });
}
