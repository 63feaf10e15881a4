// Dates go by this screen's clock and time zone, since the table may know neither.
import { language } from "../common/sentences.js";

// A night runs on past midnight.
const NIGHT_ENDS_AT = 6;
const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;

/** @param {{ ended: number }} game */
export const dateOf = (game) =>
  new Date(game.ended * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** When the night of a day such as "2026-03-14" begins, or that of so many days later. @param {string} day */
function startOf(day, later = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return new Date(year, month - 1, date + later, NIGHT_ENDS_AT);
}

/** @param {string} day */
export const dayText = (day) => startOf(day).toLocaleDateString(locale, { dateStyle: "long" });

export function today() {
  const now = new Date();
  if (now.getHours() < NIGHT_ENDS_AT) now.setDate(now.getDate() - 1);
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @param {Date} date */
const seconds = (date) => Math.max(0, date.getTime() / 1000);

/** The query for the nights from `first` to `last`, with both. @param {string} first @param {string} last */
export const nights = (first, last) => `?since=${seconds(startOf(first))}&until=${seconds(startOf(last, 1))}`;
