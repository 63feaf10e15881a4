// The browser's own voice. It may speak only after a tap on this page, and a press on the keypad is no tap.
import { change } from "../common/redraw.js";
import { _, language } from "../common/sentences.js";
import { table } from "../common/table.js";

// Safari's cancel also drops whatever is spoken straight after it.
const AFTER_CANCEL_MS = 100;

export const canSpeak = "speechSynthesis" in window;
const voice = { awake: false, last: "", timer: 0 };

export const isSpeaking = () => voice.awake;

/**
 * A voice for the table's language: in this browser's accent if it has that, and one that needs no internet.
 * Safari rates all its voices alike, and the first may be a joke. So where the best tie, the browser picks.
 */
function bestVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const tagOf = ({ lang }) => lang.replace("_", "-");
  /** @param {SpeechSynthesisVoice} each */
  const worth = (each) => 4 * +each.localService + 2 * +navigator.languages.includes(tagOf(each)) + +each.default;
  const fitting = speechSynthesis.getVoices().filter((each) => tagOf(each).split("-")[0] === language);
  const [best, next] = fitting.sort((one, other) => worth(other) - worth(one));
  return { lang: best?.lang ?? language, voice: best && !(next && worth(next) === worth(best)) ? best : null };
}

/** @param {string} text */
function speak(text, volume = 1) {
  // Some voices take angle brackets as markup, and a name is never markup.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
  Object.assign(utterance, bestVoice(), { volume });
  utterance.onerror = ({ error }) => error === "not-allowed" && change(voice, { awake: false });
  speechSynthesis.speak(utterance);
}

/**
 * Cuts short whatever is being said, since a correction or an undo must not queue up behind the old result.
 * @param {string} text
 */
function say(text) {
  const busy = speechSynthesis.speaking || speechSynthesis.pending;
  if (busy) speechSynthesis.cancel();
  if (!busy && !voice.timer) return text && speak(text);
  clearTimeout(voice.timer);
  voice.timer = setTimeout(() => {
    voice.timer = 0;
    if (text) speak(text);
  }, AFTER_CANCEL_MS);
}

/** The voice must not give the verdict away while the screen is still counting. @param {string} turn */
async function sayAfterTheStamp(turn) {
  say("");
  await new Promise((drawn) => setTimeout(drawn));
  const stamping = document.querySelector(".stage .ruling")?.getAnimations() ?? [];
  await Promise.allSettled(stamping.map((each) => each.finished));
  if (voice.awake && voice.last === turn && table.view.table.sound) say(table.view.say);
}

export function announce() {
  const { view } = table;
  const turn = `${view.epoch}/${view.turn}`;
  const isNew = turn !== voice.last;
  voice.last = turn;
  if (!voice.awake) return;
  if (!view.table.sound) say("");
  else if (isNew && view.step.kind === "verdict") sayAfterTheStamp(turn);
  else if (isNew) say(view.say);
}

export function startSpeaking() {
  change(voice, { awake: true });
  say(table.view.say || _("Sound is on"));
}

export function hush() {
  say("");
  change(voice, { awake: false });
}

// On the table's own screen any tap will do. A watcher has to ask, or the room would fill with echoes.
function wake() {
  if (!canSpeak || voice.awake || !table.me?.paired) return;
  change(voice, { awake: true });
  // A silent word, since in Safari an empty utterance never ends.
  speak(_("OK"), 0);
}

document.addEventListener("click", wake);
