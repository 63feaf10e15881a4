// What History is showing. Each address has a loader, which asks the table and gives the page's body.
import { Refusal } from "../common/api.js";
import { button } from "../common/controls.js";
import { html } from "../common/html.js";
import { icon } from "../common/icons.js";
import { change } from "../common/redraw.js";
import { _ } from "../common/sentences.js";

export const page = { body: () => html`<p>${_("Loading…")}</p>`, address: null, paired: false };

let load = null;
let asked = 0;

export const reason = (error) =>
  error instanceof Refusal ? error.message : _("The table did not answer. Check the screen, then try again.");

const failure = (error) => () => html`
  <p class="toast" role="alert">${icon("warning")} ${reason(error)}</p>
  ${button(_("Try again"), () => refresh())}
`;

/** Loads the present address again. If that fails, `onFailure` gives the body. */
export async function refresh(onFailure = failure) {
  const [address, mine] = [location.hash, (asked += 1)];
  const body = await load(address).catch(onFailure);
  if (mine !== asked) return;
  if (address !== page.address) scrollTo(0, 0);
  change(page, { body, address });
}

export function followAddress(loader) {
  load = loader;
  addEventListener("hashchange", () => refresh());
  refresh();
}
