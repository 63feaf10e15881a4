// The host's changes to the league: making one, and undoing it.
import { complain } from "../common/alerts.js";
import { get, reason } from "../common/api.js";
import { askFor, button, select } from "../common/controls.js";
import { html, named, nothing, sentence, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { editLeague } from "../common/league.js";
import { change } from "../common/redraw.js";
import { _, markup } from "../common/sentences.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { page, refresh } from "./page.js";

// A button has its opposite meaning as soon as the table has answered, which may be within a double tap.
const SETTLE_MS = 500;
/** @type {{ edit: EditView | null, address: string | null, busy: boolean }} */
const latest = { edit: null, address: null, busy: false };

/** Resolves to whether the table took it. @param {Action} edit */
export async function makeChange(edit) {
  if (latest.busy) return false;
  change(latest, { busy: true });
  const began = performance.now();
  try {
    const { id } = await editLeague(edit);
    const { edits } = /** @type {{ edits: EditView[] }} */ (await get("/api/league/edits"));
    await new Promise((settled) => setTimeout(settled, began + SETTLE_MS - performance.now()));
    await refresh();
    complain(null);
    closeSheet();
    change(latest, { edit: edits.find((each) => each.id === id), address: page.address });
    return true;
  } catch (error) {
    complain(reason(error));
    return false;
  } finally {
    change(latest, { busy: false });
  }
}

/** @param {EditView} edit */
function undoButton({ id, text, final }) {
  if (final) return nothing;
  const name = _("Undo: {change}", { change: text });
  return button(html`${icon("undo")} ${_("Undo")}`, () => makeChange({ do: "undo", edit: id }), { name });
}

/** The change that was just made here, with its way back. */
export const justChanged = () =>
  when(
    latest.address === page.address && latest.edit,
    (edit) => html`
      <div class="panel change-made latest" role="status">
        <p>${sentence(edit.text)}</p>
        ${undoButton(edit)}
      </div>
    `,
  );

/** @param {{ edits: EditView[] }} options */
export const changeList =
  ({ edits }) =>
  () => html`
    <h2>${_("Changes to the league")}</h2>
    <p class="aside">
      ${_("A paired screen can rename, merge or forget players under Players, and strike a game under Games.")}
    </p>
    <ol class="games">
      ${edits.map(
        (edit) => html`
          <li class="panel change-made ${edit.undone ? "undone" : ""}">
            <p>${sentence(edit.text)}</p>
            ${edit.undone ? html`<small>${_("Undone")}</small>` : when(page.paired, () => undoButton(edit))}
          </li>
        `,
      )}
    </ol>
  `;

/** @param {{ id: string, name: string }} options */
function askToForget({ id, name }) {
  const asked = performance.now();
  const forget = () => performance.now() - asked >= SETTLE_MS && makeChange({ do: "forget", name, person: id });
  const answers = () => html`
    <div class="row">${button(_("No"), closeSheet)} ${button(_("Forget them"), forget, { look: "danger" })}</div>
  `;
  openSheet(
    markup("Forget {name}?", { name: named(name) }),
    () => html`
      <p>${_("Their names are erased from every game, and they leave the standings. Nobody else's points or rating change.")}</p>
      <p><b>${_("This cannot be undone.")}</b> ${_("Downloads that you have already made still have their name.")}</p>
      ${latest.busy ? html`<p role="status">${_("One moment…")}</p>` : answers()}
    `,
  );
}

/**
 * `player` may also be a guest of one game, who is not among `everybody`.
 * @param {Pick<Standing, "id" | "name" | "guest_in">} player @param {Standing[]} everybody
 */
export function openPlayer(player, everybody) {
  const { id: person, name } = player;
  const others = everybody
    .filter((other) => other.id !== person && !other.guest_in)
    .sort((one, other) => one.name.localeCompare(other.name));
  const choices = [
    { value: null, title: _("Choose a player") },
    ...others.map((value) => ({ value, title: value.name })),
  ];
  const chosen = { into: /** @type {Standing?} */ (null) };
  const merge = () => makeChange({ do: "merge", name, person, into: chosen.into?.name, into_person: chosen.into?.id });
  /** @param {string} to */
  const rename = (to) => makeChange({ do: "rename", name, person, to });
  const merging = () => html`
    <section>
      <h3>${_("The same person under two names")}</h3>
      <p>${markup("The games of {name} will count for the player that you choose.", { name: named(name) })}</p>
      <div class="ask-for merge">
        ${select(_("Merge into"), choices, chosen.into, (into) => change(chosen, { into }))}
        ${button(_("Merge"), merge, { look: "primary", enabled: chosen.into !== null })}
      </div>
    </section>
  `;
  openSheet(
    named(name),
    () => html`
      ${askFor({ label: _("New name"), verb: _("Rename"), onSubmit: rename })} ${when(others.length, merging)}
      <p class="aside">${_("Renaming and merging alter the record of no game.")}</p>
      ${when(!player.guest_in, () => button(_("Forget this player"), () => askToForget(player)))}
    `,
  );
}
