"""Scores, endings, the exchange, and people who come and go."""

import pytest
from support.positions import make_moves, position

from president import IllegalMove, Match, Move, PresidentError, load_rules, make_bot, play_round
from president.cards import cards
from president.records import parse_record, record_text


def play(match, rounds):
    bots = [make_bot("random", seed) for seed in range(12)]
    while len(match.results) < rounds and not match.is_over:
        play_round(match, bots)
    return match


@pytest.mark.parametrize(
    ("points", "by_place"),
    [
        ("by-place", [4, 3, 2, 1, 0]),
        ([2, 1], [2, 1, 0, 0, 0]),
        ([], [0, 0, 0, 0, 0]),
        ("penalty", [0, 1, 1, 1, 2]),
    ],
)
def test_points_and_standings(points, by_place):
    match = play(Match(load_rules(points=points), 5, seed=1), 4)
    totals = [sum(by_place[r.order.index(player)] for r in match.results) for player in range(5)]
    assert list(match.points) == totals
    best_first = sorted(
        match.results[-1].order, key=totals.__getitem__, reverse=points != "penalty"
    )
    assert list(match.standings) == best_first


def test_a_match_ends_after_its_rounds():
    match = play(Match(load_rules(), 4, seed=1), 99)
    assert (len(match.results), match.view(0).phase) == (5, "over")
    with pytest.raises(IllegalMove, match="over"):
        match.deal()


@pytest.mark.parametrize("points", [[2, 1], "penalty"])
def test_a_match_ends_in_the_round_that_reaches_the_target(points):
    match = play(Match(load_rules("trou-du-cul", points=points, target=10), 4, seed=1), 99)
    before = [
        total - gain for total, gain in zip(match.points, match.results[-1].points, strict=True)
    ]
    assert max(before) < 10 <= max(match.points)


def test_an_open_match_ends_when_the_players_say_so():
    match = play(Match(load_rules("buco"), 4, seed=1), 7)
    assert not match.is_over
    match.end()
    assert parse_record(record_text(match.facts)).match.is_over


def test_people_join_leave_and_are_replaced():
    match = play(Match(load_rules("buco"), ["Ada", "Bruno", "Chloé"], seed=1), 1)
    match.join("Dai", "casual")
    assert match.ranks[-1] == 3
    match.leave(0)
    match.deal()
    hand = match.view(1).hand
    match.replace(1, "Eve")
    assert (match.view(1).hand, match.view(0).hand) == (hand, ())
    with pytest.raises(IllegalMove, match="not over"):
        match.join("Late")
    play(match, 3)
    assert sorted(match.results[-1].order) == [1, 2, 3]
    assert parse_record(record_text(match.facts)).match.events == match.events


@pytest.mark.parametrize("players", [0, 1, 2, 9, 13])
def test_a_number_of_players_that_does_not_fit_is_refused(players):
    with pytest.raises(PresidentError, match="player"):
        Match(load_rules(), players)


def exchanged(rules, hands, moves=""):
    count = hands.count("|") + 1
    match = position(rules, hands, moves, leader=None, ranks=range(count))
    assert match.view(None).phase == "play"
    return " | ".join(" ".join(map(str, match.view(player).hand)) for player in range(count))


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "after"),
    [
        # Three players swap only the first entry, and cards just received may go straight back.
        ("buco", "3D 4D | 5D 6D | 7D 2S X1", "give 3D X1", "4D 2S | 5D 6D | 3D 7D X1"),
        # Both sides give from the hand as dealt.
        ("trou-du-cul", "KD AD 2D | 5D 6D | 3D 4D 4S", "", "4D 4S 2D | 5D 6D | 3D KD AD"),
        ("president", "3D 4D | 5D 6D | KD KC KS", "give 3D 4D", "KC KS | 5D 6D | 3D 4D KD"),
        ("culo", "4D 5D | 6D 7D | 3D 3S AS", "", "3D AS | 6D 7D | 4D 5D 3S"),
        (
            "president exchange=[1] exchange_take=ask",
            "3D 4D | 5D 6D | 7D 7H AS",
            "ask K, ask 7, give 3D",
            "4D 7H | 5D 6D | 3D 7D AS",
        ),
    ],
)
def test_the_exchange(rules, hands, moves, after):
    assert exchanged(rules, hands, moves) == after


@pytest.mark.parametrize(
    ("player", "move", "code"),
    [
        (0, Move.give("3D"), "wrong-count"),
        (0, Move.give("3D 3D"), "not-held"),
        (0, Move.play("3D"), "wrong-decision"),
        (1, Move.give("5D 6D"), "not-your-turn"),
        (7, Move.give("5D 6D"), "not-seated"),
    ],
)
def test_a_wrong_gift_is_refused(player, move, code):
    match = position("president", "3D 4D | 5D 6D | KD KC KS", leader=None, ranks=[0, 1, 2])
    with pytest.raises(IllegalMove) as refusal:
        match.move(player, move)
    assert refusal.value.code == code


def test_the_first_lead_must_include_its_card():
    match = position("buco", "4D 5D | 3D 3C 6D | 7D", leader=None)
    with pytest.raises(IllegalMove, match="must include 3D"):
        make_moves(match, "3C")
    assert [move.cards for move in match.view(1).plays] == [cards("3D"), cards("3D 3C")]
