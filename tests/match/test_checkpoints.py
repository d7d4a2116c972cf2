import json
from dataclasses import replace

import pytest

from president import IllegalMove, Match, Move, PresidentError, load_rules, make_bot, play_round
from president.match.checkpoint import Checkpoint
from president.rules import rule_sets, usual_players

BOTS = [make_bot("lowest")] * 6


@pytest.mark.parametrize("name", rule_sets())
def test_a_resumed_match_goes_on_as_the_whole_one_does(name):
    rules = load_rules(name, rounds=3)
    whole = Match(rules, usual_players(rules), seed=4)
    play_round(whole, BOTS)
    play_round(whole, BOTS)
    stored = json.dumps(vars(whole.checkpoint()))
    resumed, before = (
        Match.resume(rules, Checkpoint(**json.loads(stored)), seed=4),
        len(whole.events),
    )
    assert resumed.view(0).last_result == whole.results[-1]
    assert (resumed.standings, resumed.results) == (whole.standings, [])
    for match in (whole, resumed):
        play_round(match, BOTS)
    assert resumed.events[1:] == whole.events[before:]
    assert resumed.checkpoint() == whole.checkpoint()
    assert Match.resume(rules, resumed.checkpoint()).is_over


def test_there_is_no_checkpoint_in_mid_round():
    match = Match(load_rules(), 3, seed=1)
    match.deal()
    with pytest.raises(IllegalMove, match="not over"):
        match.checkpoint()


@pytest.mark.parametrize(
    "damage", [{"points": [0]}, {"seating": [0, 1, 7]}, {"ranks": [0, 0, 1]}, {"rounds": 2}]
)
def test_a_damaged_checkpoint_is_refused(damage):
    rules = load_rules()
    with pytest.raises(PresidentError, match="checkpoint"):
        Match.resume(rules, replace(Match(rules, 3).checkpoint(), **damage))


def test_a_result_belongs_to_whoever_held_the_hand_when_it_went_out():
    match = Match.from_hands(load_rules("buco"), ["3D", "4D", "5D 6D"])
    match.move(0, Move.play("3D"))
    match.replace(0, "Late")
    match.replace(0, "Later")
    match.replace(1, "Otto", "casual")
    play_round(match, BOTS)
    assert match.holders == [(("Player 0", None), ("Otto", "casual"), ("Player 2", None))]


@pytest.mark.parametrize(
    ("scoring", "points", "expected"),
    [
        ("by-place", [8, 8, 8, 6], ((2, 0, 1), (1, 3, 4))),
        ("by-place", [9, 8, 8, 6], None),
        ("penalty", [3, 3, 8, 6], ((0, 1), (3, 4))),
    ],
)
def test_the_last_round_breaks_a_tie_at_the_top(scoring, points, expected):
    rules, order = load_rules(points=scoring), [2, 3, 0, 1]
    fresh = Match(rules, 4)
    ended = replace(fresh.checkpoint(), points=points, rounds=5, last_order=order)
    assert fresh.tie_break is None
    assert Match.resume(rules, ended).tie_break == expected


def test_ceremony_is_due_to_the_president_alone_and_only_under_that_rule():
    for name, due in (("trou-du-cul", [False, True, False]), ("president", [False] * 3)):
        match = Match(load_rules(name), 3, ranks=[1, 0, 2])
        assert [match.view(player).is_formal for player in range(3)] == due
        assert not match.is_formal(None)
