// Sends the table one frame at a time, each when it is wanted, and says why when there is none.
import { Refusal } from "../common/api.js";
import { button } from "../common/controls.js";
import { when } from "../common/html.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { canFilm, lens, lightTorch, openLens, restLens, takeFrame } from "./lens.js";

const RETRY_S = 1.5;
// A small Pi may need many seconds to read a table.
const PATIENCE_MS = 15_000;

// `mount`, `longest` and `finder` are from the table's last answer. `mishap` is the lens's, and `refusal` the table's.
/**
 * @type {{ mount: FrameView["mount"] | null, longest: number, finder: FinderView | null, mishap: string | null,
 *   refusal: string, torch: boolean | null }}
 */
export const filming = { mount: null, longest: 0, finder: null, mishap: null, refusal: "", torch: null };
const loop = { isWanted: () => false, running: false, wake: () => {}, clockAhead: 0, connection: 0, hasAsked: false };

export const isFixed = () => filming.mount === "above" || filming.mount === "below";

const seconds = () => Date.now() / 1000;

/** @param {number} wait */
const pause = (wait) =>
  new Promise((resolve) => {
    loop.wake = () => resolve(null);
    setTimeout(resolve, 1000 * wait);
  });

/** @param {string} path @param {string} type @param {BodyInit} body */
async function ask(path, type, body, keepalive = false) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const options = { method: "POST", headers: { "Content-Type": type }, body, keepalive, signal: abort.signal };
    const response = await fetch(path, options);
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error);
    loop.clockAhead = answer.clock - seconds();
    change(filming, { mount: answer.mount, longest: answer.longest, refusal: "" });
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Learns what kind of camera the table wants. With `keepalive` a mishap is told even by a page that is put to sleep.
 * @param {string | null} [mishap]
 */
const greet = (mishap = null) => ask("/api/frame/camera", "application/json", JSON.stringify({ mishap }), true);

async function sendOne() {
  change(filming, { mishap: await openLens() });
  if (filming.mishap) {
    await greet(filming.mishap);
    return RETRY_S;
  }
  // A cup keeps the room's light out.
  await lightTorch(filming.torch ?? filming.mount === "below");
  if (document.hidden || !loop.isWanted()) return 0;
  const taken = seconds() + loop.clockAhead;
  const answer = await ask(`/api/frame?taken=${taken}`, "image/jpeg", await takeFrame(filming.longest, isFixed()));
  change(filming, { finder: answer.finder ?? filming.finder });
  return answer.wait;
}

async function run() {
  loop.running = true;
  while (!document.hidden && loop.isWanted()) {
    const wait = await sendOne().catch((error) => {
      if (error instanceof Refusal) change(filming, { refusal: error.message });
      return RETRY_S;
    });
    await pause(wait);
  }
  loop.running = false;
  lightTorch(false);
  restLens();
  change(filming, { finder: null });
}

/** Starts if frames are wanted, or cuts a wait short. */
export function film() {
  if (loop.running) loop.wake();
  else if (canFilm && !document.hidden && loop.isWanted()) run();
}

/**
 * Films whenever `isWanted` says. Call it at each piece of news, on a device that may send pictures.
 * @param {() => boolean} isWanted
 */
export async function followWithCamera(isWanted) {
  loop.isWanted = isWanted;
  // The table may have started again with another build.
  if (loop.connection !== table.connection) {
    loop.connection = table.connection;
    await greet().catch(() => (loop.connection = 0));
  }
  // The browser's question is put now, and not while the cups are coming up.
  if (canFilm && filming.mount === "hand" && !loop.hasAsked) {
    loop.hasAsked = true;
    change(filming, { mishap: await openLens() });
    restLens();
  }
  film();
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden && loop.running && isFixed()) greet("hidden").catch(() => {});
  film();
});

function switchTorch() {
  change(filming, { torch: !lens.torch });
  film();
}

export const torchButton = () =>
  when(lens.torch !== null, () => button(lens.torch ? _("Torch off") : _("Torch on"), switchTorch));

/** @type {Record<string, string>} */
const MISHAPS = {
  refused: _("This browser may not use the camera. Allow it in the menu beside the address, and try again."),
  busy: _("The camera is not running. End any call, and close any app that uses it."),
};

export const trouble = () => MISHAPS[filming.mishap ?? ""] ?? filming.refusal;

/** Safari asks again only after a reload. */
export const tryAgainButton = () =>
  when(filming.mishap === "refused", () => button(_("Try again"), () => location.reload()));
