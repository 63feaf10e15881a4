import assert from "node:assert/strict";
import { test } from "node:test";

import { FACES, percent } from "../../web/static/common/words.js";
import { chanceOfBid } from "../../web/static/games/bid/odds.js";

const everyRoll = (dice) => (dice ? everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face])) : [[]]);

for (const [ones, wild, zhai, joker] of [
  ["wild", true, false, 1],
  ["normal", false, false, null],
  ["stars", false, false, 6],
  ["zhai", true, false, 1],
  ["zhai", true, true, null],
]) {
  test(`the odds match enumeration with ones ${ones}${zhai ? ", in a zhai bid" : ""}`, () => {
    for (const own of [[4], [1, 1, 5], [2, 3, 3, 6]]) {
      for (const unseen of [1, 2, 4]) {
        const tables = everyRoll(unseen).map((roll) => [...own, ...roll]);
        const game = { wild, rules: { ones }, total: own.length + unseen };
        for (const face of FACES) {
          const found = tables.map((dice) => dice.filter((die) => die === face || die === joker).length);
          for (let count = 1; count <= game.total; count += 1) {
            const expected = found.filter((matches) => matches >= count).length / tables.length;
            assert.ok(
              Math.abs(chanceOfBid(game, own, { count, face, zhai }) - expected) < 1e-12,
              `${own}: ${count} of ${face}`,
            );
          }
        }
      }
    }
  });
}

test("a doubt is never shown as a certainty", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
});
