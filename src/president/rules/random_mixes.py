"""Random house rules, for training bots and for testing."""

from dataclasses import replace
from random import Random
from typing import Any

from president.rules.conflicts import conflicts
from president.rules.kinds import Option
from president.rules.loading import load_rules, rule_sets
from president.rules.options import OPTIONS, Options
from president.rules.ruleset import Rules

_NUMBERS: dict[str, tuple[object, ...]] = {
    "revolution_sequence": (3, 4, 5),
    "stalemate": (0, 7, 20),
    "shuffle_seats": (0, 1, 3),
    "hand_size": (0, 0, 5, 7, 9, 15),
    "exchange": ((), (1,), (2,), (2, 1), (3, 2, 1), (1, 0, 1)),
    "points": ((), (2, 1), (5, 4, 3, 2, 1), "by-place", "penalty"),
    "rounds": (0, 2, 5),
    "target": (0, 4, 10),
    "forget_ranks": (0, 2, 100),
    "seats": (0,),
    "vice_from": (4, 5),
    "card_order": ("3456789TJQKA2", "23456789TJQKA", "789TJQKA", "89TJQKA7", "24567JQK3A"),
    "suit_order": ("DCHS", "CDHS", "SHDC"),
}
_DRAWN = [key for key, each in OPTIONS.items() if each.kind not in ("titles", "lines", "sizes")]
"""Words change nothing in play, and at any one table `at_table_of` is only other options."""


def draw_rules(rng: Random) -> tuple[Rules, int]:
    """A rule set with a few or many options changed at random, and a number of players for it."""
    base = load_rules(rng.choice(list(rule_sets())), seats=0)
    draft = Options(**{key: getattr(base, key) for key in OPTIONS})
    for key in rng.sample(_DRAWN, rng.choice((4, 8, 16, 32, len(_DRAWN)))):
        change: dict[str, Any] = {key: OPTIONS[key].read(_draw_value(OPTIONS[key], draft, rng))}
        if change[key] != getattr(draft, key) and not conflicts(trial := replace(draft, **change)):
            draft = trial
    rules = base.changed(**vars(draft))
    counts = rules.player_counts
    return rules, rng.choices(counts, [3 if 3 <= count <= 6 else 1 for count in counts])[0]


def _draw_value(option: Option, rules: Options, rng: Random) -> object:
    if option.key in _NUMBERS:
        return rng.choice(_NUMBERS[option.key])
    ranks = list(rules.card_order)
    card = rng.choice(ranks) + rng.choice("DCHS")
    match option.kind:
        case "flag":
            return rng.random() < 0.5
        case "number":
            return rng.randint(option.low, option.high)
        case "card":
            return rng.choice([card, *option.words])
        case "rank":
            return rng.choice([rng.choice(ranks), *option.words])
        case "ranks":
            entries = [*ranks, *option.words * 3, *[card] * 4 * option.takes_cards]
            return rng.sample(entries, rng.choice((0, 0, 1, 1, 1, 2)))
    return rng.choice(option.words)
