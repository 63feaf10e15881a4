// The poker-hand game.
import { html, nothing, when } from "../common/html.js";
import { diceRow } from "../common/pieces.js";
import { _, markup } from "../common/sentences.js";
import { stack } from "../common/stacks.js";
import { dieAt, hero } from "../common/standing.js";
import { table } from "../common/table.js";
import { callPad, HANDS, pokerPad } from "./poker/pad.js";

const PITCH = 110;

/** Four or five dice lie in two rows, where they can be far larger. @param {CallView} call */
function callHero({ dice, text }) {
  const across = dice.length > 3 ? Math.ceil(dice.length / 2) : dice.length;
  const rows = [dice.slice(0, across), dice.slice(across)].filter((row) => row.length);
  const shapes = rows.map((row, down) =>
    row.map((face, place) => dieAt((place + (across - row.length) / 2) * PITCH, face, down * PITCH)),
  );
  return hero(text, across * PITCH - 10, shapes, rows.length * PITCH - 10);
}

/** @param {PokerGame} game @param {Html} standing */
function stage(game, standing) {
  const { rolls, most_rolls: most, stake } = game;
  const toBeat = game.claims.at(-1)?.hand;
  /** @param {string[]} parts */
  const rung = ([hand, title]) => html`<li aria-current=${hand === toBeat ? "true" : nothing}>${title}</li>`;
  return html`
    <div class="poker-turn">
      <ol class="ladder" aria-label=${_("The hands, from the lowest")}>${Object.entries(HANDS).map(rung)}</ol>
      <div class="to-beat">
        ${standing}
        <p class="tags">
          ${when(rolls, () => html`<span class="tag">${_("Roll {rolls} of {most}", { rolls, most })}</span>`)}
          ${when(game.fourth_roll, () => html`<span class="tag warn">${_("A fourth roll?")}</span>`)}
          ${when(stake, () => html`<span class="tag">${_("Stake {stake}", { stake })}</span>`)}
          <span class="tag pot">${markup("Pot {pot}", { pot: stack(game.counts, game.pot) })}</span>
        </p>
      </div>
    </div>
  `;
}

/** @param {string[]} parts */
const example = ([hand, title]) => html`
  <li><span>${title}</span> ${diceRow(table.rules.calls.findLast((call) => call.hand === hand)?.dice ?? [])}</li>
`;

const help = () => html`
  <section>
    <h3>${_("The hands, from the highest")}</h3>
    <ol class="all-hands" reversed>${Object.entries(HANDS).reverse().map(example)}</ol>
  </section>
`;

/** @param {PokerGame} game */
function advice(game) {
  if (game.rolls) return _("Type the dice that you claim, true or not, as in 4 4 4. Then OK.");
  return game.claims.length ? _("Your turn: roll to beat it, or call Liar.") : _("Your turn: roll.");
}

/** @type {GameScript<PokerGame, CallView>} */
const script = {
  stakes: ({ pot }) => _("Pot {pot}", { pot }),
  mostStack: () => Infinity,
  words: {
    earlier: _("Earlier calls"),
    amend: _("Not that call? Amend it"),
    judge: _("Judge the call yourselves"),
    onTurn: (name) => markup("{name} to call", { name }),
    claimed: (name, { text: claim, raise }) =>
      raise
        ? markup("{name} called {claim}, raising {raise}", { name, claim, raise })
        : markup("{name} called {claim}", { name, claim }),
  },
  hero: callHero,
  token: ({ dice }) => diceRow(dice),
  cups: "one-open",
  turnPad: pokerPad,
  claimPad: ({ key, onClaim }) =>
    callPad({ key, lowest: 0, enabled: true, onCall: ({ hand, faces }) => onClaim({ hand, faces }) }),
  stage,
  help,
  demo: {
    keys: (game) => Object.fromEntries(game.rules.ante ? ["plus", "minus"].map((key) => [key, _("raise")]) : []),
    advice,
    spotOnKey: _("Fold"),
  },
};

export default script;
