import { sendAboutMe } from "../common/actions.js";
import { askFor, button } from "../common/controls.js";
import { gameOf } from "../common/games.js";
import { html, named, when } from "../common/html.js";
import { cup } from "../common/pieces.js";
import { seatBadge } from "../common/seats.js";
import { _, markup } from "../common/sentences.js";
import { table } from "../common/table.js";

const ASK_THE_TABLE = _(
  "New here? Ask for Menu, Join on the table's screen, between rounds. On a new phone? Ask for Menu, Free the seat.",
);

/** @param {string} name */
const sitAs = (name) => sendAboutMe({ do: "sit", name });

/** @param {Html} heading @param {Html} body */
const welcome = (heading, body) => html`
  <main class="welcome">
    ${cup()}
    <h2>${heading}</h2>
    ${body}
  </main>
`;

/** For a phone with no seat. @param {PublicView} view */
export function seatPicker(view) {
  const { seats } = view.game ?? view.setup;
  const { phones, most_players: most } = gameOf(view.game ?? view.setup);
  const free = [...seats.keys()].filter((seat) => seats[seat].cup === "phone" && !seats[seat].taken);
  // A player on a new phone takes their seat back by giving its name.
  const mayAdd = !view.game && phones && (seats.length < most || seats.some((seat) => seat.taken));
  /** @param {number} seat */
  const freeSeat = (seat) =>
    button(html`${seatBadge(seat)} ${markup("Sit as {name}", { name: named(seats[seat].name) })}`, () =>
      sendAboutMe({ do: "sit", seat }),
    );
  const why = phones ? ASK_THE_TABLE : _("Phone cups cannot play this game.");
  return welcome(
    free.length || mayAdd ? _("Take a seat") : _("No seat is free"),
    html`
      ${free.map(freeSeat)}
      ${when(mayAdd, () => askFor({ label: _("Your name"), verb: _("Sit down"), onSubmit: sitAs }))}
      ${when(!free.length && !mayAdd, () => html`<p>${why}</p>`)}
      <a href="/">${_("Just watch")}</a>
    `,
  );
}

const standUp = () => sendAboutMe({ do: "release", seat: table.me.seat });

/** @param {PublicView} view @param {number} mine */
export const waitingRoom = ({ setup }, mine) =>
  welcome(
    markup("You are in, {name}", { name: named(setup.seats[mine].name) }),
    html`
      <p>${_("The game starts from the table's screen.")} ${setup.rules_line}</p>
      <ol class="rows">
        ${setup.seats.map(
          ({ name }, seat) => html`<li><span class="who">${seatBadge(seat)} ${named(name)}</span></li>`,
        )}
      </ol>
      ${button(_("Give up this seat"), standUp)}
    `,
  );
