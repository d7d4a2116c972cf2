from random import Random

import pytest

from president import load_rules
from president.rules import OPTIONS
from president.rules.drawing import draw_rules
from president.text import LANGUAGES, summary

BUSY = load_rules("daifugo", sequences="any", revolution="all", four_clears=True, stalemate=9)
OTHER_VALUES = {
    "card_order": "23456789TJQKA",
    "suit_order": "SHCD",
    "transparent": "4",
    "first_lead": "QH",
    "exchange": [3, 2, 1],
    "points": [2, 1],
    "jokers": 1,
    "decks": 2,
}


def other_values(option):
    if option.key in OTHER_VALUES:
        return [OTHER_VALUES[option.key], *option.words]
    usual = {"flag": [True, False], "number": [6], "ranks": [["6"]], "choice": option.words}
    return usual[option.kind]


@pytest.mark.parametrize("key", OPTIONS)
def test_no_change_of_rules_goes_unsaid(key):
    base = BUSY.changed(spade_three=key not in ("joker", "spade_three"), titles="english")
    said = {base: summary(base)}
    for value in other_values(OPTIONS[key]):
        rules = base.changed(**{key: value})
        said[rules] = summary(rules, "fr" if key == "titles" else "en")
    assert len(said) > 1
    assert len({tuple(lines) for lines in said.values()}) == len(said)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_rules_make_whole_sentences(lang):
    rng = Random(1)
    for _ in range(40):
        for line in summary(draw_rules(rng)[0], lang):
            assert line.endswith(".")
            assert not line[0].islower()
            assert not set(line) & set("{}[]'")


def test_the_first_three_lines_stand_alone():
    assert summary(load_rules("president"))[:3] == [
        "52 cards, from low to high: 3 4 5 6 7 8 9 10 J Q K A 2.",
        "Lead one or more cards of a rank; the others play as many of a higher rank, or pass."
        " Matching the rank is allowed, and skips the next player. Special rules: banned finishes.",
        "After each deal, the first and the last swap 2 cards. The match lasts 5 rounds.",
    ]
