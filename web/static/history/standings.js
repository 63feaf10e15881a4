// The league table. Its addresses are #standings/tonight, #standings/all and #standings/season/FIRST/LAST.
import { get } from "../common/api.js";
import { button } from "../common/controls.js";
import { html, nothing, variables, when } from "../common/html.js";
import { _, language, ngettext } from "../common/sentences.js";
import { placeText } from "../common/words.js";
import { dayText, nights, today } from "./dates.js";
import { playerName } from "./games.js";

/** @typedef {{ kind: string, title: string, query: string, first?: string, last?: string }} Span */

const SEASON = /^#standings\/season\/(2\d{3}-\d\d-\d\d)\/(2\d{3}-\d\d-\d\d)$/;
const KEPT_SEASON = "season";
const PLAIN = new Intl.NumberFormat(language, { useGrouping: false });

const tonight = () => ({ kind: "tonight", title: dayText(today()), query: nights(today(), today()) });

const allTime = () => ({ kind: "all", title: _("All time"), query: "" });

/** @param {string} first @param {string} last */
function season(first, last) {
  const title = _("{first} to {last}", { first: dayText(first), last: dayText(last) });
  return { kind: "season", title, query: nights(first, last), first, last };
}

function seasonAddress() {
  const year = today().slice(0, 4);
  return localStorage.getItem(KEPT_SEASON) ?? `#standings/season/${year}-01-01/${year}-12-31`;
}

/** @param {Span} span @returns {Promise<Span & Season>} */
const withTable = async (span) => ({ ...span, ...(await get(`/api/league/standings${span.query}`)) });

/** @param {string} address */
async function load(address) {
  const [, first, last] = address.match(SEASON) ?? [];
  if (first) return withTable(season(first, last));
  if (address === "#standings/all") return withTable(allTime());
  const latest = await withTable(tonight());
  // Between nights, an empty table would greet everybody.
  return latest.games || address === "#standings/tonight" ? latest : withTable(allTime());
}

/** @param {Span & Season} shown */
function datePickers(shown) {
  /** @param {Html} label @param {"first" | "last"} end */
  const pick = (label, end) => {
    /** @param {Typed} event */
    function onChange({ target }) {
      const dates = { ...shown, [end]: target.value };
      const address = `#standings/season/${dates.first}/${dates.last}`;
      // A year that is half typed is a date too.
      if (!SEASON.test(address)) return;
      localStorage.setItem(KEPT_SEASON, address);
      location.replace(address);
    }
    return html`<label>${label} <input type="date" min="2000-01-01" .defaultValue=${shown[end]} @change=${onChange} /></label>`;
  };
  return html`<div class="row dates">${pick(_("First night"), "first")} ${pick(_("Last night"), "last")}</div>`;
}

/** @param {Span & Season} shown */
function spans(shown) {
  /** @param {string} kind @param {string} title @param {string} address */
  const link = (kind, title, address) => html`
    <a class="button choice" href=${address} aria-current=${kind === shown.kind ? "true" : nothing}>${title}</a>
  `;
  return html`
    <div class="spans">
      <nav class="row" aria-label=${_("Standings")}>
        ${link("tonight", _("Tonight"), "#standings/tonight")} ${link("season", _("Season"), seasonAddress())}
        ${link("all", _("All time"), "#standings/all")}
      </nav>
      ${when(shown.first, () => datePickers(shown))}
    </div>
  `;
}

/** @param {number} change */
const swing = (change) =>
  html`<small class=${change < 0 ? "down" : "up"}>${when(change, () => `${change < 0 ? "−" : "+"}${Math.abs(change)}`)}</small>`;

/** @param {number[]} places */
const form = (places) => html`
  <span class="form" role="img" aria-label=${places.map(placeText).join(", ")}>
    ${places.map((place) => html`<span class=${place === 1 ? "won" : ""}>${place}</span>`)}
  </span>
`;

/** @param {SeasonRow} player */
const row = (player) => html`
  <tr class=${player.place === 1 ? "leader" : ""}>
    <td class="place">${player.place}</td>
    <th scope="row">${playerName(player)}</th>
    <td>${player.played}</td>
    <td>${player.wins}</td>
    <td class="points">${PLAIN.format(player.points)}</td>
    <td class="elo">${player.rating} ${swing(player.change)}</td>
    <td class="lately">${form(player.form)}</td>
  </tr>
`;

const changesLink = () => html`<a class="button" href="#changes">${_("Changes to the league")}</a>`;

/** @param {Span & Season} options */
const leagueTable = ({ players, query }) => html`
  <table class="standings" ${variables({ rows: players.length })}>
    <thead>
      <tr>
        <th scope="col" class="place"><span class="unseen">${_("Place")}</span></th>
        <th scope="col" class="named">${_("Player")}</th>
        <th scope="col">${_("Played")}</th>
        <th scope="col">${_("Wins")}</th>
        <th scope="col">${_("Points")}</th>
        <th scope="col" class="elo">${_("Rating")}</th>
        <th scope="col" class="lately">${_("Form")}</th>
      </tr>
    </thead>
    <tbody>${players.map(row)}</tbody>
  </table>
  <p class="aside">
    ${_("You score a point for each player who finishes below you, and half a point for each who ties with you.")}
    ${_("Form is your places in your last five games, with the latest on the right.")}
  </p>
  <div class="row wraps doings">
    ${button(_("Print"), () => print())}
    <a class="button" href="/api/league/standings.csv${query}" download>${_("Download the standings as CSV")}</a>
    ${changesLink()}
  </div>
`;

/** @param {Span} span */
function whyEmpty({ kind, first, last }) {
  if (first && last && first > last) return _("The season's last night is before its first.");
  if (kind === "all") return _("No game counts in the league yet.");
  return kind === "tonight" ? _("No game counts in the league tonight yet.") : _("No game counts between these dates.");
}

/** @param {Span & Season} shown */
const nobody = (shown) => html`
  <div class="empty">
    <h3>${whyEmpty(shown)}</h3>
    <p class="aside">${_("A game counts once it has been played to its end, or when the host puts it in the league.")}</p>
  </div>
  <div class="row doings">${changesLink()}</div>
`;

/** @param {string} address */
export async function standingsPage(address) {
  const shown = await load(address);
  return () => html`
    ${spans(shown)}
    <h2 class="span">${shown.title} <small>${ngettext("{count} game", "{count} games", shown.games)}</small></h2>
    ${shown.games ? leagueTable(shown) : nobody(shown)}
  `;
}
