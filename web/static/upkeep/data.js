// Downloading the games and settings, and restoring such a download once the table has checked it.
import { Refusal, slowly } from "../common/api.js";
import { html, when } from "../common/html.js";
import { change, draft } from "../common/redraw.js";
import { _, ngettext } from "../common/sentences.js";
import { attempt, lastStep, link } from "./link.js";
import { button, section } from "./section.js";

/** @param {Blob} file */
function check(file) {
  const { largest } = link.state;
  if (file.size < largest) return slowly("/api/table/check", "application/zip", file);
  const size = Math.floor(largest / 1e6);
  const message = _("That file is larger than the {size} MB that are free on the table's disk.", { size });
  return Promise.reject(new Refusal({ message }));
}

/** Through a fetch, so that a refusal is shown here and not saved as a file. @param {string} which */
async function download(which) {
  const response = await fetch(`/api/table/${which}.zip`);
  if (!response.ok) throw new Refusal((await response.json()).error);
  const [, name] = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/) ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {ReturnType<typeof restoring>} restore @param {Offer} offer */
const asking = (restore, { id, games, streams, left_out, preferences }) => html`
  <p role="status">
    ${ngettext("The file is sound, and holds {count} game.", "The file is sound, and holds {count} games.", games)}
    ${_("It will replace this table's games, settings and calibration. The table keeps a copy of those.")}
    ${streams.map((address) => html` ${_("Afterwards, type the whole address of the camera at {address} again.", { address })}`)}
    ${when(left_out.length, () => _("A file can stand in for a camera only if it is named in settings.toml."))}
    ${when(!preferences, () => _("It is from an older release, so the language, the rules and the seats stay as they are."))}
  </p>
  <div class="row">
    ${button(_("Cancel"), () => change(restore, { offer: null }), { inPlay: true })}
    ${button(_("Restore it"), () => lastStep("data", { do: "restore", offer: id }), { look: "danger" })}
  </div>
`;

/** @param {ReturnType<typeof restoring>} restore */
function offering(restore) {
  /** @param {Typed} event */
  async function chosen({ target }) {
    const [file] = target.files ?? [];
    if (file) change(restore, { offer: await attempt("data", () => check(file)) });
    target.value = "";
  }
  /** @param {string} title @param {string} which */
  const save = (title, which) => button(title, () => attempt("data", () => download(which)), { inPlay: true });
  return html`
    <p class="aside">
      ${_("A download has every finished game, the league, the settings and the calibration.")}
      ${_("That includes the language, the rules, the seats and the menu's switches.")}
      ${_("It has no pictures, passwords or paired screens, and nothing of a game that is still on.")}
    </p>
    <div class="row wraps">
      ${save(_("Download"), "download")}
      ${button(_("Restore a download"), () => document.getElementById("file")?.click())}
      ${when(link.state.replaced, () => save(_("Download what the last restore replaced"), "replaced"))}
    </div>
    <input id="file" type="file" accept=".zip,application/zip" hidden @change=${chosen} />
  `;
}

const restoring = draft(() => ({ offer: /** @type {Offer?} */ (null) }));

export function dataSection() {
  const restore = restoring(link.state.start);
  return section(
    "data",
    _("Games and settings"),
    html`
      ${restore.offer ? asking(restore, restore.offer) : offering(restore)}
      ${when(link.sending === "data", () => html`<p class="aside" role="status">${_("One moment…")}</p>`)}
    `,
  );
}
