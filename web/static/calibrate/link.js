// The calibration as the table has it, kept fresh by asking, and the steps that change it.
import { get, post, reason } from "../common/api.js";
import { poll } from "../common/poll.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

const PATH = "/api/calibration";
const BUSY_MS = 200;
const IDLE_MS = 1000;

/** No step is drawn until the `state` has come. */
export const link = {
  state: /** @type {Calibration} */ (/** @type {unknown} */ (null)),
  refused: "",
  saved: false,
  sending: false,
};

export const busy = () => link.sending || Boolean(link.state?.busy);

export const follow = poll(
  () => /** @type {Promise<Calibration>} */ (get(PATH)),
  (state, error) => {
    change(link, state ? { state, saved: state.saved } : {});
    change(link, { refused: state ? "" : reason(error, _("The table does not answer")), sending: false });
    // Once it is saved the table starts again, and has nothing more to tell.
    if (link.saved) return null;
    return busy() ? BUSY_MS : IDLE_MS;
  },
);

/** @param {Action} action */
export function step(action) {
  change(link, { sending: true });
  return follow(() => post(PATH, action));
}
