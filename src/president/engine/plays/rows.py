"""The kinds of play that some rules allow, as rows. No other module reads those options."""

from collections.abc import Iterator
from itertools import pairwise

from president.engine import bits, codes
from president.engine.deck import Deck
from president.engine.plays import traits
from president.engine.plays.kinds import Crossing, Kind, Kinds
from president.engine.plays.traits import ATTACHED, FLUSHES, MOST_CARDS, NAMED, RUNS, SETS
from president.rules import Rules

NAMED_HANDS, FOURS, JOKERS = 1, 2, 3  # The tiers, above that of ordinary plays.

_WIDE_RUNS = ("pair-run", "triple-run", "four-run", "five-run", "six-run")
_WIDEST = {"none": 1, "pairs": 2, "triples": 3, "fours": 4, "any": 6}
_POKER_TIES = {
    "flush-by-suit": (traits.BY_TOP_CARD, traits.BY_SUIT_FIRST),
    "top-card": (traits.BY_TOP_CARD, traits.BY_TOP_CARD),
    "every-card": (traits.BY_EVERY_CARD, traits.BY_EVERY_CARD),
}
"""For straights, and for flushes."""


def kinds_for(deck: Deck) -> Kinds:
    """Cards that fit several rows are led as the first of them."""
    rules, ladder = deck.rules, _ladder(deck)
    on_ladder = sum({bits.of_level(level) for level in ladder})
    rows = [
        _set(deck, rules),
        *_triples_with_more(deck, rules, ladder),
        *_runs(deck, rules, on_ladder),
        *_poker_hands(deck, rules, on_ladder),
        *_bombs(deck, rules),
    ]
    chops = _chops(deck, rules, {kind.name: kind for kind in rows[::-1]})
    return Kinds(rows, [*chops, *_few_on_many(deck, rules, rows[0])], ladder)


def _ladder(deck: Deck) -> list[int]:
    levels = [level for level in range(deck.levels) if not deck.honours & bits.of_level(level)]
    if deck.rules.sequence_ranks == "ace-low":
        return [deck.level_of(rank) for rank in "A23456789TJQKA" if deck.level_of(rank) >= 0]
    return levels[:-1] if deck.rules.sequence_ranks == "no-top" else levels


def _set(deck: Deck, rules: Rules) -> Kind:
    return Kind(
        *("set", SETS, (1, rules.largest_set or MOST_CARDS), deck.deck),
        revolts_from=4 * (rules.revolution != "none"),
        refusals=("needs-set", "too-low"),
    )


def _triples_with_more(deck: Deck, rules: Rules, ladder: list[int]) -> Iterator[Kind]:
    def triple(name: str, size: int, mates: list[int]) -> Kind:
        cards = deck.deck & ~deck.loners
        return Kind(name, ATTACHED, (size, size), cards, width=3, wilds=deck.wilds, mates=mates)

    if rules.triple_with == "one-or-pair":
        yield triple("triple-one", 4, [])
    if rules.triple_with in ("pair", "one-or-pair"):
        yield triple("triple-pair", 5, _own_levels(deck))
    if rules.triple_with == "two":
        mates, point_cards = _own_levels(deck), deck.point_cards
        for level in range(deck.levels):
            mates[level] |= point_cards if point_cards & bits.of_level(level) else 0
        for lower, higher in pairwise(ladder):
            mates[lower] |= bits.of_level(higher)
            mates[higher] |= bits.of_level(lower)
        yield triple("triple-two", 5, mates)


def _own_levels(deck: Deck) -> list[int]:
    return [bits.of_level(level) for level in range(deck.levels)]


def _runs(deck: Deck, rules: Rules, cards: int) -> Iterator[Kind]:
    may_overlap = rules.sequence_beats != "above"
    too_weak = "sequence-too-weak" if may_overlap else "sequence-overlaps"
    longest = bits.count(bits.levels_with(cards, 1)) + 2 * rules.extra_ranks

    def run(name: str, width: int, suits: int, group: str = "", grade: int = 0) -> Kind:
        shortest = rules.sequence_min if width == 1 else rules.wide_run_min
        is_sequence = width == 1 and not rules.longer_runs
        return Kind(
            *(name, RUNS, (shortest * width, longest * width), cards),
            group=group,
            grade=grade,
            any_size=rules.longer_runs,
            width=width,
            wilds=deck.wilds if rules.lone_wilds or width > 1 else deck.wilds & deck.jokers,
            suits=suits,
            tie=traits.BY_TOP_CARD if rules.sequence_beats == "top-card" else traits.BY_RANK,
            prefers_pure=rules.pure_runs,
            may_overlap=may_overlap,
            revolts_from=rules.revolution_sequence * (rules.revolution == "all"),
            refusals=(
                "needs-sequence" if is_sequence else "needs-kind",
                too_weak if width == 1 else "too-weak",
            ),
        )

    if rules.suited_beats_mixed:
        yield run("sequence", 1, traits.MIXED_SUITS)
        yield run("suited-sequence", 1, traits.ONE_SUIT, group="sequence", grade=1)
    elif rules.sequences != "none":
        yield run("sequence", 1, traits.ONE_SUIT if rules.sequences == "suit" else traits.ANY_SUITS)
    for width in range(2, _WIDEST[rules.wide_runs] + 1):
        yield run(_WIDE_RUNS[width - 2], width, traits.ANY_SUITS)


