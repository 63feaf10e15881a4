import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { commitment, diceOf, sealOf, seedOf } from "../../web/static/phone/protocol.js";

const vectors = JSON.parse(readFileSync(new URL("../../docs/fair-dice-vectors.json", import.meta.url)));

test("the manual's deals", () => {
  assert.ok(vectors.deals.length);
  for (const { deal, table, seed, seats } of vectors.deals) {
    assert.equal(commitment("shared", deal, "table", table.share), table.shared);
    assert.equal(seedOf(deal, [table.share, ...seats.map(({ share }) => share)]), seed);
    for (const phone of seats) {
      assert.equal(commitment("private", deal, phone.seat, phone.secret), phone.private);
      assert.equal(commitment("shared", deal, phone.seat, phone.share), phone.shared);
      assert.deepEqual(diceOf(seed, phone.seat, phone.secret, phone.dice.length), phone.dice);
    }
  }
});

test("the manual's seals", () => {
  assert.ok(vectors.seals.length);
  for (const { game, seat, dice, salt, digest } of vectors.seals) assert.equal(sealOf(game, seat, dice, salt), digest);
});

test("60,000 derived dice pass a chi-squared test", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let cup = 0; cup < 12000; cup += 1) {
    for (const face of diceOf("5".repeat(64), cup % 6, cup.toString(16).padStart(64, "0"), 5)) counts[face - 1] += 1;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 10000) ** 2 / 10000, 0);
  // Fair dice pass 15.09 one time in a hundred, with five degrees of freedom.
  assert.ok(chiSquared < 15.09, `${chiSquared}`);
});
