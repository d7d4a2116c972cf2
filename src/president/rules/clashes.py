"""The mixes of plays, packs, exchanges and scores that cannot work, each with its reason."""

from collections.abc import Callable, Iterator

from president.rules.options import OPTIONS, Options
from president.rules.relevance import has_wilds

REASONS = {
    "needs-option": "{first} needs {second} to be set as well.",
    "needs-value": "{first} needs {second} = {value}.",
    "same-cards": "{first} and {second} would each make a different play of the same cards.",
    "no-reversed-order": "{first} has no meaning while {second} reverses the order.",
    "no-wilds": "{first} cannot be played with the wild cards of {second}.",
    "no-suit-lock": "The plays of {first} have no suits for {second} to lock.",
    "own-pack": "{first} brings its own cards, which {second} cannot change.",
    "teams-keep-seats": "{first} sit alternately, so {second} cannot move them.",
    "no-place-penalty": "{first} scores the cards left, so {second} would cost nothing.",
}

Clash = tuple[str, str, str, str]
"""A reason, the two options, and for `needs-value` the value."""


def clashes(rules: Options) -> Iterator[Clash]:
    yield from _needs(rules)
    for reason, firsts, seconds in _exclusions(rules):
        for first in filter(_is_set_in(rules), firsts):
            for second in filter(_is_set_in(rules), seconds):
                yield reason, first, second, ""


def _is_set_in(rules: Options) -> Callable[[str], bool]:
    return lambda key: bool(getattr(rules, key) != OPTIONS[key].default)


def _needs(rules: Options) -> Iterator[Clash]:
    is_set = _is_set_in(rules)
    is_pooled, has_chops = rules.exchange_take == "pool", is_set("chops")
    has_ace_low, pairs_as_top = rules.sequence_ranks == "ace-low", rules.joker_pair == "top-rank"
    needs = [
        (
            rules.suited_beats_mixed,
            "suited_beats_mixed",
            "sequences",
            rules.sequences == "any",
            "any",
        ),
        (rules.pure_runs, "pure_runs", "sequence_beats", is_set("sequence_beats"), "higher"),
        (rules.extra_ranks, "extra_ranks", "sequence_ranks", not is_set("sequence_ranks"), "all"),
        (has_ace_low, "sequence_ranks", "pack", not is_set("pack"), "standard"),
        (rules.four_and_one, "four_and_one", "poker_hands", is_set("poker_hands"), ""),
        (has_chops, "chops", "wide_runs", is_set("wide_runs"), ""),
        (has_chops, "chops", "largest_set", not 0 < rules.largest_set < 4, "4"),
        (is_set("joker_pair"), "joker_pair", "jokers", rules.jokers == 2, "2"),
        (pairs_as_top, "joker_pair", "joker", rules.joker == "wild", "wild"),
        (rules.joker_pair == "bomb", "joker_pair", "joker", rules.joker != "trump", "high"),
        (rules.big_joker, "big_joker", "jokers", rules.jokers == 2, "2"),
        (rules.four_clears, "four_clears", "largest_set", not 0 < rules.largest_set < 3, "0"),
        (is_pooled, "exchange_take", "exchange", {*rules.exchange} <= {0, 1}, "[1, 1]"),
        (is_pooled, "exchange_take", "exchange_return", not is_set("exchange_return"), "choice"),
        (
            rules.exchange_shown,
            "exchange_shown",
            "exchange_take",
            rules.exchange_take != "ask",
            "best",
        ),
        (is_set("tribute_exempt"), "tribute_exempt", "exchange_take", not is_pooled, "best"),
        (rules.leftover == "to-lead", "leftover", "first_lead", len(rules.first_lead) == 2, "3D"),
        (rules.points == "team-places", "points", "partners", rules.partners, ""),
        (rules.partners, "partners", "points", is_set("points"), ""),
    ]
    for applies, first, second, is_met, value in needs:
        if applies and not is_met:
            yield "needs-value" if value else "needs-option", first, second, value


def _exclusions(rules: Options) -> list[tuple[str, list[str], list[str]]]:
    """Each reason, with two lists of options: none of the one may be set with any of the other."""
    wilds = ["wild_ranks", *["joker"] * (rules.joker == "wild")] * has_wilds(rules)
    is_reversed_by_row = any(row.do in ("revolution", "reverse-trick") for row in rules.effects)
    reversing = ["revolution", "jack_back", *["effects"] * is_reversed_by_row]
    cards_left = ["points"] * (rules.points == "cards-left")
    five_cards = ["sequences", "triple_with"]
    return [
        ("own-pack", ["pack"], ["card_order", "suit_order", "decks", "jokers", "wild_ranks"]),
        ("same-cards", ["poker_hands"], five_cards),
        ("same-cards", ["bombs", "chops"], ["quad_bomb"]),
        ("same-cards", ["chops"], ["bombs"]),
        ("no-wilds", ["poker_hands"], wilds),
        ("no-reversed-order", ["poker_hands", "last_card_rule"], reversing),
        ("no-suit-lock", ["wide_runs", "triple_with", "poker_hands"], ["suit_lock"]),
        ("teams-keep-seats", ["partners"], ["reseat", "shuffle_seats"]),
        ("no-place-penalty", cards_left, ["finish_ban", "president_falls"]),
    ]
