"""Random house rules, for training bots and for testing."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, get_args

from president.cards import JOKER, SUITS
from president.rules.conflicts import conflicts
from president.rules.kinds import Option
from president.rules.loading import load_rules, rule_sets
from president.rules.options import OPTIONS, Options
from president.rules.packs import pack_of
from president.rules.rows import FOR_EACH_CARD, MAY_BE_OPTIONAL, BeatRow, Do, EffectRow, When
from president.rules.ruleset import Rules

_NUMBERS: dict[str, tuple[object, ...]] = {
    "revolution_sequence": (3, 4, 5),
    "stalemate": (0, 7, 20),
    "shuffle_seats": (0, 1, 3),
    "hand_size": (0, 0, 5, 7, 9, 15),
    "exchange": ((), (1,), (2,), (2, 1), (3, 2, 1), (1, 0, 1), "by-size"),
    "points": ((), (2, 1), (5, 4, 3, 2, 1), (2, 0, -1, -3), "by-place", "penalty"),
    "rounds": (0, 2, 5),
    "target": (0, 4, 10),
    "forget_ranks": (0, 2, 100),
    "seats": (0,),
    "largest_set": (0, 0, 2, 3, 4),
    "sequence_min": (2, 3, 4, 5),
    "wide_run_min": (2, 3, 4),
    "dearer_from": ((), (3,), (8, 11, 14, 16)),
    "vice_from": (4, 5),
    "card_order": ("3456789TJQKA2", "23456789TJQKA", "789TJQKA", "89TJQKA7", "24567JQK3A"),
    "suit_order": ("DCHS", "CDHS", "SHDC"),
}
_COUNTS: tuple[int | str, ...] = ("any", "any", "any", "odd", 1, 2, "2+", "3+")
_DRAWN = [key for key, each in OPTIONS.items() if each.kind not in ("titles", "lines", "sizes")]
"""Words change nothing in play, and at any one table `at_table_of` is only other options."""


_OF_RELATIVES = {
    *("pack", "largest_set", "triple_with", "sequence_min", "sequence_ranks"),
    *("suited_beats_mixed", "wide_runs", "wide_run_min", "longer_runs", "poker_hands"),
    *("four_and_one", "bombs", "five_ten_king", "chops", "big_joker", "joker_pair", "pure_runs"),
    *("lone_wilds", "last_card_rule", "round_ends", "first_lead_missing", "exchange_shown"),
    *("dearer_from", "partners"),
}
_WORDS_OF_RELATIVES = {
    *(("equal", "every-suit"), ("sequence_beats", "top-card"), ("direction", "alternate")),
    *(("dealer", "third"), ("leftover", "to-lead"), ("first_lead", "dealer")),
    *(("later_lead", "dealer"), ("exchange_take", "pool"), ("points", "cards-left")),
    *(("points", "captured"), ("points", "team-places")),
}
"""What President's relatives bring, which is drawn only when asked for."""


def borrows_from_relatives(rules: Options) -> bool:
    is_set = any(getattr(rules, key) != OPTIONS[key].default for key in _OF_RELATIVES)
    return is_set or any(getattr(rules, key) == word for key, word in _WORDS_OF_RELATIVES)


def draw_rules(rng: Random, *, relatives: bool = False) -> tuple[Rules, int]:
    """A rule set with a few or many options changed at random, and a number of players for it."""
    names = [name for name in rule_sets() if relatives or name not in _relatives()]
    keys = [key for key in _DRAWN if relatives or key not in _OF_RELATIVES]
    base = load_rules(rng.choice(names), seats=0)
    draft = Options(**{key: getattr(base, key) for key in OPTIONS})
    drawn = rng.sample(keys, rng.choice((4, 8, 16, 32, len(keys))))
    for key in drawn + ["effects"] * (rng.random() < 0.25):
        value = _draw_value(OPTIONS[key], draft, rng, relatives)
        change: dict[str, Any] = {key: OPTIONS[key].read(value)}
        if change[key] != getattr(draft, key) and not conflicts(trial := replace(draft, **change)):
            draft = trial
    rules = base.changed(**vars(draft))
    counts = rules.player_counts
    return rules, rng.choices(counts, [3 if 3 <= count <= 6 else 1 for count in counts])[0]


@cache
def _relatives() -> set[str]:
    return {name for name in rule_sets() if borrows_from_relatives(load_rules(name))}


def _draw_value(option: Option, rules: Options, rng: Random, relatives: bool) -> object:
    later = {word for key, word in _WORDS_OF_RELATIVES if key == option.key}
    words = [word for word in option.words if relatives or word not in later]
    if option.key in _NUMBERS:
        return rng.choice([*_NUMBERS[option.key], *sorted(later & {*words})])
    pack = pack_of(rules)
    ranks = [rank for rank in pack.ranks if rank not in pack.honours]
    card = rng.choice(ranks) + rng.choice(SUITS if rules.pack == "standard" else pack.suits[:3])
    match option.kind:
        case "effects":
            return [_draw_effect(ranks, card, rng) for _ in range(rng.choice((1, 2, 4, 8, 16)))]
        case "beats":
            return [
                _draw_beat(ranks + [JOKER] * rules.jokers, rng) for _ in range(rng.randint(1, 8))
            ]
        case "ranks" if not option.takes_ranks:
            others = [str(each) for each in pack.cards if not each.is_joker]
            return rng.sample(others, rng.randint(1, 4))
        case "flag":
            return rng.random() < 0.5
        case "number":
            return rng.randint(option.low, option.high)
        case "card":
            return rng.choice([card, *words])
        case "rank":
            return rng.choice([rng.choice(ranks), *words])
        case "ranks":
            entries = [*ranks, *words * 3, *[card] * 4 * option.takes_cards]
            return rng.sample(entries, rng.choice((0, 0, 1, 1, 1, 2)))
    return rng.choice(words)


def _draw_effect(ranks: list[str], card: str, rng: Random) -> EffectRow:
    do = rng.choice(get_args(Do))
    text = f"Saying {rng.randrange(4)}" if do == "say" else ""
    if text and (when := rng.choice(get_args(When))) != "play":
        return EffectRow((), do, when=when, text=text)
    return EffectRow(
        tuple(rng.sample([*ranks, "top", "any", card], rng.choice((1, 1, 1, 2, 3)))),
        do,
        rng.choice(_COUNTS),
        once=do in FOR_EACH_CARD and rng.random() < 0.3,
        optional=do in MAY_BE_OPTIONAL and rng.random() < 0.5,
        text=text,
    )


def _draw_beat(ranks: list[str], rng: Random) -> BeatRow:
    count = rng.choice((1, 1, 1, 2, 2, 3, 4))
    return BeatRow(rng.choice(ranks + ranks[-2:] * 4), count, count + rng.randint(1, 3))
