import { send } from "../common/actions.js";
import { runPage } from "../common/frame.js";
import { html } from "../common/html.js";
import { redeemInvitation } from "../common/invitation.js";
import { takeDrops } from "../common/photo/picker.js";
import { table } from "../common/table.js";
import { announce } from "./announcer.js";
import { bar } from "./bar.js";
import { followDemoCup } from "./demo/cup.js";
import { listenToKeyboard } from "./keyboard.js";
import { languageOffer } from "./language.js";
import { followLeague } from "./league.js";
import { keepCodeFresh } from "./pairing.js";
import { followWithOwnCamera } from "./photo/own-camera.js";
import { dropPicture } from "./photo/setting-up.js";
import { keepWelcomeFresh } from "./setup/welcome.js";
import { stepPage } from "./steps.js";

takeDrops(dropPicture);
listenToKeyboard();
runPage({
  page: (view) => html`${bar(view)} ${languageOffer(view)} ${stepPage(view)}`,
  onNews() {
    redeemInvitation();
    announce();
    keepCodeFresh();
    keepWelcomeFresh();
    followLeague();
    followDemoCup();
    followWithOwnCamera();
  },
  onDismiss: () => table.me.paired && send({ do: "dismiss" }),
});
