import { move } from "../../common/actions.js";
import { askToVoidVerdict } from "../../common/confirm.js";
import { button } from "../../common/controls.js";
import { html, when } from "../../common/html.js";
import { retakeButton } from "../../common/photo/taking.js";
import { reveal } from "../../common/reveal.js";
import { _ } from "../../common/sentences.js";
import { openSheet } from "../../common/sheet.js";
import { isAt } from "../../common/steps.js";
import { table } from "../../common/table.js";
import { amendButton } from "../reveal/amend.js";
import { correctingHint, correctors } from "../reveal/editor.js";
import { pictureRecount, verdictLogoCheck } from "../reveal/logo.js";
import { askTheCount } from "../reveal/own-word.js";
import { shoutButtons } from "../shout.js";

/** @param {GameView} game @param {VerdictView} verdict */
const recount = (game, verdict) =>
  game.by_count ? askTheCount(game, "recount", verdict) : move({ do: "recount", holds: !verdict.holds });

/** @param {GameView} game @param {VerdictView} verdict */
const remedies = (game, verdict, { can } = game) => html`
  ${when(verdict.kind === "lift" && can.undo, () => button(_("Somebody else lost"), () => move({ do: "undo" })))}
  ${when(can.not_the_bid && isAt(table.view, "verdict"), () => button(_("That was not the bid"), () => move({ do: "lift", verdict: true })))}
  ${amendButton(can, verdict)}
  ${when(can.void_verdict, () => button(_("Void"), askToVoidVerdict))}
  ${when(can.recount, () => button(_("We miscounted"), () => recount(game, verdict)))}
`;

/** The next round can begin and end under the verdict, so it needs no tap of its own. @param {At<"verdict">} view */
export function verdictDock({ game, setup }) {
  const { verdict, can } = game;
  const isNamed = verdict.kind === "lift";
  const hasDice = verdict.cups.length || verdict.together;
  const next = game.ranking ? _("See the result") : _("Next round");
  return html`
    ${when(!isNamed, () => [verdictLogoCheck(game, setup), correctingHint(game)])}
    <div class="row wraps instead">
      ${remedies(game, verdict)} ${isNamed ? when(hasDice, () => button(_("The dice"), openLastVerdict)) : retakeButton(game)}
    </div>
    <div class="row last">
      ${button(next, () => move({ do: "next" }), { look: can.lift ? "" : "primary" })} ${when(can.lift, () => shoutButtons(game))}
    </div>
  `;
}

export function openLastVerdict() {
  openSheet(_("The last round"), () => {
    const { game } = table.view;
    if (!game?.verdict) return null;
    return html`
      ${pictureRecount(game)} ${reveal(game, game.verdict, correctors)}
      ${correctingHint(game)}
      <div class="row wraps">${remedies(game, game.verdict)}</div>
    `;
  });
}
