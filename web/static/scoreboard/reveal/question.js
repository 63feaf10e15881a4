// What the table asks about the dice. It lists the answers itself, and the keypad has the same ones.
import { sendOnce } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, keyed, range, sentence, when } from "../../common/html.js";
import { diceOf, figure } from "../../common/photo/figure.js";
import { boxAround } from "../../common/photo/geometry.js";
import { diceRow } from "../../common/pieces.js";
import { _ } from "../../common/sentences.js";
import { closeUp, valueKeys } from "./editor.js";

/** @param {AnswerView} answer */
const answerWith = ({ action }) => sendOnce(/** @type {Action} */ (action));

/** @param {PhotoView} photo @param {AnswerView} answer */
function offered(photo, { places, dice }) {
  /** @param {PlacedDie} die */
  const marking = ({ place }) => ({ look: places.includes(place) ? "chosen" : "miss" });
  const box = boxAround(places.map((place) => photo.dice[place]));
  return figure(photo, { marking, box, look: "close", label: _("Dice: {dice}", { dice: dice.join(", ") }) });
}

/** @param {PhotoView | null} photo @param {AnswerView} answer @param {boolean} isOnly */
function answerButton(photo, answer, isOnly) {
  const words = html`<span>${sentence(answer.label)}</span>`;
  const choose = () => answerWith(answer);
  if (!answer.dice.length)
    return button(words, choose, { look: isOnly && answer.action.do === "mend" ? "primary" : "" });
  return button(
    photo && answer.places.length ? html`${offered(photo, answer)} ${words}` : html`${words} ${diceRow(answer.dice)}`,
    choose,
    { look: "tall" },
  );
}

/** @param {Watching} watching */
const progress = ({ seen, expected }) => html`
  <div class="tally" role="img" aria-label=${_("{seen} of {count} seen", { seen, count: expected })}>
    ${range(expected).map((place) => html`<i class=${place < seen ? "seen" : ""}></i>`)}
  </div>
`;

/** @param {GameAt["question"]} game */
export function questionCard({ question, photo, overhead }) {
  const faces = question.die === null ? [] : question.answers.filter(({ dice }) => dice.length);
  const pictured = question.answers.filter((answer) => answer.dice.length && !faces.includes(answer));
  const plain = question.answers.filter(({ dice }) => !dice.length);
  /** @param {AnswerView[]} answers */
  const buttons = (answers) => answers.map((answer) => answerButton(photo, answer, answer.key === "ok"));
  const doubted = (/** @type {PhotoView} */ shown) => html`
    <div class="doubted-die">
      ${closeUp(shown, diceOf(shown)[question.die ?? 0], { margin: 1.4 })}
      ${when(faces.length, () => valueKeys((face) => answerWith(faces[face - 1])))}
    </div>
  `;
  return keyed(
    question.die,
    html`
      <h2>${sentence(question.text)}</h2>
      ${when(!photo && !overhead?.stopped && overhead, progress)} ${when(question.die !== null && photo, doubted)}
      ${when(pictured.length, () => html`<div class="row spares">${buttons(pictured)}</div>`)}
      ${when(question.advice, () => html`<p class="aside">${sentence(question.advice)}</p>`)}
      ${when(plain.length, () => html`<div class="row wraps answers">${buttons(plain)}</div>`)}
    `,
  );
}
