/** @param {HTMLCanvasElement} canvas */
export function brushOf(canvas) {
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  brush.imageSmoothingQuality = "high";
  return brush;
}
