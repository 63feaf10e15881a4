// A one-time link pairs the browser that opens it. Its token is in the fragment, which no server log sees.
import { sendAboutMe } from "./actions.js";
import { _ } from "./sentences.js";

/** @type {[RegExp, string][]} */
const DEVICES = [
  [/iPad/, "iPad"],
  [/iPhone/, "iPhone"],
  [/Android.*Mobile/, _("Android phone")],
  [/Android/, _("Android tablet")],
  [/Macintosh/, navigator.maxTouchPoints > 1 ? "iPad" : "Mac"],
  [/Windows|Linux|CrOS/, _("Computer")],
];

/** What this device is called in the table's list. */
export const deviceLabel = DEVICES.find(([pattern]) => pattern.test(navigator.userAgent))?.[1] ?? _("Screen");

/** Call it once the page has a view. */
export function redeemInvitation() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  sendAboutMe({ do: "redeem", token, label: deviceLabel });
}

// A phone may open a scanned link in the tab that already has this page.
addEventListener("hashchange", redeemInvitation);
