// Plays this phone's part in each deal as the views come in.
import { deliver } from "../common/actions.js";
import { change } from "../common/redraw.js";
import { caughtUp, table } from "../common/table.js";
import { checkCups } from "./check.js";
import { nextStep } from "./deal.js";
import { Vault } from "./vault.js";

/** @type {{ state: string, dice: number[] | null, checks: ReturnType<typeof checkCups>, fault: string, sending: boolean }} */
export const hand = { state: "idle", dice: null, checks: null, fault: "", sending: false };

// One at a time, and the next only from a view that shows this one, so that nothing is sent twice.
/** @param {Action} action */
async function sendStep(action) {
  if (hand.sending) return;
  hand.sending = true;
  const answer = await deliver(action).catch(() => null);
  if (answer) await caughtUp(answer.seq);
  hand.sending = false;
  // After a failure, the next view or ping shows whether it is still wanted.
  if (answer || table.view.game?.deal?.id !== action.deal) followDeal();
}

export function followDeal() {
  const { view, me } = table;
  try {
    const vault = new Vault(localStorage);
    const { state, dice = null, send } = nextStep(vault, view.game, me.seat);
    change(hand, { state, dice, checks: checkCups(vault, view.game), fault: "" });
    if (send && table.live) sendStep(send);
  } catch (error) {
    change(hand, { state: "no_storage", dice: null, checks: null, fault: /** @type {Error} */ (error).message });
  }
}
