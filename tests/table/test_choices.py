"""What a client is told it can do agrees with the engine's full list."""

from random import Random

import pytest

from president import Match, Move, load_rules
from president.cards import cards
from president.rules import rule_sets
from president.table.choices import choices
from president.table.selections import judge

MIXES = {
    **{name: load_rules(name) for name in rule_sets()},
    "wild ranks": load_rules("daifugo", wild_ranks=["4"], suit_lock="partial"),
    "any sequence": load_rules("buco", sequences="any", bigger_sets="rank", hand_size=9),
    "two decks": load_rules("daifugo", decks=2, hand_size=10),
    "claims": load_rules(variants=["ta-gueule"]),
}


@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_exactly_the_cards_of_some_legal_play_are_playable(rules):
    match, rng = Match(rules, min(5, rules.player_counts[-1]), seed=1), Random(1)
    for _ in range(2):
        match.deal()
        while (player := match.actor) is not None:
            view = match.view(player)
            told = choices(view)
            if view.decision in ("lead", "answer", "claim"):
                every = {str(card) for play in view.every_play() for card in play.cards}
                assert set(told["playable"]) == every
                for card, selection in told["playable"].items():
                    assert card in selection
                    assert view.objection(Move.play(selection)) is None
            assert told["can_pass"] == (view.can_pass and view.decision != "claim")
            match.move(player, rng.choice(view.moves))


def test_a_play_that_would_offend_says_so():
    view = Match.from_hands(load_rules(), ["2S", "3D 4D", "5D 6D"]).view(0)
    assert [move.get("offends") for move in choices(view)["moves"]] == [True]
    assert judge(view, cards("2S"))[0][0]["offends"]


def test_a_wild_with_a_choice_has_several_readings():
    view = Match.from_hands(load_rules("daifugo"), ["5H 6H X1 KD", "3D 4D", "9D 6D"]).view(0)
    moves, refusal, *_ = judge(view, cards("5H 6H X1"))
    assert (sorted(move["as"] for move in moves), refusal) == ([["4H"], ["7H"]], None)
