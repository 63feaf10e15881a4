// One picture of a finished game, with its ranking and its story, to send to the group.
import { brushOf } from "../common/canvas.js";
import { button } from "../common/controls.js";
import { html, when } from "../common/html.js";
import { placeOf } from "../common/ranking.js";
import { _, language, said } from "../common/sentences.js";
import { openSheet } from "../common/sheet.js";
import { placeText } from "../common/words.js";

const [WIDTH, MARGIN, ROW, LINE] = [1080, 80, 76, 50];
const ROOM = WIDTH - 2 * MARGIN;

/** @param {number} size @param {number} [weight] */
const font = (size, weight = 500) => `${weight} ${size}px Outfit, system-ui, sans-serif`;

/** A line breaks after a space, or after any character of a script that has none. @param {string} text @param {(line: string) => boolean} fits */
function wrapped(text, fits) {
  const lines = [""];
  for (const word of text.split(/(\S*\s|\p{Script=Han})/u)) {
    if (fits(lines.at(-1) + word.trimEnd())) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines;
}

/** @param {GameAt["end"]} game @param {string[]} story */
function drawn({ seats, ranking, rules_line: rules }, story) {
  const canvas = document.createElement("canvas");
  const brush = Object.assign(brushOf(canvas), { font: font(38) });
  const told = story.map((text) => wrapped(text, (line) => brush.measureText(line).width <= ROOM - 30));
  const rows = ranking.flatMap((group, rank) =>
    group.map((seat) => ({ name: `${said(seats[seat].name)}`, place: placeOf(ranking, rank) })),
  );
  const height = 470 + ROW * rows.length + told.reduce((sum, lines) => sum + LINE * lines.length + 24, 0) + MARGIN;
  Object.assign(canvas, { width: WIDTH, height });

  const colours = getComputedStyle(document.documentElement);
  /** @param {string} colour */
  const paint = (colour) => Object.assign(brush, { fillStyle: colours.getPropertyValue(`--${colour}`) });
  /** @param {string} text @param {number} x @param {number} y @param {string} type @param {string} colour */
  const write = (text, x, y, type, colour) =>
    Object.assign(paint(colour), { font: type }).fillText(text, x, y, WIDTH - MARGIN - x);

  paint("felt").fillRect(0, 0, WIDTH, height);
  write(_("Liar's Dice"), MARGIN, 120, font(56, 800), "ivory");
  write(`${new Date().toLocaleDateString(language, { dateStyle: "long" })} · ${rules}`, MARGIN, 172, font(32), "dim");
  const isTie = ranking[0].length > 1;
  write(isTie ? "" : _("The winner"), MARGIN, 256, font(38), "dim");
  write(isTie ? _("A tie") : rows[0].name, MARGIN, 376, font(130, 800), "gold");
  let y = 430;
  for (const { name, place } of rows) {
    paint("deep-felt").fillRect(MARGIN, y, ROOM, ROW - 8);
    write(placeText(place), MARGIN + 24, y + 48, font(40, 800), "gold");
    write(name, MARGIN + 170, y + 48, font(40, 700), "ivory");
    y += ROW;
  }
  y += 40;
  for (const lines of told) {
    paint("gold").fillRect(MARGIN, y, 8, LINE * lines.length);
    lines.forEach((line, at) => write(line, MARGIN + 30, y + 38 + LINE * at, font(38), "ivory"));
    y += LINE * lines.length + 24;
  }
  return canvas;
}

/** @param {GameAt["end"]} game @param {string[]} story */
export async function openShare(game, story) {
  const blob = await new Promise((resolve) => drawn(game, story).toBlob(resolve));
  const files = [new File([blob], "liars-dice.png", { type: "image/png" })];
  const url = URL.createObjectURL(blob);
  // Only a secure page may open the device's own list of apps. Closing that list is no error.
  const share = () => navigator.share({ files }).catch(() => {});
  const body = html`
    <img class="shared" src=${url} alt=${_("The ranking and the story of this game")} />
    <div class="row">
      <a class="button primary" href=${url} download=${files[0].name}>${_("Save the picture")}</a>
      ${when(navigator.canShare?.({ files }), () => button(_("Send it"), share))}
    </div>
  `;
  openSheet(
    _("Share the result"),
    () => body,
    () => URL.revokeObjectURL(url),
  );
}
