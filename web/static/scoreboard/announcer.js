// The browser's own voice. It may speak only after a tap on this page, and a press on the keypad is no tap.
import { change } from "../common/redraw.js";
import { _, language } from "../common/sentences.js";
import { table } from "../common/table.js";

export const canSpeak = "speechSynthesis" in window;
const voice = { awake: false, last: null };

export const isSpeaking = () => voice.awake;

function say(text) {
  // A correction or an undo must not queue up behind the old result.
  speechSynthesis.cancel();
  // Some voices take angle brackets as markup, and a name is never markup.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
  utterance.lang = language;
  utterance.onerror = ({ error }) => error === "not-allowed" && change(voice, { awake: false });
  speechSynthesis.speak(utterance);
}

export function announce() {
  const { view } = table;
  const turn = `${view.epoch}/${view.turn}`;
  const isNew = turn !== voice.last;
  voice.last = turn;
  if (!voice.awake) return;
  if (isNew && view.table.sound && view.say) say(view.say);
  else if (isNew || !view.table.sound) speechSynthesis.cancel();
}

export function startSpeaking() {
  change(voice, { awake: true });
  say(table.view.say || _("Sound is on"));
}

export function hush() {
  speechSynthesis.cancel();
  change(voice, { awake: false });
}

// On the table's own screen any tap will do. A watcher has to ask, or the room would fill with echoes.
function wake() {
  if (!canSpeak || voice.awake || !table.me?.paired) return;
  change(voice, { awake: true });
  say("");
}

document.addEventListener("click", wake);
