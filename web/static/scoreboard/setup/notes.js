import { html, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";

export const joinCard = (view) => html`
  <section class="join">
    <img src="/join.svg?for=${encodeURIComponent(view.table.join_url)}" alt="QR code of the address beside it" />
    <div>
      <h2>No dice? Use a phone</h2>
      <p>Scan this to take a seat in the bid game, or open</p>
      <a href=${view.table.join_url}>${view.table.join_url}</a>
    </div>
  </section>
`;

export const lacks = (view) =>
  when(
    view.table.lacks.length,
    () => html`
      <ul class="lacks" aria-label="What this table lacks">
        ${view.table.lacks.map((lack) => html`<li>${icon("warning")} <span>${lack}</span></li>`)}
      </ul>
    `,
  );
