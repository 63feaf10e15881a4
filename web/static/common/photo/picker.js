// Getting a picture from this device: its camera, a file, or a drop. None of these needs https.

// It lies outside the page, so that no redraw takes it away while the camera is open.
const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
// Safari turns HEIC into JPEG only if the list leaves HEIC out, which image/* does not.
input.accept = "image/jpeg,image/png,image/webp";
document.body.append(input);
// The page's guards against double taps would take this click for a key's.
addEventListener("click", (event) => event.target === input && event.stopPropagation(), { capture: true });

/**
 * Opens the rear camera or, on a device with none or with `camera` false, its files.
 * @param {{ camera?: boolean, onPicture(file: Blob): unknown, onCancel?: Handler | null }} options
 */
export function pickPicture({ camera = true, onPicture, onCancel = null }) {
  if (camera) input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.value = "";
  input.onchange = () => input.files?.length && onPicture(input.files[0]);
  input.oncancel = onCancel;
  input.click();
}

/**
 * Hands over each file that is dropped on the page. Left alone, the browser would leave the table to show it.
 * @param {(file: Blob) => unknown} onPicture
 */
export function takeDrops(onPicture) {
  /** @param {DragEvent} event */
  const hasFile = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    if (event.dataTransfer?.files.length) onPicture(event.dataTransfer.files[0]);
  });
}

/** Whether this is a laptop, as far as a page can tell. */
export const lacksCamera = () => !matchMedia("(any-pointer: coarse)").matches;
