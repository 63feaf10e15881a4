// A phone's part in a deal, as docs/fair-dice.md lays it down. It trusts what it stored, and never the table.
import { randomHex } from "../common/random.js";
import { checkedSeed, commitment, commitmentsOf, diceOf, sorted } from "./protocol.js";

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string} id @param {number} seat */
const freshSecrets = (id, seat) => ({
  id,
  seat,
  private: randomHex(32),
  shared: randomHex(32),
  commitments: null,
  seals: {},
  opened: false,
});

/**
 * A cup may be shaken again until the first bid. From then until this phone opens, the first seal seen is the one.
 * @param {import("./vault.js").Vault} vault @param {KeptDeal} kept @param {GameView} game
 */
function noteSeals(vault, kept, game) {
  const shown = Object.fromEntries(game.seats.flatMap(({ seal }, seat) => (seal ? [[seat, seal]] : [])));
  const seals = game.claims.length ? { ...shown, ...kept.seals } : {};
  return kept.opened || same(seals, kept.seals) ? kept : vault.keep({ ...kept, seals });
}

/**
 * The next step for `seat`: its `state`, its `dice` once it has them, and the action to `send`, if any.
 * Whatever that action depends on is in the vault by then. The states are:
 * `idle` (not in a deal), `dealing`, `dealt`, `opened`, `lost` (the secrets are gone) and `refused` (the table cheats).
 * @param {import("./vault.js").Vault} vault @param {GameView | null} game @param {number | null} seat
 * @returns {{ state: string, dice?: number[], send?: Action }}
 */
export function nextStep(vault, game, seat) {
  const deal = game?.deal;
  const mine = deal?.seats.find((phone) => phone.seat === seat);
  if (!game || !deal || !mine || seat === null) return { state: "idle" };

  let kept = vault.find(deal.id);
  if (!kept && mine.private) return { state: "lost" };
  kept ??= vault.keep(freshSecrets(deal.id, seat));
  if (kept.seat !== seat) return { state: kept.commitments ? "refused" : "lost" };
  /** @param {string} action @param {Values} fields */
  const message = (action, fields) => ({ do: action, seat, deal: deal.id, ...fields });
  const promised = {
    private: commitment("private", deal.id, seat, kept.private),
    shared: commitment("shared", deal.id, seat, kept.shared),
  };

  if (!kept.commitments) {
    if (!mine.private) return { state: "dealing", send: message("commit", promised) };
    if (mine.private !== promised.private || mine.shared !== promised.shared) return { state: "lost" };
    if (!deal.table.shared || deal.seats.some((phone) => !phone.private || !phone.shared)) return { state: "dealing" };
    kept = vault.keep({ ...kept, commitments: commitmentsOf(deal) });
  }
  if (!same(commitmentsOf(deal), kept.commitments)) return { state: "refused" };
  if (!mine.share) return { state: "dealing", send: message("share", { secret: kept.shared }) };
  if (!deal.ready) return { state: "dealing" };

  const seed = kept.commitments && checkedSeed(deal, kept.commitments);
  if (!seed) return { state: "refused" };
  const dice = sorted(diceOf(seed, seat, kept.private, game.seats[seat].dice));
  kept = noteSeals(vault, kept, game);
  if (!game.challenge?.open) return { state: kept.opened ? "opened" : "dealt", dice };

  if (!kept.opened) vault.keep({ ...kept, opened: true });
  return { state: "opened", dice, send: mine.secret ? undefined : message("show", { secret: kept.private }) };
}
