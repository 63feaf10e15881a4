// A tap does what its button said when the finger came down. The table moves faster than anybody reacts, so a button
// that it has just shown, moved, relabelled or lit does not fire. Nor does one under the second half of a double tap.
// A button means what it says, about whatever the `data-about` of the elements round it say.
const SETTLE_MS = 500;
// A key that is held, such as the cup, changes under the finger by design.
const GUARDED = "button:not([data-held])";

const changedAt = new WeakMap();
/** @type {{ downAt: number, at: number, button: Element | null, box: DOMRect }} */
const tapped = { downAt: -Infinity, at: -Infinity, button: null, box: new DOMRect() };

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @param {DOMRect} box @param {DOMRect} rect */
const holdsCentre = (box, { x, y, width, height }) => overlap(box, new DOMRect(x + width / 2, y + height / 2));

/** @param {DOMRect} box @param {number} now */
const wasJustTapped = (box, now) => now - tapped.at < SETTLE_MS && overlap(box, tapped.box);

/** @param {Element} button */
function meaningOf(button) {
  const meaning = [button.getAttribute("aria-label") ?? button.textContent.trim(), button.matches(":disabled")];
  for (let part = /** @type {Element?} */ (button); part; part = part.parentElement) {
    meaning.push(part.getAttribute("data-about") ?? "");
  }
  return meaning.join();
}

const survey = () =>
  new Map(
    Array.from(document.querySelectorAll(GUARDED), (button) => [
      button,
      { meaning: meaningOf(button), box: button.getBoundingClientRect() },
    ]),
  );

/**
 * Draws, and notes which buttons that changed. What the player changed by a tap surprises only the same finger.
 * @param {Handler} draw @param {boolean} byTheTable
 */
export function noteChanges(draw, byTheTable) {
  const before = survey();
  draw();
  const now = performance.now();
  for (const [button, { meaning, box }] of survey()) {
    const was = before.get(button);
    const changed = !was || meaning !== was.meaning || !holdsCentre(box, was.box);
    if (changed && (byTheTable || wasJustTapped(box, now))) changedAt.set(button, now);
  }
}

/** For a button that stays as it is until the table has answered. */
export function absorbSecondTap() {
  if (tapped.button) changedAt.set(tapped.button, tapped.at);
}

/**
 * `onTooSoon` is called for a tap that was held back, unless it was half of a double tap.
 * @param {Handler} onTooSoon
 */
export function guardTaps(onTooSoon) {
  /** @param {MouseEvent} event */
  function judge(event) {
    const button = event.target instanceof Element && event.target.closest(GUARDED);
    if (!button) return;
    const now = performance.now();
    const began = event.detail === 0 ? now : tapped.downAt;
    const box = button.getBoundingClientRect();
    if (began - (changedAt.get(button) ?? -Infinity) >= SETTLE_MS) {
      Object.assign(tapped, { button, box, at: now });
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!wasJustTapped(box, began)) onTooSoon();
  }
  document.addEventListener("pointerdown", () => (tapped.downAt = performance.now()), { capture: true });
  document.addEventListener("click", judge, { capture: true });
}
