// Generated. The views' types for the scripts: python -m companion.views.typescript > web/types/views.d.ts

interface AimView {
  width: number;
  height: number;
  dice: AimedDie[];
  die_px: null | number;
  large_enough: boolean | null;
  text: string;
}

interface AimedDie {
  x: number;
  y: number;
  size: number;
  sure: boolean;
}

interface AnswerView {
  key: string;
  label: string;
  action: Record<string, unknown>;
  dice: number[];
  places: number[];
}

interface AskView {
  seat: number;
  guess: number[];
  reason: string;
  picture: null | string;
  twin: null | number;
}

interface BidRules {
  dice: number;
  ones: "normal" | "pirates" | "stars" | "wild" | "zhai";
  spot_on: "off" | "others_lose" | "regain";
  open_on_ones: boolean;
  palifico: boolean;
  challenger: "anyone" | "next";
  spoken: boolean;
  spot_on_by: "anyone" | "next";
  palifico_face: "fixed" | "one_die_may_change";
  penalty: "die" | "difference" | "point";
  exact_bid: "all_but_bidder" | "challenger";
  points: number;
  [option: string]: unknown;
}

interface BidView {
  seat: number;
  text: string;
  count: number;
  face: number;
  zhai: boolean;
  fei: boolean;
}

interface CallView {
  seat: number;
  text: string;
  hand: "five" | "four" | "full_house" | "high_straight" | "low_straight" | "pair" | "three" | "two_pair";
  faces: number[];
  dice: number[];
  raise: number;
}

interface Can {
  claim: boolean;
  roll: boolean;
  fold: boolean;
  spot_on: number[];
  shout: Record<string, number[]>;
  undo: boolean;
  amend: boolean;
  lift: boolean;
  not_the_bid: boolean;
  lost: number[];
  count: boolean[];
  found: number[];
  reread: number[];
  correct: number[];
  correct_all: boolean;
  photo: boolean;
  retake: boolean;
  recount: boolean;
  void: boolean;
  void_verdict: boolean;
  between_rounds: boolean;
  return: number[];
}

interface ChallengeView {
  seat: null | number;
  kind: string;
  open: boolean;
  held: boolean;
  waiting: number[];
  next: null | number;
  cups: CupView[];
  together: TogetherView | null;
  ask: AskView | null;
  disputes: DisputeView[];
}

interface ClaimView {
  seat: number;
  text: string;
}

interface CountdownStep {
  kind: "countdown";
}

interface CupView {
  seat: number;
  dice: number[];
  marks: ("match" | "miss" | "wild")[];
  picture: null | string;
  checked: boolean;
  salt: null | string;
  unsure: number[];
}

interface CupsStep {
  kind: "cups";
}

interface DealStep {
  kind: "deal";
}

interface DealView {
  id: string;
  ready: boolean;
  table: ShareView;
  seats: PhoneShareView[];
}

interface DisputeStep {
  kind: "dispute";
}

interface DisputeView {
  seat: number;
  sealed: number[];
  seen: number[];
  before: null | number[];
  sealed_picture: null | string;
  picture: null | string;
}

interface EditView {
  id: string;
  text: string;
  undone: boolean;
  final: boolean;
}

interface EndStep {
  kind: "end";
}

interface Fairness {
  dice: number;
  p: null | number;
  text: string;
}

interface Figures {
  claims: number;
  bluffs: number;
  doubted: number;
  caught: number;
  challenges: number;
  challenges_won: number;
  faces: number[];
}

interface FinderView {
  width: number;
  height: number;
  dice: AimedDie[];
  seen: number;
  expected: number;
  advice: string;
}

interface FourthRollStep {
  kind: "fourth_roll";
}

interface FrameView {
  wait: number;
  clock: number;
  longest: number;
  mount: "above" | "below" | "hand";
  finder: FinderView | null;
}

interface GameView {
  id: string;
  game: string;
  rules: Rules;
  rules_line: string;
  round: number;
  round_id: string;
  shouts: Record<string, string>;
  shouted: null | string;
  leaving: null | string;
  opening_rolls: OpeningRollView[];
  replaced: number[];
  ready: number[];
  counts: "chips" | "dice" | "points";
  by_count: boolean;
  palifico: boolean;
  reminder: string;
  wild: boolean;
  has_spot_on: boolean;
  opener: null | number;
  on_turn: null | number;
  to_roll: null | number;
  total: number;
  pot: number;
  stake: number;
  most_raise: number;
  rolls: number;
  most_rolls: number;
  fourth_roll: boolean;
  seats: SeatView[];
  claims: ClaimView[];
  lowest: (null | number)[] | null | number;
  own: Record<string, unknown>;
  can: Can;
  chance: null | number;
  challenge: ChallengeView | null;
  question: QuestionView | null;
  tally: null | number[];
  verdict: VerdictView | null;
  photo: PhotoView | null;
  reading_photo: boolean;
  overhead: Watching | null;
  deal: DealView | null;
  stalling: number[];
  ranking: null | number[][];
  figures: Figures[] | null;
}

interface KeyView {
  key: string;
  label: string;
}

interface KeypadView {
  title: string;
  typed: string;
  options: KeyView[];
  menu: boolean;
}

interface ListedView {
  name: string;
  cup: "camera" | "computer" | "manual" | "phone";
  level: "easy" | "hard" | "medium" | null;
  taken: boolean;
  window: null | number;
}

interface NoticeView {
  id: number;
  text: string;
  news: boolean;
}

