// What each step promises of the view. tests/companion/table/test_steps.py holds the table to it.
type Step = PublicView["step"];
type Playing = PublicView & { game: GameView };
type Challenged = GameView & { challenge: ChallengeView };
type Judged = GameView & { verdict: VerdictView };
type Ranked = { ranking: number[][]; figures: Figures[] };

interface GameAt {
  setup: null;
  opening_roll: GameView & { to_roll: number };
  deal: GameView;
  turn: GameView;
  shout: GameView & { shouted: string };
  fourth_roll: GameView;
  countdown: Challenged;
  cups: Challenged;
  phones: Challenged;
  dispute: Challenged & { question: QuestionView };
  question: GameView & { question: QuestionView };
  tally: Challenged & { tally: number[] };
  verdict: Judged;
  end: GameView & Ranked;
}

type At<Kind extends Step["kind"]> = PublicView & { step: { kind: Kind }; game: GameAt[Kind] };

/** One function for each step, but those that are `Unmet`. */
type BySteps<Result, Unmet = never> = { [Kind in Exclude<Step["kind"], Unmet>]: (view: At<Kind>) => Result };
