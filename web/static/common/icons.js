import { html } from "./html.js";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

export const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7",
  cross: "M6 6l12 12M18 6L6 18",
  cup: "M8 5h8l3 14H5zM3 19h18",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  globe: `${RING}M3 12h18M12 3q-8 9 0 18q8-9 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.7-1.2 2M12 17v.1`,
  history: "M5 20v-8M12 20V5M19 20V9",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  plus: "M5 12h14M12 5v14",
  sound: `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11`,
  tick: "M5 12.5l4.5 4.5L19 7.5",
  turn: "M8 5.5l10 6.5-10 6.5z",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
  up: "M6 15l6-6 6 6",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.3v.1",
};

/** @param {IconName} name */
export const icon = (name) => html`
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>
`;
