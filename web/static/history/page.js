// What History is showing. Each address has a loader, which asks the table and gives the page's body.
import { reason } from "../common/api.js";
import { button } from "../common/controls.js";
import { html } from "../common/html.js";
import { icon } from "../common/icons.js";
import { poll } from "../common/poll.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

// The standings may be left up on a wall all night.
const REFRESH_MS = 20_000;

/** @typedef {() => Html} Body */

/** @type {{ body: Body, address: string | null, paired: boolean, load: (address: string) => Promise<Body> }} */
export const page = {
  body: () => html`<p>${_("Loading…")}</p>`,
  address: null,
  paired: false,
  load: async () => page.body,
};

/** @param {string | null} address */
export const tabAt = (address) => (address?.startsWith("#game") ? "games" : address === "#players" ? "players" : null);

/** @param {unknown} error */
const failure = (error) => () => html`
  <p class="toast" role="alert">${icon("warning")} ${reason(error)}</p>
  ${button(_("Try again"), refresh)}
`;

/** @param {(error: unknown) => Body} onFailure */
async function loaded(onFailure) {
  const address = location.hash;
  return { address, body: await page.load(address).catch(onFailure) };
}

const keepFresh = poll(
  async () => (document.hidden ? null : loaded(() => page.body)),
  (news) => {
    if (news && news.address !== page.address) scrollTo(0, 0);
    change(page, news ?? {});
    return tabAt(page.address) ? null : REFRESH_MS;
  },
);

/** Loads the present address again. */
export const refresh = () => keepFresh(() => loaded(failure));

/** @param {typeof page.load} load */
export function followAddress(load) {
  page.load = load;
  addEventListener("hashchange", refresh);
  refresh();
}
