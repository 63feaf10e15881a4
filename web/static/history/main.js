import { complaint } from "../common/alerts.js";
import { get } from "../common/api.js";
import { loadGames } from "../common/games.js";
import { html, nothing, part, render, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { tellTheTime } from "../common/league.js";
import { drawWith } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { drawSheet, sheetIsOpen } from "../common/sheet.js";
import { changeList, justChanged } from "./changes.js";
import { gamePage } from "./game.js";
import { gameList } from "./games.js";
import { followAddress, page, tabAt } from "./page.js";
import { playerCards } from "./players.js";
import { standingsPage } from "./standings.js";

const known = { acquainted: false };

async function acquaint() {
  const [me] = await Promise.all([get("/api/me"), get("/api/rules").then(loadGames)]);
  page.paired = me.paired;
  if (me.paired) await tellTheTime();
  known.acquainted = true;
}

/** @param {string} address */
async function load(address) {
  if (!known.acquainted) await acquaint();
  const [, id] = address.match(/^#game\/([\w-]+)$/) ?? [];
  if (id) return gamePage(...(await Promise.all([get(`/api/history/${id}`), get(`/api/league/stories/${id}`)])));
  if (address === "#games") return gameList(await get("/api/history"));
  if (address === "#players") return playerCards(await get("/api/players"));
  if (address === "#changes") return changeList(await get("/api/league/edits"));
  return standingsPage(address);
}

/** @param {string} title @param {string} name */
const tab = (title, name) => html`
  <a class="button choice" href="#${name}" aria-current=${(tabAt(page.address) ?? "standings") === name ? "page" : nothing}>
    ${title}
  </a>
`;

const [back, backTo] =
  new URLSearchParams(location.search).get("from") === "phone"
    ? [_("Back to my cup"), "/phone"]
    : [_("Back to the table"), "/"];

drawWith(() => {
  render(
    html`
      <header class="bar">
        <a class="round button" href=${backTo} aria-label=${back}>${icon("back")}</a>
        <h1>${_("History")}</h1>
        <nav class="row" aria-label=${_("History")}>
          ${tab(_("Standings"), "standings")} ${tab(_("Games"), "games")} ${tab(_("Players"), "players")}
        </nav>
      </header>
      <main class="history">${page.body()}</main>
    `,
    part("page"),
  );
  drawSheet(true);
  render(
    when(!sheetIsOpen(), () => html`${complaint()} ${justChanged()}`),
    part("alerts"),
  );
});

followAddress(load);
