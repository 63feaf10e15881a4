import { sendAboutMe } from "../common/actions.js";
import { askFor, button } from "../common/controls.js";
import { html, named, when } from "../common/html.js";
import { cup } from "../common/pieces.js";
import { seatBadge } from "../common/seats.js";
import { table } from "../common/table.js";

const ASK_THE_TABLE =
  "New here? Ask for Menu, Join on the table's screen, between rounds. On a new phone? Ask for Menu, Free the seat.";

const sitAs = (name) => sendAboutMe({ do: "sit", name });

const welcome = (heading, body) => html`
  <main class="welcome">
    ${cup()}
    <h2>${heading}</h2>
    ${body}
  </main>
`;

/** For a phone with no seat. */
export function seatPicker(view) {
  const { seats, game } = view.game ?? view.setup;
  const free = [...seats.keys()].filter((seat) => seats[seat].cup === "phone" && !seats[seat].taken);
  const mayAdd = !view.game && game === "bid" && seats.length < table.rules.games.bid.most_players;
  const freeSeat = (seat) =>
    button(html`${seatBadge(seat)} Sit as ${named(seats[seat].name)}`, () => sendAboutMe({ do: "sit", seat }));
  const why = game === "bid" ? ASK_THE_TABLE : "Phone cups play only the bid game.";
  return welcome(
    free.length || mayAdd ? "Take a seat" : "No seat is free",
    html`
      ${free.map(freeSeat)}
      ${when(mayAdd, () => askFor({ label: "Your name", verb: "Sit down", onSubmit: sitAs }))}
      ${when(!free.length && !mayAdd, () => html`<p>${why}</p>`)}
      <a href="/">Just watch</a>
    `,
  );
}

const standUp = () => sendAboutMe({ do: "release", seat: table.me.seat });

export const waitingRoom = ({ setup }, mine) =>
  welcome(
    html`<span>You are in,</span> ${named(setup.seats[mine].name)}`,
    html`
      <p>The game starts from the table's screen. ${setup.rules_line}</p>
      <ol class="rows">
        ${setup.seats.map(
          ({ name }, seat) => html`<li><span class="who">${seatBadge(seat)} ${named(name)}</span></li>`,
        )}
      </ol>
      ${button("Give up this seat", standUp)}
    `,
  );
