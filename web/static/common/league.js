// What both the scoreboard and History need of the league.
import { post, slowly } from "./api.js";
import { html, sentence, when } from "./html.js";

/** A Pi with no network does not know the date. Only a paired screen may tell it, and will again if this is lost. */
export const tellTheTime = () => post("/api/league/clock", { now: Math.round(Date.now() / 1000) }).catch(() => {});

/** @param {Action} edit */
export const editLeague = (edit) => slowly("/api/league/edits", "application/json", JSON.stringify(edit));

/** @param {string[]} lines */
export const storyLines = (lines) =>
  when(lines.length, () => html`<ul class="story">${lines.map((line) => html`<li>${sentence(line)}</li>`)}</ul>`);
