// The league on the scoreboard: the story at the end of a game, and the date for a table that has no clock.
import { explain, move, sendOnce } from "../common/actions.js";
import { get } from "../common/api.js";
import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { editLeague, storyLines, tellTheTime } from "../common/league.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { openLastVerdict } from "./menu/last-verdict.js";
import { openShare } from "./share.js";

const ROOMY = 3;

// Each is the answer to its question, or null. A question that fails is put again at the next view or ping.
/** @template Answer @typedef {{ about: unknown, path: string | null, answer: Answer | null }} Asked */
/** @type {Asked<Story>} */
const story = { about: null, path: null, answer: null };
/** @type {Asked<Regulars>} */
const regulars = { about: null, path: null, answer: null };
const clock = { toldAt: 0 };

/** @param {Asked<unknown>} kept @param {unknown} about @param {string} path */
async function keepUp(kept, about, path) {
  if (kept.about === about) return;
  if (!about || path !== kept.path) change(kept, { answer: null });
  Object.assign(kept, { about, path });
  if (!about) return;
  try {
    const answer = await get(path);
    if (kept.about === about) change(kept, { answer });
  } catch {
    if (kept.about === about) kept.about = null;
  }
}

export function followLeague() {
  const { view, me, connection } = table;
  if (me.paired && clock.toldAt !== connection) {
    clock.toldAt = connection;
    tellTheTime();
  }
  keepUp(story, view.step.kind === "end" && `${connection} ${view.seq}`, `/api/league/stories/${view.game?.id}`);
  keepUp(regulars, !view.game && me.paired && connection, "/api/league/regulars");
}

export const regularNames = () => regulars.answer?.names ?? [];

/** A seat may still have the name that its player had before a rename or a merge. @param {string} name */
export const nowCalled = (name) =>
  new Map(Object.entries(regulars.answer?.now_called ?? {})).get(name.toLowerCase()) ?? name;

// The edit moves the view on, and that brings the story afresh.
/** @param {GameView} game */
const putIn = (game) => editLeague({ do: "rate", game: game.id, rated: true }).catch(explain);

/** @param {GameView} game @param {Story} story */
const unrated = (game, { ended_early }) => html`
  <div class="unrated">
    <p>${ended_early ? _("This game was ended early, so it is not in the league.") : _("This game is not in the league.")}</p>
    ${when(table.me.paired, () => button(_("Put it in the league"), () => putIn(game)))}
  </div>
`;

/** @param {At<"end">} view */
export const endDock = ({ game }) => html`
  <div class="row last">
    ${when(game.verdict, () => button(_("Last round"), openLastVerdict))}
    ${button(_("Share"), () => openShare(game, story.answer?.lines ?? []), { enabled: story.answer })}
    ${button(_("Set-up"), () => sendOnce({ do: "setup" }))}
    ${button(_("Rematch"), () => move({ do: "start" }), { look: "primary" })}
  </div>
`;

/** The end of a game: its `result`, with its story once that has come. @param {GameView} game @param {Html} result */
export function ending(game, result) {
  const told = story.answer;
  return html`
    <div class="ending ${game.seats.length > ROOMY ? "crowded" : ""}">
      ${result}
      <div class="told">
        ${when(told, (tale) => [storyLines(tale.lines), when(tale.rated === false, () => unrated(game, tale))])}
      </div>
    </div>
  `;
}
