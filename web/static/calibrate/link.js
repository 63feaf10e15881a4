// The calibration as the table has it, kept fresh by asking, and the steps that change it.
import { get, post, Refusal } from "../common/api.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

const PATH = "/api/calibration";
const BUSY_MS = 200;
const IDLE_MS = 1000;

export const link = { state: null, refused: "", saved: false, sending: false };
let timer = 0;
let latest = 0;

export const busy = () => link.sending || Boolean(link.state?.busy);

async function ask(request) {
  const mine = ++latest;
  clearTimeout(timer);
  const news = await request().then(
    (state) => ({ state, refused: "", saved: state.saved }),
    (error) => ({ refused: error instanceof Refusal ? error.message : _("The table does not answer") }),
  );
  if (mine !== latest) return;
  change(link, { ...news, sending: false });
  // Once it is saved the table starts again, and has nothing more to tell.
  if (!link.saved) timer = setTimeout(follow, busy() ? BUSY_MS : IDLE_MS);
}

export const follow = () => ask(() => get(PATH));

export function step(action) {
  change(link, { sending: true });
  return ask(() => post(PATH, action));
}
