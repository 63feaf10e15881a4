// The way from plain http to the live camera. It shows the browser's warning before that comes, so that nobody takes fright.
import { html, nothing } from "../common/html.js";
import { icon } from "../common/icons.js";
import { _ } from "../common/sentences.js";

// Every browser on an iPhone is Safari inside, but Chrome words the warning in its own way there too.
const IS_SAFARI = navigator.vendor.startsWith("Apple") && !navigator.userAgent.includes("CriOS");

function wording() {
  const address = location.hostname;
  if (IS_SAFARI) {
    return [_("This Connection Is Not Private"), _("Show Details"), _("visit this website"), _("Visit Website")];
  }
  if (navigator.userAgent.includes("Firefox")) {
    return [_("Secure Connection Failed"), _("Advanced"), _("Accept the Risk and Continue")];
  }
  return [_("Your connection is not private"), _("Advanced"), _("Proceed to {address} (unsafe)", { address })];
}

/**
 * This page over https. It keeps the host, since the cookie that pairs this phone belongs to that.
 * @param {string} secureUrl
 */
function securePage(secureUrl) {
  const page = new URL(location.pathname, secureUrl);
  page.hostname = location.hostname;
  return page.href;
}

/** @param {PublicView} view @param {Html} [wayBack] */
export function wayToLiveCamera({ table: { secure_url: secureUrl } }, wayBack = nothing) {
  if (!secureUrl) return html`<p>${_("This table has no https, which a live camera needs. Its screen says why.")}</p>`;
  const [title, ...taps] = wording();
  return html`
    <div class="way-in">
      <p>${_("Your browser will show a warning like this, once. Tap these in turn:")}</p>
      <figure class="their-warning">
        <figcaption>${icon("warning")} ${title}</figcaption>
        <ol>${taps.map((words) => html`<li>${words}</li>`)}</ol>
      </figure>
      <p class="aside">
        ${_("A browser lends its camera only over https. The table signs its own certificate, so no browser knows it. The pictures go to the table, and nowhere else.")}
      </p>
      <a class="button primary" href=${securePage(secureUrl)}>${_("Go on to the warning")}</a>
      ${wayBack}
    </div>
  `;
}
