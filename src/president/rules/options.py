"""The one table of options.

A default here is part of the record format: it is what a record means by an option that it does
not mention. A new option must therefore default to changing nothing, and say `is_later`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, TypeVar

from president.cards import JOKER, RANKS, SUITS
from president.errors import nearest, quoted
from president.rules.kinds import Kind, Option, RulesError
from president.rules.own_words import Lines, TitleNames, Titles
from president.rules.rows import BeatRow, Beats, EffectRow, Effects
from president.rules.table_sizes import BySize, Sizes

T = TypeVar("T")

GROUPS = (
    *("deck", "plays", "jokers", "tricks", "effects", "own"),
    *("finish", "deal", "exchange", "match"),
)
TITLES = (
    *("president", "trou-du-cul", "buco", "english"),
    *("asshole", "daifugo", "arschloch", "presidenten", "culo", "plain"),
)
_SCORES = ("by-place", "penalty", "cards-left", "captured", "team-places")
LOWEST_WINS = ("penalty", "cards-left")
"""The kinds of `points` under which the lowest total wins."""
_NO_NAMES = TitleNames()


def _option(group: str, kind: Kind, default: T, *words: str, **limits: Any) -> T:
    return field(default=default, metadata={"group": group, "kind": kind, "words": words, **limits})


def _flag(group: str, default: bool = False, *, is_later: bool = False) -> bool:
    return _option(group, "flag", default, is_later=is_later)


def _choice(group: str, *words: str, is_later: bool = False) -> str:
    return _option(group, "choice", words[0], *words, is_later=is_later)


def _number(group: str, default: int, low: int, high: int, *, is_later: bool = False) -> int:
    return _option(group, "number", default, low=low, high=high, is_later=is_later)


def _ranks(group: str, *words: str, **traits: bool) -> tuple[str, ...]:
    return _option(group, "ranks", (), *words, **traits)


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """A value for every option. `docs/options.md` explains each."""

    pack: str = _choice("deck", "standard", "gang", is_later=True)
    card_order: str = _option("deck", "order", RANKS, alphabet=RANKS, low=3)
    suit_order: str = _option("deck", "order", SUITS, alphabet=SUITS, low=4)
    decks: int = _number("deck", 1, 1, 2)

    equal: str = _choice("plays", "no", "suit", "yes", "skip", "or-nothing", "every-suit")
    equal_skips: str = _choice("plays", "one", "each", is_later=True)
    match_top: bool = _flag("plays", default=True)
    twos: str = _choice("plays", "high", "one-fewer")
    bigger_sets: str = _choice("plays", "no", "rank", "any")
    largest_set: int = _number("plays", 0, 0, 12, is_later=True)
    triple_with: str = _choice("plays", "none", "pair", "one-or-pair", "two", is_later=True)
    sequences: str = _choice("plays", "none", "suit", "any")
    sequence_beats: str = _choice("plays", "above", "higher", "top-card")
    sequence_min: int = _number("plays", 3, 2, 13, is_later=True)
    sequence_ranks: str = _choice("plays", "all", "no-top", "ace-low", is_later=True)
    suited_beats_mixed: bool = _flag("plays", is_later=True)
    wide_runs: str = _choice("plays", "none", "pairs", "triples", "fours", "any", is_later=True)
    wide_run_min: int = _number("plays", 3, 2, 13, is_later=True)
    longer_runs: bool = _flag("plays", is_later=True)
    poker_hands: str = _choice(
        "plays", "none", "flush-by-suit", "top-card", "every-card", is_later=True
    )
    four_and_one: bool = _flag("plays", is_later=True)
    transparent: str = _option("plays", "rank", "none", "none")
    transparent_stacks: bool = _flag("plays", default=True, is_later=True)
    top_cards: tuple[str, ...] = _ranks("plays", takes_cards=True, takes_ranks=False, is_later=True)
    trump_cards: tuple[str, ...] = _ranks("plays", takes_cards=True)
    quad_bomb: bool = _flag("plays")
    bombs: str = _choice("plays", "none", "four", "four-or-more", "top-four", is_later=True)
    five_ten_king: bool = _flag("plays", is_later=True)
    chops: str = _choice("plays", "none", "southern", "american", is_later=True)

    jokers: int = _number("jokers", 0, 0, 2)
    joker: str = _choice("jokers", "high", "wild", "trump")
    big_joker: bool = _flag("jokers", is_later=True)
    joker_pair: str = _choice("jokers", "highest", "top-rank", "bomb", is_later=True)
    joker_reverses: bool = _flag("jokers", is_later=True)
    wild_ranks: tuple[str, ...] = _ranks("jokers")
    pure_beats_wild: bool = _flag("jokers")
    pure_runs: bool = _flag("jokers", is_later=True)
    lone_wilds: bool = _flag("jokers", default=True, is_later=True)
    spade_three: bool = _flag("jokers")
    wild_effects: bool = _flag("jokers")
    wild_locks: bool = _flag("jokers")
    extra_ranks: bool = _flag("jokers")

    passing: str = _choice("tricks", "soft", "hard", "once")
    must_play: bool = _flag("tricks", is_later=True)
    skips_wrap: bool = _flag("tricks", is_later=True)
    turn_order: str = _choice("tricks", "seats", "ranks")
    direction: str = _choice("tricks", "clockwise", "anticlockwise", "alternate")
    suit_lock: str = _choice("tricks", "none", "full", "partial")
    rank_lock: bool = _flag("tricks")
    rank_lock_optional: bool = _flag("tricks", is_later=True)
    four_clears: bool = _flag("tricks")
    complete_out_of_turn: bool = _flag("tricks")
    leader_may_pass: bool = _flag("tricks")
    beat_own_play: bool = _flag("tricks")
    last_card_rule: bool = _flag("tricks", is_later=True)

    revolution: str = _choice("effects", "none", "sets", "all")
    revolution_sequence: int = _number("effects", 4, 3, 13)
    jack_back: bool = _flag("effects")
    clear_ranks: tuple[str, ...] = _ranks("effects", "top")
    clear_pairs: tuple[str, ...] = _ranks("effects")
    skip_ranks: tuple[str, ...] = _ranks("effects")
    reverse_ranks: tuple[str, ...] = _ranks("effects")
    seven_pass: bool = _flag("effects")
    ten_discard: bool = _flag("effects")
    queen_bomber: bool = _flag("effects")
    sequence_effects: bool = _flag("effects")

    effects: tuple[EffectRow, ...] = _option("own", "effects", (), most=16, is_later=True)
    beats: tuple[BeatRow, ...] = _option("own", "beats", (), most=8, is_later=True)

    round_ends: str = _choice("finish", "played-out", "first-out", is_later=True)
    finish_ban: tuple[str, ...] = _ranks("finish", JOKER, "top", takes_cards=True)
    offenders: str = _choice("finish", "latest-last", "first-last")
    president_falls: str = _choice("finish", "no", "any", "last")
    after_out: str = _choice("finish", "next", "last", "clear")
    stalemate: int = _number("finish", 0, 0, 100)

    opening: str = _choice("deal", "none", "dealer", "ranks")
    reseat: bool = _flag("deal")
    shuffle_seats: int = _number("deal", 0, 0, 1000)
    dealer: str = _choice("deal", "last", "president", "third")
    deal_from: str = _choice("deal", "left", "dealer")
    leftover: str = _choice("deal", "deal", "lowest", "shown", "hidden", "to-lead")
    hand_size: int = _number("deal", 0, 0, 54)
    first_lead: str = _option("deal", "card", "left", "left", "dealer")
    first_lead_plays_it: bool = _flag("deal")
    first_lead_missing: str = _choice("deal", "lowest", "left", is_later=True)
    later_lead: str = _choice("deal", "last", "president", "left", "first", "dealer")
    at_table_of: BySize = _option("deal", "sizes", (), low=2, high=12, is_later=True)

    exchange: tuple[int, ...] | str = _option("exchange", "numbers", (), "by-size", low=0, high=54)
    exchange_take: str = _choice("exchange", "best", "ask", "pool", "pick")
    exchange_return: str = _choice("exchange", "choice", "worst", "blind")
    exchange_shown: bool = _flag("exchange", is_later=True)
    tribute_exempt: tuple[str, ...] = _ranks(
        "exchange", JOKER, "sets", takes_cards=True, is_later=True
    )
    low_hand_swaps: bool = _flag("exchange", is_later=True)

    points: tuple[int, ...] | str = _option("match", "numbers", (), *_SCORES, low=-1000, high=1000)
    dearer_from: tuple[int, ...] = _option("match", "numbers", (), low=2, high=54, is_later=True)
    partners: bool = _flag("match", is_later=True)
    rounds: int = _number("match", 0, 0, 1_000_000)
    target: int = _number("match", 0, 0, 1_000_000)
    forget_ranks: int = _number("match", 0, 0, 1000)
    seats: int = _number("match", 0, 0, 12)
    titles: str = _choice("match", *TITLES)
    title_names: TitleNames = _option("match", "titles", _NO_NAMES, high=24, is_later=True)
    vice_from: int = _number("match", 4, 0, 99)
    ceremony: bool = _flag("match")
    notes: tuple[str, ...] = _option("match", "lines", (), high=200, most=10, is_later=True)

    def exchange_for(self, players: int) -> tuple[int, ...]:
        """How many cards each pair swaps, from the outermost inwards."""
        if isinstance(self.exchange, str):
            return tuple(range(players // 2, 0, -1))
        return self.exchange[: players // 2]


def find_option(key: str) -> Option:
    """The option of that name, in any letter case, or an error that suggests the nearest."""
    tidy = key.strip().lower().replace("-", "_")
    if tidy in OPTIONS:
        return OPTIONS[tidy]
    suggestion = nearest(tidy, [*OPTIONS, "base", "name"])
    message = f"There is no option {quoted(key)}. Did you mean {suggestion}?"
    error = RulesError("unknown-option", message, option=key[:60], suggestion=suggestion)
    error.options = (key,)
    raise error


def at_table(rules: Options, players: int) -> Options:
    """The options in force when that many are dealt in."""
    values = {key: getattr(rules, key) for key in OPTIONS if key != "at_table_of"}
    values.update(dict(rules.at_table_of).get(players, ()))
    there = Options(**values)
    is_by_size = there.exchange == "by-size"
    return replace(there, exchange=there.exchange_for(players)) if is_by_size else there


_READERS: dict[str, Callable[..., Option]] = {
    "titles": Titles,
    "lines": Lines,
    "effects": Effects,
    "beats": Beats,
    "sizes": partial(Sizes, find=find_option),
}
OPTIONS: dict[str, Option] = {
    each.name: _READERS.get(each.metadata["kind"], Option)(
        each.name, default=getattr(Options, each.name), **each.metadata
    )
    for each in fields(Options)
}
