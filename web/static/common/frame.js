// What the scoreboard and the phone share: following the table, and drawing it with its alerts and its dialog.
import { complain, complaint, lostTable, notice } from "./alerts.js";
import { keepAwake } from "./awake.js";
import { gameOf } from "./games.js";
import { focusOn, html, nothing, part, render, when } from "./html.js";
import { icon } from "./icons.js";
import { draftsAreFor, drawWith } from "./redraw.js";
import { _ } from "./sentences.js";
import { drawSheet, sheetIsOpen } from "./sheet.js";
import { stuckPage } from "./stuck.js";
import { followTable, roundOf, table } from "./table.js";
import { guardTaps, noteChanges } from "./taps.js";

/** @param {IconName} name @param {string} label @param {string} address */
export const barLink = (name, label, address) => html`
  <a class="round button" href=${address} aria-label=${label} title=${label}>${icon(name)}</a>
`;

/** @param {IconName} name @param {string} label @param {Handler} onClick */
export const barButton = (name, label, onClick) => html`
  <button class="round" aria-label=${label} title=${label} @click=${onClick}>${icon(name)}</button>
`;

/**
 * What the buttons on the page are about: while this stands, a button that says the same does the same.
 * @param {PublicView} view
 */
const decision = (view) =>
  JSON.stringify([roundOf(view), view.phase, view.game?.on_turn, view.game?.to_roll, view.game?.claims.at(-1)]);

/** @param {{ page(view: PublicView): Html, onNews: Handler, onDismiss?: Handler }} options */
export function runPage({ page, onNews, onDismiss }) {
  const [root, alerts, said] = [part("page"), part("alerts"), part("said")];
  let shown = table.view;

  function draw() {
    const { view, live, lost } = table;
    const hadFocus = root.contains(document.activeElement);
    const stuck = view?.table.stuck;
    if (view) {
      draftsAreFor(roundOf(view));
      render(stuck ? stuckPage(view) : page(view), root);
      root.querySelector("main")?.setAttribute("data-about", decision(view));
    }
    root.toggleAttribute("inert", !live);
    const inForce = view?.game ?? view?.setup;
    const dice = inForce ? gameOf(inForce).dice(inForce.rules) : "";
    Object.assign(document.body.dataset, { live, dice, phase: view?.phase ?? "", seq: view?.seq ?? "" });
    drawSheet(live);
    const toasts = () => html`${stuck ? nothing : notice(onDismiss)} ${when(!sheetIsOpen(), complaint)}`;
    render(lost ? lostTable(lost) : toasts(), alerts);
    render(live ? [...new Set([view.say, view.prompt])].join(" ") : nothing, said);
    // The button that was pressed is often gone or disabled by now, and the keyboard should not start from the top.
    const focused = document.activeElement;
    if (hadFocus && focused?.matches("body, :disabled")) focusOn(root, ".dock");
  }

  drawWith(() => {
    noteChanges(draw, table.view !== shown);
    shown = table.view;
  });
  guardTaps(() => complain(_("That button had only just changed, so nothing was done. Look, and tap again.")));
  keepAwake();
  followTable(onNews);
}
