// Each game has one script, games/NAME.js, whose default export is all that the pages know of it:
//   sample, piece             its picture at set-up; one die or chip of a stack
//   stackText(count)          "3 dice"
//   stakes(game)              what the top bar says is in play
//   mostStack(game)           the most that a seat may be given
//   words                     its own sentences
//   hero(claim), token(claim) a claim drawn large; and small, beside the opened cups
//   cups                      how opened cups are laid out: "all-open" or "one-open"
//   turnPad(turn)             the controls of the seat on turn
//   claimPad(choice)          any claim at all, for an amendment
// It may also have the parts of OPTIONAL, and needs `chance(game, dice, claim)` if phones can play it.
import { nothing } from "./html.js";

const OPTIONAL = {
  stage: (game, standing) => standing,
  legend: () => nothing,
  help: () => nothing,
  demo: { keys: () => ({}), advice: () => "" },
};

/** By name: each game's script, together with what /api/rules says of it. */
export const games = {};

export async function loadGames(rules) {
  const load = async ([name, facts]) => {
    games[name] = { ...OPTIONAL, ...facts, ...(await import(`../games/${name}.js`)).default };
  };
  await Promise.all(Object.entries(rules.games).map(load));
  return rules;
}

/** For anything that names its game: the game in play, the set-up, or a past game. */
export const gameOf = ({ game }) => games[game];
