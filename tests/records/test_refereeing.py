"""Records written by other programs: the least that is accepted, and the faults that are found."""

import json

import pytest
from support.positions import NAMED_RULES, random_match

from president import events
from president.cards import cards
from president.records import IllegalRecord, parse_record, record_text

FIELDS = {"type", "format", "rules", "players", "seating", "ranks", "dealer", "hands"}
FIELDS |= {"player", "to", "cards", "as", "order", "points", "rank"}
SMALL = {"base": "president", "card_order": "QKA2", "rounds": 1}
HANDS = ["QD QC KD KC 2D", "QH QS KH KS AD", "AC AH AS 2C 2H 2S"]


def referee(*lines):
    return parse_record("\n".join(map(json.dumps, lines))).match


def start(**options):
    rules = SMALL | options
    return {"type": "match", "format": 1, "rules": rules, "players": ["Ada", "Bruno", "Chloé"]}


def deal(hands=HANDS, **changes):
    line = {"type": "round", "seating": [0, 1, 2], "ranks": None, "dealer": 1}
    return line | {"hands": [hand.split() for hand in hands]} | changes


def play(player, written):
    return {"type": "play", "player": player, "cards": written.split()}


def give(player, to, written):
    return play(player, written) | {"type": "give", "to": to}


def passes(*players):
    return [{"type": "pass", "player": player} for player in players]


def result(order, points):
    return {"type": "result", "order": order, "points": points}


RANKED = deal(ranks=[0, 2, 1])
ROUND = [
    *(deal(), play(1, "QH QS"), play(2, "2C 2H"), *passes(0, 1), play(2, "2S"), *passes(0, 1)),
    *(play(2, "AC AH AS"), *passes(0, 1), play(0, "2D"), *passes(1), play(0, "QD QC")),
    *(play(1, "KH KS"), play(0, "KD KC")),
]


def test_a_round_written_by_hand():
    match = referee(start(), *ROUND, result([2, 0, 1], [1, 0, 2]))
    assert (match.is_over, match.standings) == (True, (2, 0, 1))


@pytest.mark.parametrize("name", NAMED_RULES)
def test_a_record_with_only_the_fixed_fields(name):
    match = random_match(name)
    lines = [json.loads(line) for line in record_text(match.facts).splitlines()]
    lines[0]["rules"] = {
        "base": match.rules.base,
        **match.rules.differences(NAMED_RULES[match.rules.base]),
    }
    bare = [{key: line[key] for key in FIELDS & set(line)} for line in lines]
    assert referee(*bare).results == match.results


@pytest.mark.parametrize("name", [k for k, v in NAMED_RULES.items() if v.round_ends != "first-out"])
def test_any_round_can_stand_alone(name):
    match = random_match(name)
    second = [at for at, fact in enumerate(match.facts) if isinstance(fact, events.Dealt)][1]
    alone = parse_record(record_text([match.facts[0], *match.facts[second:]])).match
    assert alone.results == match.results[1:]


@pytest.mark.parametrize("take", ["best", "ask"])
def test_where_suits_do_not_count_a_gift_may_show_any_suit(take):
    match = referee(start(exchange_take=take), RANKED, give(1, 0, "AD KH"), give(0, 1, "KH QD"))
    assert match.view(1).hand == cards("QD QH QS KH KS")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([start(), start()], 'only one "match" line'),
        ([start(), play(1, "QH")], "no round"),
        ([start(), deal(seating=[0, 1, 1])], "seating"),
        ([start(), deal(dealer=0)], "player 1 must be dealt 6 cards"),
        ([start(), deal(["QD QD KD KC 2D", *HANDS[1:]])], "QD is dealt too many times"),
        ([start(), deal(["3D QC KD KC 2D", *HANDS[1:]])], "3D is not in the deck"),
        ([start(), deal(ranks=[1, 2, 0])], "player 0 must deal"),
        ([start(), deal(), play(0, "QD")], "player 1's turn"),
        ([start(), deal(), *passes(1)], "leader may not pass"),
        ([start(), deal(), play(1, "2S")], "does not hold 2S"),
        ([start(), deal(), play(1, "")], "at least one card"),
        ([start(), deal(), play(1, "QH") | {"as": ["KH"]}], "cannot stand for KH"),
        ([start(), deal(), play(1, "AD"), play(2, "AC"), *passes(0)], "player 1's turn"),
        ([start(), deal(), deal()], "not over"),
        ([start(), deal(), result([0, 1, 2], [2, 1, 0])], "not over"),
        ([start(), RANKED, play(1, "QH")], "has to give"),
        ([start(), RANKED, give(1, 0, "AD QH")], "their best cards"),
        ([start(equal="suit"), RANKED, give(1, 0, "AD KH")], "their best cards, KS AD"),
        ([start(), RANKED, give(1, 2, "AD KS")], '"to" must be player 0'),
        (
            [start(exchange_return="worst"), RANKED, give(1, 0, "AD KS"), give(0, 1, "QD KD")],
            "their worst cards",
        ),
        ([start(), *ROUND, result([0, 2, 1], [2, 0, 1])], r"order is \[2, 0, 1\]"),
        ([start(), *ROUND, result([2, 0, 1], [2, 1, 0])], r"points .* \[1, 0, 2\]"),
        ([start(), *ROUND, deal()], 'no "result" line'),
        ([start(), *ROUND, result([2, 0, 1], [1, 0, 2]), deal()], "match is over"),
        ([start(rounds=2), *ROUND, result([2, 0, 1], [1, 0, 2]), RANKED], "ranks must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_last_line_is_the_first_fault(lines, reason):
    with pytest.raises(IllegalRecord, match=reason) as fault:
        referee(*lines)
    assert fault.value.line == len(lines)
