// This phone's secrets, kept in the browser's storage through reloads and sleep. The format is in docs/fair-dice.md.
import { _ } from "../common/sentences.js";

const KEY = "liars-dice/deals";
const VERSION = 1;
const MOST_DEALS = 50;

export class Vault {
  /** @param {Pick<Storage, "getItem" | "setItem">} storage */
  constructor(storage) {
    this.storage = storage;
  }

  // Read afresh each time, since a second tab may have written.
  /** @returns {KeptDeal[]} */
  deals() {
    let stored;
    try {
      stored = JSON.parse(this.storage.getItem(KEY) ?? "null");
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
    if (stored?.version > VERSION) throw new Error(_("They were stored by a newer release."));
    return Array.isArray(stored?.deals) ? stored.deals : [];
  }

  /** @param {string} id */
  find(id) {
    return this.deals().find((deal) => deal.id === id) ?? null;
  }

  /** Throws if it could not be stored, and then nothing that depends on it may be sent. @param {KeptDeal} kept */
  keep(kept) {
    const deals = [...this.deals().filter((deal) => deal.id !== kept.id), kept].slice(-MOST_DEALS);
    this.storage.setItem(KEY, JSON.stringify({ version: VERSION, deals }));
    return kept;
  }
}
