// Plays this phone's part in each deal as the views come in.
import { deliver } from "../common/actions.js";
import { change } from "../common/redraw.js";
import { table } from "../common/table.js";
import { checkCups } from "./check.js";
import { nextStep } from "./deal.js";
import { Vault } from "./vault.js";

export const hand = { state: "idle", dice: null, checks: null, fault: null };
let sent = null;

async function sendStep(action) {
  // Taking back a leave can call for the same opening again, hence the turn.
  const key = JSON.stringify([action.do, action.deal, action.do === "show" && table.view.turn, table.connection]);
  if (key === sent) return;
  sent = key;
  try {
    await deliver(action);
  } catch {
    // The next view or ping shows whether it is still wanted.
    if (sent === key) sent = null;
  }
}

export function followDeal() {
  const { view, me } = table;
  try {
    const vault = new Vault(localStorage);
    const { state, dice = null, send } = view.game ? nextStep(vault, view.game, me.seat) : { state: "idle" };
    change(hand, { state, dice, checks: view.game?.verdict ? checkCups(vault, view.game) : null, fault: null });
    if (send) sendStep(send);
  } catch (error) {
    change(hand, { state: "no_storage", dice: null, checks: null, fault: error.message });
  }
}
