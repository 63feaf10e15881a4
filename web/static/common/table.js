// What this browser knows of the table: the public view, who it is (`me`), the rules' catalogue, and if that is live.
import { get } from "./api.js";
import { loadGames } from "./games.js";
import { change } from "./redraw.js";
import { language } from "./sentences.js";
import { followEvents } from "./stream.js";

/**
 * No page is drawn until the first three have come. `lost` says why there is no stream. `connection` counts the streams
 * so far: after a new one the table may have been restarted.
 * @type {{ view: PublicView, me: Me, rules: Catalogue, live: boolean, lost: "silent" | "full" | null, connection: number }}
 */
export const table = /** @type {any} */ ({ view: null, me: null, rules: null, live: false, lost: null, connection: 0 });

const CATCH_UP_MS = 1500;
/** @type {Set<Handler>} */
const waiting = new Set();
const following = { refresh() {} };

/** Changes whenever the dice are dealt again. @param {PublicView} view */
export const roundOf = ({ epoch, game }) => JSON.stringify([epoch, game?.id, game?.round, game?.round_id]);

/** @param {PublicView} view */
const rulesInForce = (view) => JSON.stringify([(view.game ?? view.setup).game, (view.game ?? view.setup).rules]);

/** @param {PublicView} view */
const seating = (view) =>
  JSON.stringify([view.game?.id, (view.game ?? view.setup).seats.map((seat) => [seat.name, seat.cup, seat.taken])]);

/** Keeps `table` up to date, and calls `onNews` after each view and each ping. @param {Handler} onNews */
export function followTable(onNews) {
  /** @type {PublicView | null} */
  let newest = null;
  let doubtMe = true;
  let doubtRules = true;
  let busy = false;

  // A view is shown only with the seat and the rules that belong to it.
  async function adopt() {
    if (busy) return;
    busy = true;
    let { me, rules } = table;
    try {
      while (doubtMe || doubtRules) {
        const asked = [doubtMe ? get("/api/me") : me, doubtRules ? get("/api/rules").then(loadGames) : rules];
        doubtMe = doubtRules = false;
        [me, rules] = await Promise.all(asked);
      }
    } catch {
      reconnect();
    }
    busy = false;
    if (!newest) return;
    change(table, { view: newest, me, rules, live: true, lost: null });
    waiting.forEach((check) => check());
    onNews();
  }

  following.refresh = () => {
    doubtMe = true;
    adopt();
  };

  const reconnect = followEvents({
    onView(view, first) {
      if (view.table.language !== language) return location.reload();
      // Pairing shows in no field of the view: it is an entry that leaves the turn as it was.
      const was = first ? null : newest;
      doubtMe ||= !was || seating(view) !== seating(was) || (view.turn === was.turn && view.seq !== was.seq);
      doubtRules ||= !was || rulesInForce(view) !== rulesInForce(was);
      newest = view;
      if (first) table.connection += 1;
      adopt();
    },
    onPing: following.refresh,
    onLost(why = "silent") {
      newest = null;
      change(table, { live: false, lost: why });
    },
  });
}

/** Asks the table again whether this browser is paired, and where it sits. */
export const refreshMe = () => following.refresh();

/** Resolves once the view shows the entry `seq`, so that the next action starts from it. @param {number} seq */
export function caughtUp(seq) {
  return new Promise((resolve) => {
    const done = () => {
      waiting.delete(check);
      clearTimeout(timer);
      resolve(null);
    };
    const check = () => table.view.seq >= seq && done();
    const timer = setTimeout(done, CATCH_UP_MS);
    waiting.add(check);
    check();
  });
}
