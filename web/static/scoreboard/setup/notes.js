import { html, when } from "../../common/html.js";
import { icon } from "../../common/icons.js";
import { _ } from "../../common/sentences.js";

/** @param {PublicView} view */
export function joinCard(view) {
  const address = view.table.join_url || `${location.origin}/phone`;
  // The address is in the picture's own, so that the code is fetched again when the table moves to another network.
  return html`
    <section class="join">
      <img src="/join.svg?for=${encodeURIComponent(address)}" alt=${_("QR code of the address beside it")} />
      <div>
        <h2>${_("No dice? Use a phone")}</h2>
        <p>${_("Scan this to take a seat in the bid game.")}</p>
        <a href=${address}>${address.replace("http://", "")}</a>
      </div>
    </section>
  `;
}

/** @param {PublicView} view */
export const lacks = (view) =>
  when(
    view.table.lacks.length,
    () => html`
      <ul class="lacks" aria-label=${_("What this table lacks")}>
        ${view.table.lacks.map((lack, place) =>
          view.table.faults.includes(place)
            ? html`<li class="fault">${icon("warning")} <span>${lack}</span></li>`
            : html`<li>${lack}</li>`,
        )}
      </ul>
    `,
  );
