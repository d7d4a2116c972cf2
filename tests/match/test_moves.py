import copy
import pickle

import pytest

from president import PASS, Match, Move, load_rules

WILD_RUN = "5H 6H X1"


@pytest.fixture
def view():
    return Match.from_hands(load_rules("daifugo"), [f"{WILD_RUN} KD", "3D", "4D"]).view(0)


def test_plays_whose_wilds_stand_for_other_cards_differ():
    low, high = Move.play(WILD_RUN, "4H"), Move.play(WILD_RUN, "7H")
    assert low != high
    assert len({low, high, Move.play("X1 6H 5H", "7H")}) == 2
    assert Move.play("5H X1 X2", "6H 7H") == Move.play("5H X1 X2", "7H 6H")


def test_a_play_that_leaves_its_wilds_to_the_rules_is_found(view):
    assert Move.play(WILD_RUN) == Move.play(WILD_RUN, "7H")
    assert Move.play(WILD_RUN) in view.moves
    assert Move.play(WILD_RUN) in set(view.moves)


def test_each_reading_is_found_in_its_own_place(view):
    for wild, top in (("4H", "6"), ("7H", "7")):
        move = Move.play(WILD_RUN, wild)
        assert view.moves[view.moves.index(move)].shape.rank == top
        assert view.moves.count(move) == 1


def test_a_wild_may_take_any_suit_that_the_rules_allow():
    view = Match.from_hands(load_rules(jokers=1, joker="wild"), ["7H X1 3D", "3C", "4D"]).view(0)
    assert all(Move.play("7H X1", wild) in view.moves for wild in ("7D", "7C", "7S"))


@pytest.mark.parametrize(("cards", "wild"), [(WILD_RUN, "KS"), (WILD_RUN, "7S"), ("KD", "3S")])
def test_an_illegal_reading_is_not_listed(view, cards, wild):
    move = Move.play(cards, wild)
    assert view.objection(move)
    for listed in (view.moves, view.plays, pickle.loads(pickle.dumps(view)).moves):
        assert move not in listed
    with pytest.raises(ValueError, match="not in"):
        view.moves.index(move)


def test_listed_moves_are_still_a_tuple(view):
    assert view.moves == tuple(view.moves) == copy.deepcopy(view.moves)
    assert PASS not in view.moves
    assert "5H" not in view.moves
