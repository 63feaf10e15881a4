// What the table asks about the dice. It lists the answers itself, and the keypad has the same ones.
import { sendOnce } from "../../common/actions.js";
import { button } from "../../common/controls.js";
import { html, keyed, range, sentence, when } from "../../common/html.js";
import { diceOf, figure } from "../../common/photo/figure.js";
import { boxAround } from "../../common/photo/geometry.js";
import { diceRow } from "../../common/pieces.js";
import { _ } from "../../common/sentences.js";
import { closeUp, valueKeys } from "./editor.js";

function offered(photo, { places, dice }) {
  const marking = ({ place }) => ({ look: places.includes(place) ? "chosen" : "miss" });
  const box = boxAround(places.map((place) => photo.dice[place]));
  return figure(photo, { marking, box, look: "close", label: _("Dice: {dice}", { dice: dice.join(", ") }) });
}

function answerButton(photo, answer, isOnly) {
  const words = html`<span>${sentence(answer.label)}</span>`;
  const choose = () => sendOnce(answer.action);
  if (!answer.dice.length)
    return button(words, choose, { look: isOnly && answer.action.do === "mend" ? "primary" : "" });
  return button(
    answer.places.length ? html`${offered(photo, answer)} ${words}` : html`${words} ${diceRow(answer.dice)}`,
    choose,
    { look: "tall" },
  );
}

const progress = ({ seen, expected }) => html`
  <div class="tally" role="img" aria-label=${_("{seen} of {count} seen", { seen, count: expected })}>
    ${range(expected).map((place) => html`<i class=${place < seen ? "seen" : ""}></i>`)}
  </div>
`;

export function questionCard({ question, photo, overhead }) {
  const faces = question.die === null ? [] : question.answers.filter(({ dice }) => dice.length);
  const pictured = question.answers.filter((answer) => answer.dice.length && !faces.includes(answer));
  const plain = question.answers.filter(({ dice }) => !dice.length);
  const buttons = (answers) => answers.map((answer) => answerButton(photo, answer, answer.key === "ok"));
  const doubted = () => html`
    <div class="doubted-die">
      ${closeUp(photo, diceOf(photo)[question.die], { margin: 1.4 })}
      ${when(faces.length, () => valueKeys((face) => sendOnce(faces[face - 1].action)))}
    </div>
  `;
  return keyed(
    question.die,
    html`
      <h2>${sentence(question.text)}</h2>
      ${when(overhead && !photo && !overhead.stopped, () => progress(overhead))} ${when(question.die !== null, doubted)}
      ${when(pictured.length, () => html`<div class="row spares">${buttons(pictured)}</div>`)}
      ${when(question.advice, () => html`<p class="aside">${sentence(question.advice)}</p>`)}
      ${when(plain.length, () => html`<div class="row wraps answers">${buttons(plain)}</div>`)}
    `,
  );
}
