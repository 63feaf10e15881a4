import { _, language, ngettext } from "./sentences.js";

export const FACES = [1, 2, 3, 4, 5, 6];

/** @param {number} face */
export const faceName = (face) => [_("ones"), _("twos"), _("threes"), _("fours"), _("fives"), _("sixes")][face - 1];

/** "4 fives" @param {number} count @param {number} face */
export const facesText = (count, face) =>
  [
    ngettext("{count} one", "{count} ones", count),
    ngettext("{count} two", "{count} twos", count),
    ngettext("{count} three", "{count} threes", count),
    ngettext("{count} four", "{count} fours", count),
    ngettext("{count} five", "{count} fives", count),
    ngettext("{count} six", "{count} sixes", count),
  ][face - 1];

/** @param {number} place */
export const placeText = (place) => [_("1st"), _("2nd"), _("3rd")][place - 1] ?? _("{place}th", { place });

/** @param {number} part @param {number} whole */
export const outOf = (part, whole) => _("{part} of {whole}", { part, whole });

const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** Never rounds a doubt up to a certainty. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return `<${PERCENT.format(0.01)}`;
  if (rounded === 100 && chance < 1) return `>${PERCENT.format(0.99)}`;
  return PERCENT.format(rounded / 100);
}

/** @param {GameView} game @param {string} kind */
export const shouted = (game, kind) => _("{shout}!", { shout: game.shouts[kind] });

/** The word on the button for a kind of challenge. @param {GameView} game @param {string} kind */
export const shoutLabel = (game, kind) => (kind === "liar" ? shouted(game, kind) : game.shouts[kind]);
