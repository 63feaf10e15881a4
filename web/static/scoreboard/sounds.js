// The table's sounds, made of plain tones.

/** @typedef {[start: number, seconds: number, hertz: number, slideTo?: number]} Tone */

/** @satisfies {Record<string, { wave: OscillatorType, volume: number, tones: Tone[] }>} */
const SOUNDS = {
  shout: {
    wave: "sawtooth",
    volume: 0.16,
    tones: [
      [0, 0.12, 392],
      [0.13, 0.35, 554],
      [0.13, 0.35, 277],
    ],
  },
  die: { wave: "triangle", volume: 0.4, tones: [[0, 0.07, 523]] },
  verdict: {
    wave: "square",
    volume: 0.13,
    tones: [
      [0, 0.5, 147, 73],
      [0, 0.35, 220],
      [0, 0.35, 294],
    ],
  },
  out: {
    wave: "sawtooth",
    volume: 0.16,
    tones: [
      [0, 0.25, 294],
      [0.26, 0.25, 277],
      [0.52, 0.25, 262],
      [0.78, 0.7, 247, 208],
    ],
  },
  win: {
    wave: "triangle",
    volume: 0.35,
    tones: [
      [0, 0.14, 392],
      [0.14, 0.14, 523],
      [0.28, 0.14, 659],
      [0.42, 0.9, 784],
      [0.42, 0.9, 523],
    ],
  },
};

/** @type {{ context?: AudioContext }} */
const speaker = {};

/** A browser lets sound start only within a tap, and iOS wants another after each interruption. */
export const wakeSpeaker = () => (speaker.context ??= new AudioContext()).resume();

/** @param {keyof typeof SOUNDS} name @param {number} [semitones] how far above its usual pitch */
export function play(name, semitones = 0) {
  const { context } = speaker;
  // Tones that waited for a sleeping speaker would all come at once.
  if (context?.state !== "running") return;
  const { wave, volume, tones } = SOUNDS[name];
  for (const [start, seconds, hertz, slideTo = hertz] of tones) {
    const [from, to] = [context.currentTime + start, context.currentTime + start + seconds];
    const tone = new OscillatorNode(context, { type: wave, detune: 100 * semitones });
    const fade = new GainNode(context);
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(slideTo, to);
    fade.gain.setValueAtTime(volume, from).exponentialRampToValueAtTime(volume / 50, to);
    tone.connect(fade).connect(context.destination);
    tone.start(from);
    tone.stop(to);
  }
}
