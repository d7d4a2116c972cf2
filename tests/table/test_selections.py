"""A selection is told the truth about itself, and a banned finish is seen coming."""

from random import Random

import pytest

from president import Match, Move, load_rules
from president.cards import cards, names
from president.table.choices import choices
from president.table.selections import judge


def facing(rules, table, hand):
    """The view of a player who holds `hand`, once `table` has been led."""
    match = Match.from_hands(load_rules(rules), [f"{table} AC", hand, "AD AH"])
    match.move(0, Move.play(table))
    return match.view(1)


def leading(rules, hand):
    return Match.from_hands(load_rules(rules), [hand, "9D 9H", "TD TH"]).view(0)


@pytest.mark.parametrize(
    ("rules", "table", "hand", "tapped", "reason"),
    [
        ("daifugo", "7D 7C", "4D 4C KS", "4D", "too-low"),
        ("president", "7D 7C", "4D 4C KS", "4D", "too-low-or-equal"),
        ("daifugo", "7D 7C", "4D 4C KS", "KS", "wrong-size"),
        ("daifugo", "7D 7C", "4D X1 KS", "4D", "too-low"),
        ("daifugo", "9D TD JD", "4H 5H 6H KS", "5H", "sequence-overlaps"),
        ("daifugo", "9D TD JD", "4H 5H 6H KS", "KS", "needs-sequence"),
        ("buco", "7H 7S", "7D 7C KS", "7D", "suit-too-low"),
    ],
)
def test_a_card_that_cannot_be_played_gets_the_reason_that_counts(
    rules, table, hand, tapped, reason
):
    verdict = judge(facing(rules, table, hand), cards(tapped))
    assert (verdict.refusal.code, verdict.grows_into) == (reason, ())


def test_half_a_sequence_grows_into_the_whole_and_spares_the_joker():
    view = leading("daifugo", "4H 5H 6H 7H X1 KS")
    assert names(judge(view, cards("4H 5H")).grows_into) == ["4H", "5H", "6H"]
    assert judge(view, cards("4H KS")).grows_into == ()


def test_whatever_is_part_of_a_legal_play_grows_into_one():
    match, rng = Match(load_rules("daifugo"), 5, seed=2), Random(2)
    match.deal()
    grown = 0
    while (player := match.actor) is not None:
        view = match.view(player)
        for play in (play for play in view.plays if len(play.cards) > 1):
            verdict = judge(view, part := play.cards[1:])
            if not verdict.moves:
                assert set(part) < set(verdict.grows_into)
                assert view.readings(verdict.grows_into)
                grown += 1
        match.move(player, rng.choice(view.moves))
    assert grown > 5


@pytest.mark.parametrize(
    ("rules", "hand", "play", "strands"),
    [
        ("president", "5D 2S", "5D", True),
        ("president", "5D 2S", "2S", False),
        ("president", "5D 6D 2S", "5D", False),
        ("president", "2H 2S", "2H", False),  # It is too late to warn.
        ("buco", "5D 2S", "5D", False),
        ("daifugo", "5D 8S X1", "5D", True),
        ("daifugo", "5D 5C 5H 5S 2S", "5D 5C 5H 5S", False),  # After it, the 3 is the top rank.
        ("daifugo", "5D 5C 5H 5S 3D", "5D 5C 5H 5S", True),
        ({"base": "president", "ten_discard": True}, "TS 2S", "TS", False),
    ],
)
def test_the_play_that_leaves_only_banned_cards_says_so(rules, hand, play, strands):
    (move,) = judge(leading(rules, hand), cards(play)).moves
    assert move.get("strands", False) == strands


def test_banned_cards_are_marked_as_the_hand_runs_low():
    assert choices(leading("daifugo", "3S 4D 8C 2H X1"))["banned"] == ["3S", "8C", "2H", "X1"]
    assert choices(leading("daifugo", "3D 4D 5D 6D 7D 8C 2H"))["banned"] == []


def test_a_first_lead_names_the_card_that_it_must_include():
    match = Match(load_rules("buco"), 4, seed=1)
    match.deal()
    assert choices(match.view(match.turn))["must_include"] == "3D"
    assert choices(leading("president", "3D 4D"))["must_include"] is None
