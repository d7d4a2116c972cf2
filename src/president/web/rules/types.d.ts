// What the routes under api/rules answer. Only the type checker reads this file.

type Options = Record<string, OptionValue>;
type TitleNames = { top?: string[]; bottom?: string[]; middle?: string };
type RulesLabel = { base: string; name?: string; variant?: string | null; is_edited?: boolean };
type RuleOption = {
  key: string;
  group: string;
  kind: string;
  default: OptionValue;
  words: string[];
  low: number;
  high: number;
  takes_cards: boolean;
  takes_ranks: boolean;
  alphabet: string;
  most: number;
  may_vary: boolean;
};
type RuleBook = {
  pack: string[];
  rule_sets: { name: string; players: number; options: Options }[];
  variants: { name: string; base: string; options: Options }[];
  groups: string[];
  rows: {
    triggers: string[];
    actions: string[];
    for_each_card: string[];
    may_be_optional: string[];
    longest_text: number;
  };
  options: RuleOption[];
};
type RowTold = { text: string; picture?: Picture; result?: string; idle?: string };
type SoundRules = {
  ok: true;
  rules: RulesFile;
  label: RulesLabel;
  differences: Options;
  adjusted: Options;
  idle: Record<string, string>;
  player_counts: number[];
  usual_players: number;
  seatings: Record<number, Options>;
  summary: string[];
  unusual: string[];
  explanation: Record<string, string[]>;
  rows: Record<string, RowTold[]>;
  ranks: string;
  pack: string[];
  toml: string;
};
type Picture = [caption: string, cards: (string | null)[]][];
type Question = {
  id: string;
  text: string;
  picture: Picture;
  choices: { answer: string; label: string }[];
};
type Inquiry = { question: Question; most: number } | (SoundRules & { unmet: string[] });
type RulesVerdict = SoundRules | { ok: false; errors: Problem[] };
