import { get } from "../common/api.js";
import { loadGames } from "../common/games.js";
import { html, nothing, render } from "../common/html.js";
import { icon } from "../common/icons.js";
import { change, drawWith } from "../common/redraw.js";
import { gamePage } from "./game.js";
import { gameList } from "./games.js";
import { playerCards } from "./players.js";

const page = {
  body: () => html`<p>Loading…</p>`,
  address: null,
};

async function load(address) {
  await get("/api/rules").then(loadGames);
  const [, id] = address.match(/^#game\/([\w-]+)$/) ?? [];
  if (id) return gamePage(await get(`/api/history/${id}`));
  if (address === "#players") return playerCards(await get("/api/players"));
  return gameList(await get("/api/history"));
}

const failure = (error) => () => html`
  <p class="toast" role="alert">${icon("warning")} Could not load this: ${error.message}</p>
`;

async function show() {
  const address = location.hash;
  const body = await load(address).catch(failure);
  if (address !== location.hash) return;
  change(page, { body, address });
  scrollTo(0, 0);
}

const tab = (title, address, current) => html`
  <a class="button choice" href=${address} aria-current=${current ? "page" : nothing}>${title}</a>
`;

drawWith(() =>
  render(
    html`
      <header class="bar">
        <a class="round button" href="/" aria-label="Back to the table">${icon("back")}</a>
        <h1>History</h1>
        <nav class="row" aria-label="History">
          ${tab("Games", "#games", page.address !== "#players")}
          ${tab("Players", "#players", page.address === "#players")}
        </nav>
      </header>
      <main class="history">${page.body()}</main>
    `,
    document.getElementById("page"),
  ),
);
addEventListener("hashchange", show);
show();
