// The table's own state, kept fresh by asking, and the steps that change it.
import { get, post, reason, slowly } from "../common/api.js";
import { poll } from "../common/poll.js";
import { change } from "../common/redraw.js";
import { _, language } from "../common/sentences.js";

const PATH = "/api/table";
const BUSY_MS = 200;
const IDLE_MS = 1500;

// `leaving` is the start that is about to end. `troubles` has the last refusal of each section.
// No section is drawn until the `state` has come.
/** @type {{ state: Upkeep, refused: string, leaving: string | null, off: boolean, sending: string, troubles: Record<string, string> }} */
export const link = {
  state: /** @type {any} */ (null),
  refused: "",
  leaving: null,
  off: false,
  sending: "",
  troubles: {},
};

/** @param {unknown} error */
export const why = (error) => reason(error, _("The table does not answer"));

/** A Pi takes the first camera attached. Any other machine has only those that are set. */
export const hasCamera = () => link.state.is_pi || link.state.cameras.length > 0;

/** @param {string} job */
export const isDoing = (job) => link.state.busy.includes(job);

export const follow = poll(
  () => /** @type {Promise<Upkeep>} */ (get(PATH)),
  (state, error) => {
    if (!state) change(link, { refused: why(error) });
    else if (state.language !== language) location.reload();
    else change(link, { state, refused: "", leaving: state.start === link.leaving ? link.leaving : null });
    if (link.off) return null;
    return link.state?.busy.length || link.state?.keys ? BUSY_MS : IDLE_MS;
  },
);

/**
 * Resolves to the answer, or to null once the refusal is shown in that section.
 * @param {string} section @param {() => Promise<any>} request
 */
export async function attempt(section, request) {
  change(link, { sending: section, troubles: {} });
  const answer = await request().catch((error) => change(link, { troubles: { [section]: why(error) } }));
  await follow();
  change(link, { sending: "" });
  return answer ?? null;
}

/** @param {string} section @param {Action} action */
export const step = (section, action) => attempt(section, () => post(PATH, action));

/** For a step after which the table starts again. @param {string} section @param {Action} action */
export const lastStep = (section, action) =>
  attempt(section, async () => {
    const { start } = await slowly(PATH, "application/json", JSON.stringify(action));
    change(link, { leaving: start });
    return start;
  });
