// The table's answers that no struct describes.
type Action = { do: string; [field: string]: unknown };
type Answer = { seq: number; turn: number; code?: string; link?: string };
type Mark = CupView["marks"][number];
type Cup = ListedView["cup"];
type Level = ListedView["level"];

type Device = { device: string; label: string; me: boolean; role: "screen" | "camera" };
type Me = { paired: boolean; camera: boolean; seat: number | null; devices: Device[] };

type Titled<Value> = { value: Value; title: string; refused?: string | null };
type RuleOption = {
  name: string;
  title: string;
  applies: boolean;
  choices?: Titled<unknown>[];
  least: number;
  most: number;
};
type Preset = { name: string; title: string; special: string; rules: Rules };
type GameFacts = { title: string; most_players: number; phones: boolean; presets: Preset[]; options: RuleOption[] };
type PokerCall = Pick<CallView, "hand" | "faces" | "dice" | "text">;
type Language = { code: string; title: string };
type Catalogue = { games: Record<string, GameFacts>; calls: PokerCall[]; help: string[]; languages: Language[] };

type Trial = Pick<PhotoView, "width" | "height" | "wants_logo" | "dice"> & { status: string };

type PastGame = Omit<Summary, "rounds"> & Pick<GameView, "rules" | "rules_line" | "counts"> & { rounds: VerdictView[] };
type Story = { lines: string[]; rated: boolean | null; ended_early: boolean; guests: { id: string; name: string }[] };
type Regulars = { names: string[]; now_called: Record<string, string> };

type Finding = { title: string; ok: boolean; advice: string };
type TestedKey = { key: string; name: string; pin: number | null; presses: number };
type Offer = { id: string; games: number; streams: string[]; left_out: string[]; preferences: boolean };

interface Upkeep {
  start: string;
  playing: boolean;
  build: TableView["build"];
  builds: string[];
  view: string;
  cameras: string[];
  busy: string[];
  attached: string[] | null;
  checks: Finding[];
  has_keys: boolean;
  has_signals: boolean;
  keys: TestedKey[] | null;
  keyboards: Record<string, string>;
  number_pad: string | null;
  last_key: string | null;
  replaced: boolean;
  is_pi: boolean;
  largest: number;
  language: string;
}

type CupWindow = { camera: number; circle: number[] };

interface Calibration {
  build: TableView["build"];
  cameras: { size: number[] }[];
  saved: boolean;
  busy: string;
  trouble: string;
  open: boolean;
  most_windows: number;
  windows: CupWindow[];
  findings: Finding[];
  roll: Finding | null;
}