def _poker_hands(deck: Deck, rules: Rules, on_ladder: int) -> Iterator[Kind]:
    if rules.poker_hands == "none":
        return
    straights, flushes = _POKER_TIES[rules.poker_hands]
    full_houses = straights if straights == traits.BY_EVERY_CARD else traits.BY_RANK
    plain, attachable = deck.deck & ~deck.jokers & ~deck.honours, deck.deck & ~deck.loners
    hands = [
        ("straight", RUNS, on_ladder, 1, traits.MIXED_SUITS, straights),
        ("flush", FLUSHES, plain, 1, traits.ONE_SUIT, flushes),
        ("full-house", ATTACHED, attachable, 3, traits.ANY_SUITS, full_houses),
        ("four-and-one", ATTACHED, attachable, 4, traits.ANY_SUITS, traits.BY_RANK),
        ("straight-flush", RUNS, on_ladder, 1, traits.ONE_SUIT, straights),
    ]
    for grade, (name, builder, cards, width, suits, tie) in enumerate(hands):
        if name != "four-and-one" or rules.four_and_one:
            yield Kind(
                *(name, builder, (5, 5), cards),
                group="five-cards",
                grade=grade,
                width=width,
                suits=suits,
                tie=tie,
                mates=_own_levels(deck),
            )


def _bombs(deck: Deck, rules: Rules) -> Iterator[Kind]:
    natural, revolts_from = deck.deck & ~deck.jokers, 4 * (rules.revolution != "none")
    if rules.five_ten_king:
        hands = {"five-ten-king": traits.MIXED_SUITS, "suited-five-ten-king": traits.ONE_SUIT}
        for grade, (name, suits) in enumerate(hands.items()):
            yield Kind(
                *(name, NAMED, (3, 3), deck.named("5TK")),
                group="five-ten-king",
                tier=NAMED_HANDS,
                grade=grade,
                suits=suits,
            )
    if rules.quad_bomb:  # It stays a set, and so cannot be played on a larger one.
        yield Kind("set", SETS, (4, 4), natural, tier=FOURS, revolts_from=revolts_from)
    if rules.bombs != "none":
        yield Kind(
            *("bomb", SETS, (4, 8 if rules.bombs == "four-or-more" else 4)),
            bits.of_level(deck.levels - 1) if rules.bombs == "top-four" else natural,
            tier=FOURS,
            any_size=True,
            revolts_from=revolts_from,
        )
    if rules.joker_pair == "bomb":
        yield Kind("joker-bomb", SETS, (2, 2), deck.jokers, tier=JOKERS)


def _chops(deck: Deck, rules: Rules, kinds: dict[str, Kind]) -> Iterator[Crossing]:
    if rules.chops == "none":
        return
    every = bits.below_level(codes.JOKER_LEVEL)
    four = kinds["set"], 4, 4, every

    def pairs(fewest: int, most: int = 13) -> tuple[Kind, int, int, int]:
        return kinds["pair-run"], 2 * fewest, 2 * most, every

    def twos(most: int) -> tuple[Kind, int, int, int]:
        return kinds["set"], 1, most, bits.of_level(deck.levels - 1)

    chops = {
        "southern": [
            *[(pairs(3, 3), twos(1)), (four, twos(2)), (four, pairs(3, 3))],
            *[(pairs(4), twos(2)), (pairs(4), four)],
            *[(pairs(length + 1), pairs(length, length)) for length in range(3, 13)],
        ],
        "american": [
            *[(pairs(3, 3), twos(1)), (four, twos(1))],
            *[(pairs(4, 4), twos(2)), (pairs(5), twos(3))],
        ],
    }
    for play, beaten in chops[rules.chops]:
        yield Crossing(play, beaten)


def _few_on_many(deck: Deck, rules: Rules, sets: Kind) -> Iterator[Crossing]:
    for row in rules.beats:
        level = deck.level_of(row.on)
        few = sets, row.count, row.count, bits.of_level(level)
        yield Crossing(
            few, (sets, row.count + 1, row.size, bits.below_level(level)), codes.ORDINARY
        )
