import { html, when } from "../common/html.js";
import { icon } from "../common/icons.js";
import { _, ngettext } from "../common/sentences.js";
import { hasCamera, isDoing, link, step } from "./link.js";
import { button, section } from "./section.js";

/** @param {Finding} finding */
const finding = ({ title: check, ok, advice }) => html`
  <li class=${ok ? "good" : "bad"}>
    ${icon(ok ? "tick" : "warning")}
    <span><b>${ok ? check : _("{check} needs attention.", { check })}</b> ${advice}</span>
  </li>
`;

/** @param {Finding[]} checks */
function outcome(checks) {
  if (isDoing("doctor")) return _("Checking…");
  if (!checks.length) return _("The doctor checks each part of the build, and says what to do about any fault.");
  const failed = checks.filter(({ ok }) => !ok).length;
  if (!failed) return _("Every check has passed.");
  return ngettext("{count} check needs attention.", "{count} checks need attention.", failed);
}

export function doctorSection() {
  const { checks, build } = link.state;
  const needsCup = hasCamera() && (build === "pod" || build === "table");
  return section(
    "doctor",
    _("The doctor"),
    html`
      <p class="aside" role="status">
        ${outcome(checks)} ${when(needsCup && !checks.length, () => _("Put a cup of dice on a window first."))}
      </p>
      ${when(checks.length, () => html`<ul class="checks">${checks.map(finding)}</ul>`)}
      ${button(_("Run the checks"), () => step("doctor", { do: "doctor" }), { ready: !isDoing("doctor") })}
    `,
  );
}
