// Keeps the screen on. Plain http has no Wake Lock, but a browser stays awake while it shows a live video.
let video = null;
let lock = null;

function liveDot() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const dot = Object.assign(document.createElement("video"), { className: "awake", muted: true, playsInline: true });
  dot.setAttribute("aria-hidden", "true");
  const brush = canvas.getContext("2d");
  dot.srcObject = canvas.captureStream();
  // The stream has a frame only once the canvas has been drawn on.
  brush.fillRect(0, 0, 2, 2);
  return document.body.appendChild(dot);
}

async function stayAwake() {
  if (document.hidden) return;
  try {
    if (!navigator.wakeLock) await (video ??= liveDot()).play();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  } catch {
    // A browser may refuse, on a low battery or before the first tap. The next tap asks again.
  }
}

export function keepAwake() {
  document.addEventListener("click", stayAwake);
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
