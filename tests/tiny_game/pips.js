// Pips on the pages. Its place is web/static/games, and web/types/pages.d.ts says what each part is for.
import { move } from "../common/actions.js";
import { button, stepper } from "../common/controls.js";
import { html, svg } from "../common/html.js";
import { die } from "../common/pieces.js";
import { change, draft } from "../common/redraw.js";
import { _, markup, ngettext } from "../common/sentences.js";
import { hero } from "../common/standing.js";

const promised = draft((pips) => ({ pips }));

function pipsPad({ key, least, enabled = true, nameOf, onClaim }) {
  const pad = promised(key, least);
  const { pips } = pad;
  const onChange = (to) => change(pad, { pips: to });
  return html`
    ${stepper({ name: _("Pips"), value: pips, least, most: 60, onChange })}
    ${button(nameOf(ngettext("{count} pip", "{count} pips", pips)), () => onClaim({ pips }), { enabled })}
  `;
}

export default {
  stakes: (game) => ngettext("{count} die", "{count} dice", game.total),
  mostStack: (game) => game.rules.cubes,
  words: {
    earlier: _("Earlier promises"),
    amend: _("Not that promise? Amend it"),
    judge: _("Judge the promise yourselves"),
    onTurn: (name) => markup("{name} to promise", { name }),
    claimed: (name, claim) => markup("{name} promised {claim}", { name, claim: claim.text }),
  },
  hero: ({ text }) => hero(text, 480, svg`<text class="count" x="240" y="92">${text}</text>`),
  token: () => die(6),
  cups: "all-open",
  turnPad: ({ game, seat, ...pad }) =>
    pipsPad({
      ...pad,
      least: game.lowest,
      nameOf: (claim) => _("Promise {claim}", { claim }),
      onClaim: (claim) => move({ do: "promise", seat, ...claim }),
    }),
  claimPad: (choice) => pipsPad({ ...choice, least: 1 }),
};
