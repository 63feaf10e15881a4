// Shrinking a picture, and sending it to the table.
import { Refusal } from "../api.js";
import { brushOf } from "../canvas.js";
import { _ } from "../sentences.js";

// Across a metre of table, this leaves a die nearly 40 pixels wide.
const LONGEST_PX = 2400;
const QUALITY = 0.9;
const SMALL_BYTES = 500_000;
const MOST_BYTES = 25_000_000;
// A small Pi may need many seconds to read a table.
const PATIENCE_MS = 90_000;

const [MARKER, SCAN, END] = [0xff, 0xda, 0xd9];

/**
 * A browser draws what there is of a broken JPEG, and the table would then take the gap for bare cloth.
 * @param {Blob} file
 */
export async function isCutShort(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== MARKER) return false;
  // Each part before the picture gives its length. A thumbnail in one, or a motion photo's film after it, is no matter.
  let at = 2;
  while (bytes[at] === MARKER && bytes[at + 1] !== SCAN) {
    at += bytes[at + 1] === MARKER ? 1 : 2 + 256 * bytes[at + 2] + bytes[at + 3];
  }
  return !bytes.some((byte, place) => place > at && byte === END && bytes[place - 1] === MARKER);
}

/** @param {Blob} file */
async function redrawn(file) {
  if (file.size <= SMALL_BYTES || (await isCutShort(file))) return null;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_PX / Math.max(image.naturalWidth, image.naturalHeight));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    brushOf(canvas).drawImage(image, 0, 0, width, height);
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * An upright JPEG that is quick to send. What the browser cannot open goes as it is, for the table to name the cause.
 * @param {Blob} file
 */
export const shrink = async (file) => (await redrawn(file).catch(() => null)) ?? file;

/**
 * Resolves to the table's answer. `onProgress` gets the share that has been sent.
 * @param {string} path @param {Blob} picture @param {OnNumber} onProgress
 */
export const upload = (path, picture, onProgress) =>
  new Promise((resolve, reject) => {
    if (picture.size > MOST_BYTES) {
      throw new Refusal({ kind: "malformed", message: _("That file is too large: the limit is 25 MB.") });
    }
    // Only this older interface tells how an upload is getting on.
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json", timeout: PATIENCE_MS });
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const answer = request.response;
      if (request.status === 200 && answer) resolve(answer);
      else reject(answer?.error ? new Refusal(answer.error) : new Error("no answer"));
    };
    request.open("POST", path);
    request.setRequestHeader("Content-Type", picture.type.startsWith("image/") ? picture.type : "image/jpeg");
    request.send(picture);
  });
