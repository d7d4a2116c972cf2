// What the server sends, as docs/protocol.md describes it. Only the type checker reads this file.

type Child = import("./core/dom.js").Child;
type Decision = "lead" | "answer" | "claim" | "give" | "discard" | "name" | "ask";
type OptionValue = boolean | number | string | number[] | string[];
type RulesFile = { base: string; name?: string } & Record<string, OptionValue>;
type Problem = { code: string; text: string; options?: string[] };
type Phrase = { key: string; params: Record<string, string | number | Phrase> };

type Move = {
  type: "play" | "pass" | "give" | "discard" | "name" | "ask";
  cards?: string[];
  as?: string[];
  rank?: string;
  shape?: { kind: "set" | "sequence"; rank: string; size: number; wilds: number };
  offends?: boolean;
  strands?: boolean;
};

type Dealt = {
  type: "round";
  dealer: number;
  hands: string[][];
  counts: number[];
  aside: string[];
  draw: [number, string][];
};
type Played = {
  type: "play";
  player: number;
  cards: string[];
  as: string[] | null;
  shape: Move["shape"] | null;
  out_of_turn: boolean;
  transparent: boolean;
};
type Gave = {
  type: "give";
  player: number;
  to: number;
  cards: string[];
  count: number;
  forced: boolean;
};
type Finished = {
  type: "finished";
  player: number;
  how: "out" | "offended" | "fell";
  place: number | null;
};
type GameEvent =
  | Dealt
  | Played
  | Gave
  | Finished
  | { type: "ask"; player: number; to: number; rank: string; found: boolean }
  | { type: "pass" | "skipped" | "leave"; player: number }
  | { type: "discard" | "lost"; player: number; cards: string[] }
  | { type: "name"; player: number; rank: string }
  | { type: "effect"; player: number; effect: string }
  | { type: "cleared"; leader: number; reason: string }
  | { type: "join" | "replace"; player: number; name: string }
  | { type: "result" | "end" | "match" };

type Game = {
  round: number;
  phase: "exchange" | "play" | "between" | "over";
  players: string[];
  bots: (string | null)[];
  counts: number[];
  points: number[];
  titles: (string | null)[];
  seating: number[];
  ranks: number[] | null;
  standings: number[];
  turn: number | null;
  waiting_for: Decision | null;
  owed: number;
  partner: number | null;
  passed: number[];
  skipped: number[];
  finished: Finished[];
  trick: Played[];
  table: Played | null;
  is_reversed: boolean;
  revolution: boolean;
  jack_back: boolean;
  is_clockwise: boolean;
  locked_suits: string[];
  is_rank_locked: boolean;
  must_match: boolean;
  window: number | null;
  timer: number | null;
};

type Mine = {
  at: unknown;
  hand: string[];
  decision: Decision | null;
  moves: Move[];
  playable: Record<string, string[]>;
  banned: string[];
  must_include: string | null;
  can_pass: boolean;
  held: Move | null;
};

type Member = {
  id: number;
  name: string;
  bot: string | null;
  role: "player" | "waiting" | "spectator";
  player: number | null;
  is_connected: boolean;
  is_covered: boolean;
  is_leaving: boolean;
  is_ready: boolean;
};

type RoundResult = { round: number; order: number[]; points: number[] };

type Table = {
  code: string;
  stage: "lobby" | "playing" | "between" | "over";
  host: number;
  match: string | null;
  is_paused: boolean;
  is_locked: boolean;
  settings: { pace: string; turn_seconds: number; claim_seconds: number; hints: boolean };
  members: Member[];
  can_start: boolean;
  results: RoundResult[];
};

type TableRules = {
  options: RulesFile;
  differences: Record<string, OptionValue>;
  player_counts: number[];
  label: RulesLabel;
  unusual: string[];
  summary: string[];
  lessons: { id: string; when: string[]; text: string }[];
};
type You = {
  member: number | null;
  player: number | null;
  is_host: boolean;
  can_hint: boolean;
  can_undo: boolean;
  can_skip: boolean;
  can_take: number[];
};
type ChatLine = { member: number; name: string; text: string };
type TableState = {
  table: Table;
  rules: TableRules;
  you: You;
  game: Game | null;
  mine: Mine | null;
  events: GameEvent[];
  chat: ChatLine[];
};

type Info = {
  bots: string[];
  default_bot: string;
  reach: string;
  invite_base: string | null;
  retention_days: number;
  reactions: string[];
  limits: { name: number; chat: number };
};
type PastMatch = {
  id: string;
  code: string;
  updated: number;
  rules: RulesLabel;
  players: string[];
  standings: number[];
  rounds_played: number;
  is_over: boolean;
  player: number;
  is_seated: boolean;
};
type Replay = {
  rules: RulesFile;
  round: number;
  frames: { events: GameEvent[]; hands: string[][]; game: Game }[];
};

type Graded = {
  at: number;
  number: number;
  hand: string[];
  table: string[];
  played: Move;
  best: Move;
  grade: string;
  cost: Phrase | null;
  reason: Phrase | null;
};
type Review = {
  players: number;
  dealt: string[];
  luck: Phrase;
  summary: Phrase;
  is_rushed: boolean;
  graph: { place: number; decision: number | null }[];
  decisions: Graded[];
  mistakes: number[];
};
type Luck = {
  headline: Phrase;
  players: { name: string; worth: number; place: number; gain: number }[];
};
type Study = { headline: Phrase; method: Phrase };
