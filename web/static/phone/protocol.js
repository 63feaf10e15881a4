// The hashes of docs/fair-dice.md. Plain http has no crypto.subtle, hence the library.
import { sha256 } from "../vendor/noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "../vendor/noble/hashes/utils.js";

// The most bytes that share out evenly over six faces.
const FAIR_BYTES = 252;

/** @param {unknown[]} parts */
const hash = (...parts) => sha256(utf8ToBytes(["liars-dice/1", ...parts].join("/")));

/**
 * @param {string} purpose @param {string} deal @param {string | number} seat @param {string | null | undefined} secret
 */
export const commitment = (purpose, deal, seat, secret) => bytesToHex(hash(purpose, deal, seat, secret));

/**
 * `shares` are the table's shared secret, then each phone's in seat order.
 * @param {string} deal @param {unknown[]} shares
 */
export const seedOf = (deal, shares) => bytesToHex(hash("seed", deal, ...shares));

/** @param {string} seed @param {number} seat @param {string} secret @param {number} count */
export function diceOf(seed, seat, secret, count) {
  const dice = [];
  for (let block = 0; dice.length < count; block += 1) {
    const bytes = hash("dice", seed, seat, secret, block).filter((byte) => byte < FAIR_BYTES);
    dice.push(...bytes.map((byte) => (byte % 6) + 1));
  }
  return dice.slice(0, count);
}

/** @param {number[]} dice */
export const sorted = (dice) => [...dice].sort();

/** @param {string} game @param {number} seat @param {number[]} dice @param {string | null} salt */
export const sealOf = (game, seat, dice, salt) => bytesToHex(hash("seal", game, seat, sorted(dice).join(""), salt));

/** A deal's commitments and nothing else, in a form that can be stored and compared. @param {DealView} deal */
export const commitmentsOf = (deal) => ({
  table: deal.table.shared,
  seats: deal.seats.map((phone) => ({ seat: phone.seat, private: phone.private, shared: phone.shared })),
});

/** @param {string | null | undefined} text */
const isSecret = (text) => /^[0-9a-f]{64}$/.test(text ?? "");

/**
 * The deal's seed, or null unless every opened shared secret fits the commitments given.
 * @param {DealView} deal @param {Commitments} commitments
 */
export function checkedSeed(deal, commitments) {
  /** @type {[string | number, string | null, string | null | undefined][]} */
  const openings = [
    ["table", commitments.table, deal.table.share],
    ...commitments.seats.map(
      ({ seat, shared }) =>
        /** @type {typeof openings[0]} */ ([seat, shared, deal.seats.find((phone) => phone.seat === seat)?.share]),
    ),
  ];
  /** @param {typeof openings[0]} parts */
  const fits = ([seat, promised, share]) => isSecret(share) && commitment("shared", deal.id, seat, share) === promised;
  return openings.every(fits)
    ? seedOf(
        deal.id,
        openings.map(([, , share]) => share),
      )
    : null;
}
