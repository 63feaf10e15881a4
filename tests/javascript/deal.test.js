// The phone's side of the protocol, against a table that may cheat. Honest deals are played in tests/browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { checkCups } from "../../web/static/phone/check.js";
import { nextStep } from "../../web/static/phone/deal.js";
import { commitment, diceOf, sealOf, seedOf } from "../../web/static/phone/protocol.js";
import { Vault } from "../../web/static/phone/vault.js";

const DEAL = "d".repeat(32);
const [TABLE_SHARE, OTHER_SHARE, OTHER_SECRET, SALT] = [..."1234"].map((digit) => digit.repeat(64));
const REAL_DICE = [2, 2, 5];

function memory(items = new Map()) {
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

/** Seat 0 is the phone under test, seat 1 another phone, and seat 2 a computer with a sealed cup. */
function table(storage = memory()) {
  const mine = { seat: 0, private: null, shared: null, share: null, secret: null };
  const other = { ...mine, seat: 1 };
  const deal = {
    id: DEAL,
    ready: false,
    table: { shared: commitment("shared", DEAL, "table", TABLE_SHARE) },
    seats: [mine, other],
  };
  const seats = [
    { dice: 3 },
    { dice: 3 },
    { name: "Cog", cup: "computer", dice: 3, seal: sealOf("game", 2, REAL_DICE, SALT) },
  ];
  const game = { id: "game", deal, seats, claims: [{ count: 1, face: 2 }], challenge: null };
  // A new vault each time, as after a reload.
  const step = () => nextStep(new Vault(storage), game, 0);
  const stages = {
    committed() {
      const { send } = step();
      Object.assign(mine, { private: send.private, shared: send.shared });
    },
    listed() {
      other.private = commitment("private", DEAL, 1, OTHER_SECRET);
      other.shared = commitment("shared", DEAL, 1, OTHER_SHARE);
    },
    dealt() {
      mine.share = step().send.secret;
      [other.share, deal.table.share, deal.ready] = [OTHER_SHARE, TABLE_SHARE, true];
    },
    judged() {
      game.challenge = { open: true };
      const { dice, send } = step();
      [mine.secret, other.secret] = [send.secret, OTHER_SECRET];
      const others = diceOf(seedOf(DEAL, [TABLE_SHARE, mine.share, OTHER_SHARE]), 1, OTHER_SECRET, 3);
      const cups = [
        { seat: 0, dice },
        { seat: 1, dice: others },
        { seat: 2, dice: [...REAL_DICE], salt: SALT },
      ];
      game.verdict = { players: ["Ann", "Ben", "Cog"], deal, cups, dice: [3, 3, 3] };
    },
  };
  const check = () => checkCups(new Vault(storage), game);
  function upTo(last) {
    Object.entries(stages).some(([name, stage]) => (stage(), name === last));
    return { game, deal, mine, other, step, check, storage };
  }
  return { upTo, step };
}

test("a reload sends the same commitments", () => {
  const { step } = table();
  assert.equal(step().send.do, "commit");
  assert.deepEqual(step(), step());
});

test("every deal has fresh secrets", () => {
  const { deal, mine, step, storage } = table().upTo("committed");
  Object.assign(mine, { private: null, shared: null });
  deal.id = "e".repeat(32);
  step();
  assert.equal(new Set(new Vault(storage).deals().flatMap((kept) => [kept.private, kept.shared])).size, 4);
});

test("the shared secret waits for every commitment", () => {
  assert.deepEqual(table().upTo("committed").step(), { state: "dealing" });
});

test("nothing is sent that could not be stored first", () => {
  for (const stage of ["listed", "dealt"]) {
    const { game, step, storage } = table().upTo(stage);
    game.challenge = stage === "dealt" ? { open: true } : null;
    storage.setItem = () => assert.fail("full");
    assert.throws(step, /full/);
  }
});

for (const [name, cheat] of Object.entries({
  "another phone's commitment": ({ other }) => (other.private = "0".repeat(64)),
  "the table's commitment": ({ deal }) => (deal.table.shared = commitment("shared", DEAL, "table", SALT)),
  "the list of phones": ({ deal }) => deal.seats.pop(),
  "the table's shared secret": ({ deal }) => (deal.table.share = SALT),
  "another phone's shared secret": ({ other }) => (other.share = SALT),
})) {
  test(`a change to ${name} is refused, and the cup stays shut`, () => {
    const dealt = table().upTo("dealt");
    cheat(dealt);
    dealt.game.challenge = { open: true };
    assert.deepEqual(dealt.step(), { state: "refused" });
  });
}

test("the private secret waits for the end of the countdown, and then the phone never bids again", () => {
  const { game, step } = table().upTo("dealt");
  game.challenge = { open: false };
  assert.deepEqual([step().state, step().send], ["dealt", undefined]);
  game.challenge = { open: true };
  assert.equal(step().send.do, "show");
  game.challenge = null;
  assert.equal(step().state, "opened");
});

test("an earlier deal that is restored gives the same hand", () => {
  const { game, deal, step } = table().upTo("dealt");
  const { dice } = step();
  game.deal = { ...deal, id: "e".repeat(32), ready: false, seats: [{ seat: 0 }] };
  assert.equal(step().send.do, "commit");
  game.deal = deal;
  assert.deepEqual(step().dice, dice);
});

test("cleared storage has lost the hand, and invents no other", () => {
  const { step, storage } = table().upTo("dealt");
  storage.items.clear();
  assert.deepEqual(step(), { state: "lost" });
});

test("version 1 of the stored secrets opens, and a newer version is left alone", () => {
  const kept = { id: DEAL, seat: 0, private: SALT, shared: OTHER_SHARE, commitments: null, seals: {}, opened: false };
  const stored = (version) => memory(new Map([["liars-dice/deals", JSON.stringify({ version, deals: [kept] })]]));
  assert.equal(table(stored(1)).step().send.private, commitment("private", DEAL, 0, SALT));
  assert.throws(table(stored(2)).step, /newer release/);
});

test("an honest verdict passes", () => {
  assert.deepEqual(table().upTo("judged").check(), { good: [0, 1, 2], bad: [], overruled: [], unsealed: [] });
});

for (const [name, seat, cheat] of [
  ["a phone's die changed", 1, ({ cups }) => (cups[1].dice[0] = (cups[1].dice[0] % 6) + 1)],
  ["a phone's die dropped", 1, ({ cups }) => cups[1].dice.pop()],
  ["a phone's cup left out", 1, ({ cups }) => cups.splice(1, 1)],
  ["a phone's secret changed", 1, ({ deal }) => (deal.seats[1].secret = SALT)],
  ["a sealed die changed", 2, ({ cups }) => (cups[2].dice[0] = 6)],
]) {
  test(`a verdict with ${name} is caught`, () => {
    const { game, check } = table().upTo("judged");
    cheat(game.verdict);
    assert.deepEqual(check().bad, [seat]);
  });
}

test("a real cup that differs from its seal is told apart, since the table may rule on those", () => {
  const { game, check } = table().upTo("judged");
  game.seats[2].cup = "camera";
  game.verdict.cups[2].dice[0] = 6;
  assert.deepEqual(check(), { good: [0, 1], bad: [], overruled: [2], unsealed: [] });
});

test("a seal may be replaced before the first bid, but not after it", () => {
  for (const [claims, kept] of [
    [[], "new"],
    [[{ count: 1, face: 2 }], "old"],
  ]) {
    const { game, step, storage } = table().upTo("dealt");
    Object.assign(game, { claims }).seats[2].seal = "old";
    step();
    Object.assign(game, { claims: [{ count: 1, face: 2 }] }).seats[2].seal = "new";
    step();
    assert.deepEqual(new Vault(storage).find(DEAL).seals, { 2: kept });
  }
});
