import { send } from "../common/actions.js";
import { runPage } from "../common/frame.js";
import { html } from "../common/html.js";
import { redeemInvitation } from "../common/invitation.js";
import { takeDrops } from "../common/photo/picker.js";
import { seatsInOrder } from "../common/seats.js";
import { _ } from "../common/sentences.js";
import { table } from "../common/table.js";
import { announce } from "./announcer.js";
import { bar } from "./bar.js";
import { followDemoCup } from "./demo/cup.js";
import { dock } from "./dock.js";
import { listenToKeyboard } from "./keyboard.js";
import { keyLine, keypadStrip } from "./keypad.js";
import { languageOffer } from "./language.js";
import { followLeague } from "./league.js";
import { keepCodeFresh } from "./pairing.js";
import { dropPicture } from "./photo/setting-up.js";
import { setupPage } from "./setup/page.js";
import { showsCups, stage } from "./stage.js";
import { troubles } from "./troubles.js";

const playPage = (view) => html`
  ${troubles(view)}
  <main class="play ${showsCups(view) ? "open" : ""}">
    ${showsCups(view) ? "" : seatsInOrder(view)}
    <section class="stage" aria-label=${_("The table")}>${stage(view)} ${keypadStrip(view)}</section>
    <section class="dock" aria-label=${_("Controls")} tabindex="-1">${dock(view)}</section>
  </main>
  ${keyLine(view)}
`;

takeDrops(dropPicture);
listenToKeyboard();
runPage({
  page: (view) => html`${bar(view)} ${languageOffer(view)} ${view.game ? playPage(view) : setupPage(view)}`,
  onNews() {
    redeemInvitation();
    announce();
    keepCodeFresh();
    followLeague();
    followDemoCup();
  },
  onDismiss: () => table.me.paired && send({ do: "dismiss" }),
});
