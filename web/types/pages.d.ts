// What the scripts share among themselves.

/** Whatever a template can hold. */
type Html = unknown;
type Values = Record<string, unknown>;
type Timer = number | undefined;
type Handler = () => unknown;
type OnNumber = (number: number) => unknown;
type From<Target> = Event & { target: Target };
type Typed = From<HTMLInputElement>;

type IconName = keyof typeof import("../static/common/icons.js").PATHS;

/** A seat at set-up, and a change to the list of them. */
type Listed = { name: string; cup: Cup; level?: Level };
type EditSeats = (seats: Listed[], view: PublicView) => unknown;

/** The present game, or a past one. */
type Shown = Pick<GameView, "game" | "counts"> & Partial<Pick<GameView, "photo" | "challenge">>;

/** Dice that have been opened: one seat's, or those that were shown together. */
type Opened = { dice: number[]; marks: Mark[]; unsure: number[]; picture: string | null };

type Point = { x: number; y: number };
type Circle = Point & { radius: number };
type Sized = Point & { size: number };
/** A die of a photograph, with its place among them. */
type PlacedDie = PhotoDieView & { place: number };
/** A die, or a bare place. */
type Spot = Point & { size?: number; place?: number };
type Picture = Pick<PhotoView, "width" | "height" | "dice"> & Partial<PhotoView>;
type Marking = { look: string; says?: string; badge?: string | number | null };
type PhotoTaps = { onDie?: ((die: PlacedDie) => unknown) | null; onBare?: ((place: Point) => unknown) | null };

/** What a tap on an opened die does: in a seat's cup, among those shown together, and on the photograph. */
type DieTaps = { cup?(seat: number | null): OnNumber | null; photo?(photo: PhotoView): PhotoTaps["onDie"] };

interface Turn<Game> {
  game: Game;
  seat: number | null;
  /** What is half entered lasts as long as this stays the same. */
  key: unknown;
  enabled: boolean;
  /** A chance to show beside a claim. */
  odds?: ((claim: object) => number) | null;
}

interface AnyClaim<Game> {
  game: Game;
  key: unknown;
  /** At the tally, the face that has been chosen already. */
  face?: number;
  nameOf(text: string): string;
  onClaim(fields: Values): unknown;
}

/** All that the pages know of a game. It is the default export of games/NAME.js. */
interface GameScript<Game = GameView, Claim = ClaimView> {
  /** What the top bar says is in play. */
  stakes(game: Game): string;
  /** The most that a seat may be given. */
  mostStack(game: Game): number;
  words: {
    earlier: string;
    amend: string;
    judge: string;
    onTurn(name: Html): Html;
    claimed(name: Html, claim: Claim): Html;
  };
  /** A claim drawn large. */
  hero(claim: Claim): Html;
  /** A claim drawn small, beside the opened cups. */
  token(claim: Claim): Html;
  cups: "all-open" | "one-open";
  /** The controls of the seat on turn. */
  turnPad(turn: Turn<Game>): Html;
  /** Any claim at all, for an amendment. */
  claimPad(choice: AnyClaim<Game>): Html;
  /** How its dice are drawn. */
  dice?(rules: Game extends { rules: infer Own } ? Own : never): "plain" | "starred";
  /** Needed if its bids need not be entered. */
  tally?: TallyScript<Game>;
  stage?(game: Game, standing: Html): Html;
  legend?(game: Game): Html;
  help?(): Html;
  /** Needed if phones can play it. */
  chance?(game: Game, dice: number[], claim: object): number;
  demo?: { keys(game: Game): Record<string, string>; advice(game: Game): string; spotOnKey?: string };
}

/** What the tally says of each face. */
interface TallyScript<Game> {
  /** "fives" */
  faces(game: Game, face: number): string;
  /** "4 fives" */
  text(game: Game, face: number): string;
  /** What its key shows besides. */
  aside(game: Game, face: number): Html;
  /** How a die of this `value` counts for it. */
  mark(game: Game, face: number, value: number): Mark;
  /** Under all the keys. */
  note(game: Game): string;
}

type Bid = { count: number; face: number; zhai?: boolean; fei?: boolean };
type Lowest = (number | null)[];
type OfOneGame = Omit<GameView, "claims">;
type BidGame = OfOneGame & { rules: BidRules; lowest: Lowest; own: { lowest_zhai?: Lowest }; claims: BidView[] };
type PokerGame = OfOneGame & { rules: PokerRules; lowest: number | null; claims: CallView[] };

/** A phone's stored part in one deal. */
interface KeptDeal {
  id: string;
  seat: number;
  private: string;
  shared: string;
  commitments: Commitments | null;
  seals: Record<number, string>;
  opened: boolean;
}

type Commitments = { table: string | null; seats: Pick<PhoneShareView, "seat" | "private" | "shared">[] };

// What only some browsers have.
interface Navigator {
  audioSession?: { type: string };
}
interface MediaTrackCapabilities {
  torch?: boolean;
}
interface MediaTrackConstraintSet {
  torch?: boolean;
}
