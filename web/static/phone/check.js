// Every phone checks every cup of a verdict for itself, against what it stored before any cup was opened.
import { checkedSeed, commitment, diceOf, sealOf, sorted } from "./protocol.js";

function phoneCupFits(verdict, seed, { seat, private: promised }) {
  const { deal } = verdict;
  const cup = verdict.cups.find((opened) => opened.seat === seat);
  const secret = deal.seats.find((phone) => phone.seat === seat)?.secret;
  if (!seed || !cup || commitment("private", deal.id, seat, secret) !== promised) return false;
  const count = verdict.stacks[seat] - verdict.changes[seat];
  return sorted(diceOf(seed, seat, secret, count)).join() === sorted(cup.dice).join();
}

/**
 * Sorts the seats of the game's verdict into `good`, `bad`, `overruled` (a real cup that the table has ruled to differ
 * from its seal) and `unsealed`. Null if this phone was not in that deal, and so has nothing to check against.
 */
export function checkCups(vault, game) {
  const { verdict } = game;
  const kept = verdict.deal && vault.find(verdict.deal.id);
  if (!kept?.commitments) return null;

  const result = { good: [], bad: [], overruled: [], unsealed: [] };
  const seed = checkedSeed(verdict.deal, kept.commitments);
  const phones = kept.commitments.seats;
  for (const phone of phones) result[phoneCupFits(verdict, seed, phone) ? "good" : "bad"].push(phone.seat);
  const isComputer = (seat) => game.seats.find(({ name }) => name === verdict.players[seat])?.cup === "computer";
  for (const { seat, dice, salt } of verdict.cups) {
    if (phones.some((phone) => phone.seat === seat)) continue;
    if (!kept.seals[seat]) result.unsealed.push(seat);
    else if (sealOf(game.id, seat, dice, salt) === kept.seals[seat]) result.good.push(seat);
    else result[isComputer(seat) ? "bad" : "overruled"].push(seat);
  }
  return result;
}
