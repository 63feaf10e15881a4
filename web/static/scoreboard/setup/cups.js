import { select } from "../../common/controls.js";

const LEVELS = ["easy", "medium", "hard"];

export const usualCup = (view) => (view.table.build === "none" ? "manual" : "camera");

const nameOf = ({ cup, level }) => level ?? cup;

/** Chooses a seat's kind of cup. `onChange` gets its `cup` and `level`. */
export function cupSelect(view, name, seat, onChange) {
  // The demo's computers throw simulated dice under the camera, so that every die goes through the reader.
  const computer = view.table.demo ? "camera" : "computer";
  const kinds = [
    { cup: "camera", level: null, title: "Camera cup", offered: view.table.build !== "none" },
    { cup: "manual", level: null, title: "Dice tapped in", offered: true },
    { cup: "phone", level: null, title: "Phone cup", offered: (view.game ?? view.setup).game === "bid" },
    ...LEVELS.map((level) => ({ cup: computer, level, title: `Computer, ${level}`, offered: true })),
  ].filter((kind) => kind.offered || nameOf(kind) === nameOf(seat));
  const choices = kinds.map(({ cup, level, title }) => ({ value: { cup, level }, title }));
  return select(name, choices, choices.find(({ value }) => nameOf(value) === nameOf(seat))?.value, onChange);
}
