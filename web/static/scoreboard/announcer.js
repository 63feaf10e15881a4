// The browser's own voice, and the sounds that go with it. It may speak only after a tap on this page.
import { change } from "../common/redraw.js";
import { _, language } from "../common/sentences.js";
import { showOf } from "../common/show.js";
import { table } from "../common/table.js";
import { play, wakeSpeaker } from "./sounds.js";

// Safari's cancel also drops whatever is spoken straight after it.
const AFTER_CANCEL_MS = 100;
const SAME_MOMENT_MS = 10;
const OCTAVE = 12;
// A voice that is tagged as Chinese may well speak Cantonese.
const MANDARIN = { tag: "zh-CN", speaks: /^(zh|cmn)(?!.*-(HK|MO|yue))(-|$)/i };

export const canSpeak = "speechSynthesis" in window;
const voice = { awake: false, last: "", timer: 0 };
// `show` is the last that began, and `waits` says that the voice is waiting for it to name the loser.
const heard = { phase: "", show: "", waits: false, dieAt: -Infinity };

export const isSpeaking = () => voice.awake;

/**
 * A voice for the table's language: in this browser's accent if it has that, and one that needs no internet.
 * Safari rates all its voices alike, and the first may be a joke. So where the best tie, the browser picks.
 */
function bestVoice() {
  const { tag, speaks } = language === "zh" ? MANDARIN : { tag: language, speaks: new RegExp(`^${language}(-|$)`) };
  const accents = [...navigator.languages, tag];
  /** @param {SpeechSynthesisVoice} voice */
  const tagOf = ({ lang }) => lang.replaceAll("_", "-");
  /** @param {SpeechSynthesisVoice} each */
  const worth = (each) => 4 * +each.localService + 2 * +accents.includes(tagOf(each)) + +each.default;
  const fitting = speechSynthesis.getVoices().filter((each) => speaks.test(tagOf(each)));
  const [best, next] = fitting.sort((one, other) => worth(other) - worth(one));
  return { lang: best?.lang ?? tag, voice: best && !(next && worth(next) === worth(best)) ? best : null };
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

const isOn = () => voice.awake && table.view.table.sound;

/** @param {VerdictView} verdict */
const soundOf = ({ out }) => (out.length ? "out" : "verdict");

export function announce() {
  const { epoch, turn, phase, step, game, say: words } = table.view;
  if (!table.view.table.sound && voice.awake) say("");
  if (voice.last === `${epoch}/${turn}`) return;
  voice.last = `${epoch}/${turn}`;
  const verdict = step.kind === "verdict" ? game?.verdict : null;
  const show = game && verdict ? showOf({ ...game, verdict }) : "";
  const begins = phase !== heard.phase;
  // Neither voice nor sound may give the verdict away while the screen is still counting.
  Object.assign(heard, { phase, show, waits: Boolean(show) && (show !== heard.show || heard.waits) });
  if (!isOn()) return;
  say(heard.waits ? "" : words);
  if (!begins || heard.waits) return;
  if (verdict) play(soundOf(verdict));
  else if (phase === "challenge" || phase === "end") play(phase === "end" ? "win" : "shout");
}

/** @param {AnimationEvent} event */
function followShow({ animationName, target, timeStamp }) {
  const verdict = table.view.game?.verdict;
  if (!heard.waits || !verdict || !(target instanceof Element)) return;
  // A show that is skipped lands all its dice at once.
  if (animationName === "count" && timeStamp - heard.dieAt > SAME_MOMENT_MS && isOn()) {
    heard.dieAt = timeStamp;
    play("die", Math.min(Number(getComputedStyle(target).getPropertyValue("--place")), OCTAVE * 2));
  }
  if (!target.matches(".show .ruling")) return;
  heard.waits = false;
  if (!isOn()) return;
  play(soundOf(verdict));
  say(table.view.say);
}

export function startSpeaking() {
  wakeSpeaker();
  change(voice, { awake: true });
  say(table.view.say || _("Sound is on"));
}

export function hush() {
  say("");
  change(voice, { awake: false });
}

// On the table's own screen any tap will do. A watcher has to ask, or the room would fill with echoes.
function wake() {
  if (voice.awake || table.me?.paired) wakeSpeaker();
  if (!canSpeak || voice.awake || !table.me?.paired) return;
  change(voice, { awake: true });
  // A silent word, since in Safari an empty utterance never ends.
  speak(_("OK"), 0);
}

document.addEventListener("click", wake);
document.addEventListener("animationend", followShow);
