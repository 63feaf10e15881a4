export const FACES = [1, 2, 3, 4, 5, 6];

export const HANDS = {
  pair: "Pair",
  two_pair: "Two pair",
  three: "Three of a kind",
  low_straight: "Low straight",
  high_straight: "High straight",
  full_house: "Full house",
  four: "Four of a kind",
  five: "Five of a kind",
};

export const GAMES = { bid: "Bid game", poker: "Poker-hand game" };

const ONE = ["one", "two", "three", "four", "five", "six"];
const MANY = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export const faceName = (face, count = 2) => (count === 1 ? ONE : MANY)[face - 1];

export const bidText = (count, face) => `${count} ${faceName(face, count)}`;

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const stackText = (game, count) => (game === "bid" ? counted(count, "die", "dice") : counted(count, "chip"));

export const claimWord = (game) => (game === "bid" ? "bid" : "call");

export const placeText = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** Never rounds a doubt up to a certainty. */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1) return ">99%";
  return `${rounded}%`;
}