interface OpeningRollStep {
  kind: "opening_roll";
  tie: boolean;
}

interface OpeningRollView {
  seat: number;
  face: number;
}

interface PhoneShareView {
  shared: null | string;
  share: null | string;
  seat: number;
  private: null | string;
  secret: null | string;
}

interface PhonesStep {
  kind: "phones";
}

interface PhotoDieView {
  x: number;
  y: number;
  size: number;
  value: number;
  could_be: number[];
  sure: boolean;
  matters: boolean;
  out: boolean;
  pictured: boolean;
  given: boolean;
  gone: boolean;
  group: number;
  mark: "match" | "miss" | "wild";
}

interface PhotoView {
  id: string;
  width: number;
  height: number;
  whole: null | string;
  picture: null | string;
  box: [number, number, number, number] | null;
  seats: number[];
  expected: number;
  seen: number;
  reason: string;
  settled: boolean;
  whose: null | number;
  wants_logo: boolean;
  dice: PhotoDieView[];
}

interface PokerRules {
  chips: number;
  truth: "at_least" | "contains" | "exact";
  ante: number;
  double_every: number;
  [option: string]: unknown;
}

interface PublicView {
  seq: number;
  epoch: string;
  turn: number;
  phase: "bidding" | "challenge" | "end" | "opening_roll" | "poker_turn" | "setup" | "shake" | "verdict";
  step: CountdownStep | CupsStep | DealStep | DisputeStep | EndStep | FourthRollStep | OpeningRollStep | PhonesStep | QuestionStep | SetupStep | ShoutStep | TallyStep | TurnStep | VerdictStep;
  say: string;
  prompt: string;
  notice: NoticeView | null;
  keypad: KeypadView | null;
  keys: KeyView[];
  table: TableView;
  setup: SetupView;
  game: GameView | null;
}

interface QuestionStep {
  kind: "question";
  otherwise: CountdownStep | CupsStep | DealStep | DisputeStep | EndStep | FourthRollStep | OpeningRollStep | PhonesStep | ShoutStep | TallyStep | TurnStep | VerdictStep;
}

interface QuestionView {
  text: string;
  advice: string;
  answers: AnswerView[];
  die: null | number;
}

interface Rules {
  [option: string]: unknown;
}

interface Season {
  games: number;
  players: SeasonRow[];
}

interface SeasonRow {
  name: string;
  guest_in: null | number;
  place: number;
  played: number;
  wins: number;
  points: number;
  rating: number;
  change: number;
  form: number[];
}

interface SeatView {
  name: string;
  cup: "camera" | "computer" | "manual" | "phone";
  level: "easy" | "hard" | "medium" | null;
  taken: boolean;
  window: null | number;
  stack: number;
  score: number;
  dice: number;
  paid: number;
  all_in: boolean;
  in: boolean;
  left: "left" | "timeout" | "wrong_opening" | null;
  folded: boolean;
  seal: null | string;
  reshakes: number;
  ready: boolean;
  hint: null | string;
  opening_roll: null | number;
}

interface SetupStep {
  kind: "setup";
}

interface SetupView {
  game: string;
  preset: null | string;
  rules: Rules;
  rules_line: string;
  claiming: null | number;
  seats: ListedView[];
  logo: null | number;
}

interface ShareView {
  shared: null | string;
  share: null | string;
}

interface ShoutStep {
  kind: "shout";
}

interface Standing {
  claims: number;
  bluffs: number;
  doubted: number;
  caught: number;
  challenges: number;
  challenges_won: number;
  faces: number[];
  id: string;
  name: string;
  guest_in: null | number;
  games: number;
  wins: number;
  rating: number;
  ratings: number[];
  fairness: Fairness | null;
}

interface Summary {
  id: string;
  game: string;
  ended: number;
  players: string[];
  ranking: number[][];
  rounds: number;
  figures: Figures[];
  ended_early: boolean | null;
  left: number[];
  computers: number[];
  guests: null | number[];
  absent: string[];
  number: number;
  rated: boolean;
}

interface TableView {
  build: "none" | "overhead" | "pod" | "table";
  cameras: number;
  demo: boolean;
  keypad: boolean;
  lacks: string[];
  faults: number[];
  language: string;
  language_chosen: boolean;
  sound: boolean;
  coach: boolean;
  timeout: number;
  countdown: number;
  join_url: string;
  secure_url: null | string;
  pairing: string;
  photo_phones: number;
  stuck: boolean;
}

interface TallyStep {
  kind: "tally";
}

interface TogetherView {
  seats: number[];
  dice: number[];
  marks: ("match" | "miss" | "wild")[];
  unsure: number[];
  picture: null | string;
}

interface TurnStep {
  kind: "turn";
}

interface VerdictStep {
  kind: "verdict";
}

interface VerdictView {
  players: string[];
  kind: string;
  shout: null | string;
  claims: ClaimView[];
  challenger: null | number;
  holds: boolean | null;
  counted: boolean;
  cups: CupView[];
  together: TogetherView | null;
  found: null | number;
  tally: null | number[];
  palifico: boolean;
  reminder: string;
  loser: null | number;
  stacks: number[];
  changes: number[];
  scores: number[];
  dice: number[];
  out: number[];
  sum: string;
  outcome: string;
  deal: DealView | null;
}

interface Watching {
  seen: number;
  expected: number;
  seats: number[];
  stopped: boolean;
  unsure: boolean;
  picked_up: boolean;
}
