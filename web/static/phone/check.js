// Every phone checks every cup of a verdict for itself, against what it stored before any cup was opened.
import { checkedSeed, commitment, diceOf, sealOf, sorted } from "./protocol.js";

/**
 * @param {VerdictView} verdict @param {DealView} deal @param {string | null} seed
 * @param {Commitments["seats"][0]} options
 */
function phoneCupFits(verdict, deal, seed, { seat, private: promised }) {
  const cup = verdict.cups.find((opened) => opened.seat === seat);
  const secret = deal.seats.find((phone) => phone.seat === seat)?.secret;
  if (!seed || !cup || !secret || commitment("private", deal.id, seat, secret) !== promised) return false;
  return sorted(diceOf(seed, seat, secret, verdict.dice[seat])).join() === sorted(cup.dice).join();
}

/**
 * Sorts the seats of the game's verdict into `good`, `bad`, `overruled` (a real cup that the table has ruled to differ
 * from its seal) and `unsealed`. Null if this phone was not in that deal, and so has nothing to check against.
 * @param {import("./vault.js").Vault} vault @param {GameView | null} game
 */
export function checkCups(vault, game) {
  if (!game?.verdict?.deal) return null;
  const [verdict, deal] = [game.verdict, game.verdict.deal];
  const kept = vault.find(deal.id);
  if (!kept?.commitments) return null;

  /** @type {Record<"good" | "bad" | "overruled" | "unsealed", number[]>} */
  const result = { good: [], bad: [], overruled: [], unsealed: [] };
  const seed = checkedSeed(deal, kept.commitments);
  const phones = kept.commitments.seats;
  for (const phone of phones) result[phoneCupFits(verdict, deal, seed, phone) ? "good" : "bad"].push(phone.seat);
  /** @param {number} seat */
  const isComputer = (seat) => game.seats.find(({ name }) => name === verdict.players[seat])?.cup === "computer";
  for (const { seat, dice, salt } of verdict.cups) {
    if (phones.some((phone) => phone.seat === seat)) continue;
    if (!kept.seals[seat]) result.unsealed.push(seat);
    else if (sealOf(game.id, seat, dice, salt) === kept.seals[seat]) result.good.push(seat);
    else result[isComputer(seat) ? "bad" : "overruled"].push(seat);
  }
  return result;
}
