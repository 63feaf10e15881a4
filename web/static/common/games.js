// Each game has one script, games/NAME.js. Its default export is a GameScript, which web/types/pages.d.ts describes.
import { nothing } from "./html.js";

/** @type {Partial<GameScript>} */
const OPTIONAL = {
  stage: (game, standing) => standing,
  dice: () => "plain",
  legend: () => nothing,
  help: () => nothing,
  chance: () => NaN,
  demo: { keys: () => ({}), advice: () => "" },
};

/** By name: each game's script, together with what /api/rules says of it. */
export const games = /** @type {Record<string, Required<GameScript> & GameFacts>} */ ({});

/** @param {Catalogue} rules */
export async function loadGames(rules) {
  const load = async (/** @type {[string, GameFacts]} */ [name, facts]) => {
    games[name] = { ...OPTIONAL, ...facts, ...(await import(`../games/${name}.js`)).default };
  };
  await Promise.all(Object.entries(rules.games).map(load));
  return rules;
}

/** For anything that names its game: the game in play, the set-up, or a past game. @param {{ game: string }} options */
export const gameOf = ({ game }) => games[game];
