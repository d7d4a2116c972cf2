"""Spoilt records, rules and cards are read, or refused in words. FUZZ_SCALE makes a longer run."""

import os
import re
from random import Random

import pytest

from president import Match, PresidentError, load_rules, make_bot, play_round
from president.cards import cards
from president.records import parse_record, record_text
from president.rules import parse_rules

RUNS = 500 * int(os.environ.get("FUZZ_SCALE", 1))
PIECES = [
    *("null", "true", "-1", "0", "3", "99", "1e999", "9" * 5000, "[]", "{}", "[" * 500, '""'),
    *('"X1"', '"3D"', '"top"', "\0", "\n", "é", "²", ",", '"\\ud800"', "=", "[[0]]", "1979-05-27"),
]


def a_record():
    rules = load_rules(variants=["party-daifugo"], exchange_take="ask", hand_size=6)
    match = Match(rules, 4, seed=1)
    for _ in range(2):
        play_round(match, [make_bot("random", seed) for seed in range(4)])
    return record_text(match.facts)


@pytest.mark.parametrize(
    ("read", "sample"),
    [
        (parse_record, a_record),
        (parse_rules, lambda: load_rules("daifugo").to_toml()),
        (cards, lambda: "10h, q♠ joker X2 3D"),
    ],
    ids=["records", "rules", "cards"],
)
def test_spoilt_text_is_read_or_refused(read, sample):
    rng, tokens, refused = Random(1), re.findall(r'"[^"]*"|\w+|.', sample(), re.DOTALL), 0
    for _ in range(RUNS):
        spoilt = list(tokens)
        for _ in range(rng.randint(1, 2)):
            spoilt[rng.randrange(len(spoilt))] = rng.choice(rng.choice([PIECES, tokens, [""]]))
        try:
            read("".join(spoilt))
        except PresidentError:
            refused += 1
    assert 0 < refused < RUNS
