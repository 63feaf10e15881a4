// What the scoreboard and the phone share: following the table, and drawing it with its alerts and its dialog.
import { complaint, lostTable, notice } from "./alerts.js";
import { html, nothing, render, when } from "./html.js";
import { icon } from "./icons.js";
import { drawWith } from "./redraw.js";
import { drawSheet, sheetIsOpen } from "./sheet.js";
import { stuckPage } from "./stuck.js";
import { followTable, table } from "./table.js";

export const barButton = (name, label, onClick) => html`
  <button class="round" aria-label=${label} title=${label} @click=${onClick}>${icon(name)}</button>
`;

export function runPage({ page, onNews, onDismiss }) {
  const [root, alerts, said] = ["page", "alerts", "said"].map((id) => document.getElementById(id));

  drawWith(() => {
    const { view, live, lost } = table;
    const hadFocus = root.contains(document.activeElement);
    render(
      when(view, () => (view.table.stuck ? stuckPage(view) : page(view))),
      root,
    );
    root.toggleAttribute("inert", !live);
    Object.assign(document.body.dataset, { live, phase: view?.phase ?? "", seq: view?.seq ?? "" });
    drawSheet(live);
    render(
      lost
        ? lostTable()
        : html`${when(!view?.table.stuck, () => notice(onDismiss))} ${when(!sheetIsOpen(), complaint)}`,
      alerts,
    );
    render(live ? [...new Set([view.say, view.prompt])].join(" ") : nothing, said);
    // The button that was pressed is often gone or disabled by now, and the keyboard should not start from the top.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || focused.disabled)) root.querySelector(".dock")?.focus();
  });
  followTable(onNews);
}
