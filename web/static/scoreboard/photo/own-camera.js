// On a phone, the tap that calls Liar opens the camera too: the live one over https, and otherwise the shutter.
import { followWithCamera } from "../../camera/filming.js";
import { canFilm, lens } from "../../camera/lens.js";
import { isLooking } from "../../camera/viewfinder.js";
import { wayToLiveCamera } from "../../camera/warning.js";
import { button, choice } from "../../common/controls.js";
import { gameOf } from "../../common/games.js";
import { when } from "../../common/html.js";
import { lacksCamera } from "../../common/photo/picker.js";
import { photograph } from "../../common/photo/taking.js";
import { change } from "../../common/redraw.js";
import { isReal } from "../../common/seats.js";
import { _ } from "../../common/sentences.js";
import { openSheet } from "../../common/sheet.js";
import { table } from "../../common/table.js";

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

function canBeTheCamera() {
  const { build, demo, photo_phones: others } = table.view.table;
  return table.me.paired && build === "none" && !demo && !others && !lacksCamera();
}

const isTheCamera = () => camera.opens && canBeTheCamera();

export const followWithOwnCamera = () => isTheCamera() && followWithCamera(() => isTheCamera() && isLooking());

/** Call it within the tap, as a browser opens its shutter at no other time. */
export function openCameraAtTheShout() {
  const { game } = table.view;
  if (!game || !isTheCamera() || lens.stream) return;
  const opened =
    gameOf(game).cups === "all-open" ? game.seats : game.claims.slice(-1).map(({ seat }) => game.seats[seat]);
  if (opened.some((player) => player.in && isReal(player))) photograph(true);
}

function toggle() {
  change(camera, { opens: !camera.opens });
  localStorage.setItem(KEPT, `${camera.opens}`);
  followWithOwnCamera();
}

export const cameraChoice = () =>
  when(canBeTheCamera(), () => choice(_("A challenge opens this camera"), camera.opens, toggle));

const showTheWay = () => openSheet(_("Use the live camera"), () => wayToLiveCamera(table.view));

export const liveCameraButton = () =>
  when(isTheCamera() && !canFilm && table.view.table.secure_url, () => button(_("Use the live camera"), showTheWay));
