// The table's own state, kept fresh by asking, and the steps that change it.
import { get, post, Refusal, slowly } from "../common/api.js";
import { change } from "../common/redraw.js";
import { _, language } from "../common/sentences.js";

const PATH = "/api/table";
const BUSY_MS = 200;
const IDLE_MS = 1500;

// `leaving` is the start that is about to end. `troubles` has the last refusal of each section.
export const link = { state: null, refused: "", leaving: null, off: false, sending: "", troubles: {} };
let timer = 0;
let latest = 0;

export const why = (error) => (error instanceof Refusal ? error.message : _("The table does not answer"));

/** A Pi takes the first camera attached. Any other machine has only those that are set. */
export const hasCamera = () => link.state.is_pi || link.state.cameras.length > 0;

export const isDoing = (job) => link.state.busy.includes(job);

export async function follow() {
  const mine = ++latest;
  clearTimeout(timer);
  const news = await get(PATH).then(
    (state) => ({ state, refused: "", leaving: state.start === link.leaving ? link.leaving : null }),
    (error) => ({ refused: why(error) }),
  );
  if (mine !== latest) return;
  if (news.state && news.state.language !== language) return location.reload();
  change(link, news);
  if (!link.off) timer = setTimeout(follow, link.state?.busy.length || link.state?.keys ? BUSY_MS : IDLE_MS);
}

/** Resolves to the answer, or to null once the refusal is shown in that section. */
export async function attempt(section, request) {
  change(link, { sending: section, troubles: {} });
  const answer = await request().catch((error) => change(link, { troubles: { [section]: why(error) } }));
  await follow();
  change(link, { sending: "" });
  return answer ?? null;
}

export const step = (section, action) => attempt(section, () => post(PATH, action));

/** For a step after which the table starts again. */
export const lastStep = (section, action) =>
  attempt(section, async () => {
    const { start } = await slowly(PATH, "application/json", JSON.stringify(action));
    change(link, { leaving: start });
    return start;
  });
