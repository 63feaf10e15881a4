// This device's rear camera. A browser lends it only to a secure page.
import { brushOf } from "../common/canvas.js";
import { html } from "../common/html.js";
import { change } from "../common/redraw.js";

const QUALITY = 0.85;
const WANTED = { video: { facingMode: { ideal: "environment" }, width: { ideal: 2560 }, height: { ideal: 1440 } } };

export const canFilm = Boolean(navigator.mediaDevices?.getUserMedia);

// `torch` is null where the browser offers none.
/** @type {{ stream: MediaStream | null, refused: boolean, torch: boolean | null }} */
export const lens = { stream: null, refused: false, torch: null };

// Frames are taken from this one, which nobody sees. Whether there is a preview is for the page to say.
const source = Object.assign(document.createElement("video"), { className: "filmed", muted: true, playsInline: true });
source.setAttribute("aria-hidden", "true");
const canvas = document.createElement("canvas");

const track = () => lens.stream?.getVideoTracks()[0];

/** To ask again unbidden would bring prompt after prompt, and then a ban. */
const isAllowedNow = async () => (await navigator.permissions.query({ name: "camera" })).state === "granted";

/** Resolves to null if the camera is running, and otherwise to why not. It stays open, or iOS would ask each round. */
export async function openLens() {
  try {
    if (lens.refused && !(await isAllowedNow())) return "refused";
    if (track()?.readyState !== "live") {
      change(lens, { stream: await navigator.mediaDevices.getUserMedia(WANTED), refused: false, torch: null });
      document.body.appendChild(source).srcObject = lens.stream;
    }
    const video = /** @type {MediaStreamTrack} */ (track());
    video.enabled = true;
    // A call or another app mutes the camera, and the video then shows its last picture for good.
    if (video.muted) return "busy";
    if (source.paused) await source.play();
    if (lens.torch === null && video.getCapabilities?.().torch) change(lens, { torch: false });
    return source.videoWidth ? null : "busy";
  } catch (error) {
    lens.refused ||= error instanceof DOMException && error.name === "NotAllowedError" && !track();
    return lens.refused ? "refused" : "busy";
  }
}

export function restLens() {
  for (const each of lens.stream?.getVideoTracks() ?? []) each.enabled = false;
}

/** @param {boolean} torch */
export async function lightTorch(torch) {
  if (lens.torch === null || lens.torch === torch) return;
  change(lens, { torch });
  await track()
    ?.applyConstraints({ ...WANTED.video, advanced: [{ torch }] })
    .catch(() => {});
}

/**
 * A JPEG. A phone that lies flat may turn its screen at any moment, so a fixed one's frames are turned back.
 * @param {number} longest @param {boolean} isFixed
 */
export function takeFrame(longest, isFixed) {
  const scale = Math.min(1, longest / Math.max(source.videoWidth, source.videoHeight));
  const [width, height] = [source.videoWidth, source.videoHeight].map((side) => Math.round(side * scale));
  const degrees = isFixed ? (screen.orientation?.angle ?? window.orientation ?? 0) : 0;
  Object.assign(canvas, degrees % 180 ? { width: height, height: width } : { width, height });
  const brush = brushOf(canvas);
  brush.translate(canvas.width / 2, canvas.height / 2);
  brush.rotate((degrees * Math.PI) / 180);
  brush.drawImage(source, -width / 2, -height / 2, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

export const preview = () =>
  html`<video .srcObject=${lens.stream} .muted=${true} autoplay playsinline aria-hidden="true"></video>`;
