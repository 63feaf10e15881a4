import { button } from "./controls.js";
import { html, range, when } from "./html.js";
import { _ } from "./sentences.js";
import { closeSheet, openSheet } from "./sheet.js";
import { table } from "./table.js";

/**
 * A key for each count. Where they do not all fit, those from `first` on are at hand, and one more key has them all.
 * `last` is a key of another kind, which ends the row.
 * @param {{ least: number, most: number, first?: number, room?: number, chosen?: number | null, enabled?: boolean,
 *   nameOf?: (count: number) => string, onCount: OnNumber, last?: Html }} keys
 * @returns {Html}
 */
export function countKeys(keys) {
  const { least, most, first = least, chosen, enabled = true, onCount, last } = keys;
  const { nameOf = (count) => _("Count: {count}", { count }) } = keys;
  const room = (keys.room ?? Infinity) - (last ? 1 : 0);
  const fits = most - least < room;
  const shown = fits ? most - least + 1 : room - 1;
  const start = chosen && (chosen < first || chosen >= first + shown) ? chosen - 2 : first;
  const from = Math.max(least, Math.min(start, most - shown + 1));
  /** @param {number} count */
  const key = (count) => html`
    <button class="choice" aria-label=${nameOf(count)} aria-pressed=${count === chosen} ?disabled=${!enabled} @click=${() => onCount(count)}>${count}</button>
  `;
  function openAll() {
    const { turn } = table.view;
    const all = countKeys({ ...keys, room: Infinity, last: null, onCount: (count) => [closeSheet(), onCount(count)] });
    openSheet(_("How many?"), () => table.view.turn === turn && all);
  }
  return html`
    <div class="counts" role="group" aria-label=${_("Count")}>
      ${range(shown).map((place) => key(from + place))} ${when(!fits, () => button("…", openAll, { enabled, name: _("Other counts") }))}
      ${last}
    </div>
  `;
}
