import { complain } from "./alerts.js";
import { post, reason, Refusal } from "./api.js";
import { randomHex } from "./random.js";
import { caughtUp, refreshMe, table } from "./table.js";
import { absorbSecondTap } from "./taps.js";

/** `moving` is the turn whose decision is being answered. */
const outbox = { queue: Promise.resolve(/** @type {Answer?} */ (null)), unanswered: 0, moving: -1 };

/** @param {number} more */
const countUnanswered = (more) => document.body.toggleAttribute("data-sending", (outbox.unanswered += more) > 0);

/**
 * Posts an action. If the answer is lost it is sent once more, which its id makes safe.
 * @param {Action} action @returns {Promise<Answer>}
 */
export async function deliver(action) {
  const body = { ...action, id: randomHex(12) };
  try {
    return await post("/api/actions", body);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return post("/api/actions", body);
  }
}

/** @param {unknown} error */
export const explain = (error) => complain(reason(error));

/**
 * Sends an action after all earlier ones, and resolves to the answer, or to null once the refusal is on the screen.
 * `action` may be a function of the view as the earlier ones left it.
 * @param {Action | ((view: PublicView) => Action)} action
 */
export function send(action) {
  countUnanswered(1);
  outbox.queue = outbox.queue.then(async () => {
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
  return outbox.queue;
}

export const allAnswered = () => outbox.queue;

/** Sends an action that a double tap must not make twice. @param {Parameters<typeof send>[0]} action */
export function sendOnce(action) {
  absorbSecondTap();
  return send(action);
}

/**
 * Sends an action that changes who this browser is: where it sits, or which screens are paired.
 * @param {Action} action
 */
export async function sendAboutMe(action) {
  const answer = await sendOnce(action);
  refreshMe();
  return answer;
}

/**
 * Answers the decision on the screen, and no other: the table refuses it if the turn has moved on.
 * @param {Action} action
 */
export async function move(action) {
  const { turn } = table.view;
  if (!table.live || outbox.moving === turn) return null;
  outbox.moving = turn;
  const answer = await sendOnce({ ...action, turn });
  if (outbox.moving === turn) outbox.moving = -1;
  return answer;
}
