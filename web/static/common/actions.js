import { complain } from "./alerts.js";
import { post, Refusal } from "./api.js";
import { randomHex } from "./random.js";
import { _ } from "./sentences.js";
import { caughtUp, refreshMe, table } from "./table.js";
import { absorbSecondTap } from "./taps.js";

let queue = Promise.resolve();
let unanswered = 0;

const countUnanswered = (more) => document.body.toggleAttribute("data-sending", (unanswered += more) > 0);

/** Posts an action. If the answer is lost it is sent once more, which its id makes safe. */
export async function deliver(action) {
  const body = { ...action, id: randomHex(12) };
  try {
    return await post("/api/actions", body);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return post("/api/actions", body);
  }
}

export function explain(error) {
  complain(error instanceof Refusal ? error.message : _("The table did not answer. Check the screen, then try again."));
}

/**
 * Sends an action after all earlier ones, and resolves to the answer, or to null once the refusal is on the screen.
 * `action` may be a function of the view as the earlier ones left it.
 */
export function send(action) {
  countUnanswered(1);
  queue = queue.then(async () => {
    try {
      const answer = await deliver(typeof action === "function" ? action(table.view) : action);
      complain(null);
      await caughtUp(answer.seq ?? 0);
      return answer;
    } catch (error) {
      explain(error);
      return null;
    } finally {
      countUnanswered(-1);
    }
  });
  return queue;
}

/** Sends an action that a double tap must not make twice. */
export function sendOnce(action) {
  absorbSecondTap();
  return send(action);
}

/** Sends an action that changes who this browser is: where it sits, or which screens are paired. */
export async function sendAboutMe(action) {
  const answer = await sendOnce(action);
  refreshMe();
  return answer;
}

let moving = null;

/** Answers the decision on the screen, and no other: the table refuses it if the turn has moved on. */
export async function move(action) {
  const { turn } = table.view;
  if (!table.live || moving === turn) return null;
  moving = turn;
  const answer = await sendOnce({ ...action, turn });
  if (moving === turn) moving = null;
  return answer;
}
