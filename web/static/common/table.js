// What this browser knows of the table: the public view, who it is (`me`), the rules' catalogue, and if that is live.
import { get } from "./api.js";
import { loadGames } from "./games.js";
import { change } from "./redraw.js";
import { language } from "./sentences.js";
import { followEvents } from "./stream.js";

// `connection` counts the streams so far: after a new one the table may have been restarted.
// `lost` is null, or why there is no stream: "silent" or "full".
export const table = { view: null, me: null, rules: null, live: false, lost: null, connection: 0 };

const CATCH_UP_MS = 1500;
const waiting = new Set();
let refresh = () => {};

/** Changes whenever the dice are dealt again. */
export const roundOf = ({ epoch, game }) => JSON.stringify([epoch, game?.id, game?.round, game?.round_id]);

const rulesInForce = (view) => JSON.stringify([(view.game ?? view.setup).game, (view.game ?? view.setup).rules]);

const seating = (view) =>
  JSON.stringify([view.game?.id, (view.game ?? view.setup).seats.map((seat) => [seat.name, seat.cup, seat.taken])]);

/** Keeps `table` up to date, and calls `onNews` after each view and each ping. */
export function followTable(onNews) {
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

  refresh = () => {
    doubtMe = true;
    adopt();
  };

  const reconnect = followEvents({
    onView(view, first) {
      if (view.table.language !== language) return location.reload();
      // Pairing shows in no field of the view: it is an entry that leaves the turn as it was.
      doubtMe ||= first || seating(view) !== seating(newest) || (view.turn === newest.turn && view.seq !== newest.seq);
      doubtRules ||= first || rulesInForce(view) !== rulesInForce(newest);
      newest = view;
      if (first) table.connection += 1;
      adopt();
    },
    onPing: refresh,
    onLost(why = "silent") {
      newest = null;
      change(table, { live: false, lost: why });
    },
  });
}

/** Asks the table again whether this browser is paired, and where it sits. */
export const refreshMe = () => refresh();

/** Resolves once the view shows the entry `seq`, so that the next action starts from it. */
export function caughtUp(seq) {
  return new Promise((resolve) => {
    const done = () => {
      waiting.delete(check);
      clearTimeout(timer);
      resolve();
    };
    const check = () => table.view.seq >= seq && done();
    const timer = setTimeout(done, CATCH_UP_MS);
    waiting.add(check);
    check();
  });
}
