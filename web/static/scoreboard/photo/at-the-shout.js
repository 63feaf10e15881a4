// On a phone, the tap that calls Liar opens the camera too.
import { choice } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { when } from "../../common/html.js";
import { lacksCamera } from "../../common/photo/picker.js";
import { photograph } from "../../common/photo/taking.js";
import { change } from "../../common/redraw.js";
import { isReal } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";

const KEPT = "liar opens the camera";
const PHONE_PX = 600;

function kept() {
  try {
    return localStorage.getItem(KEPT);
  } catch {
    return null;
  }
}

// A tablet mostly stands on the table, and is not picked up for a picture.
const camera = { opens: (kept() ?? `${Math.min(screen.width, screen.height) <= PHONE_PX}`) === "true" };

/** @param {TableView} table */
const isTheCamera = ({ build, demo, photo_phones: others }) => build === "none" && !demo && !others && !lacksCamera();

/** Call it within the tap, as a browser opens its camera at no other time. @param {PublicView} view */
export function openCameraAtTheShout({ game, table }) {
  if (!game || !camera.opens || !isTheCamera(table)) return;
  const opened =
    gameOf(game).cups === "all-open" ? game.seats : game.claims.slice(-1).map(({ seat }) => game.seats[seat]);
  if (opened.some((player) => player.in && isReal(player))) photograph(true);
}

function toggle() {
  change(camera, { opens: !camera.opens });
  localStorage.setItem(KEPT, `${camera.opens}`);
}

/** @param {TableView} table */
export const cameraChoice = (table) =>
  when(isTheCamera(table), () => choice(_("A challenge opens this camera"), camera.opens, toggle));
