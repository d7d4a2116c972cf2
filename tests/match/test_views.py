"""What each player is told, and what they are not."""

import json
from collections import Counter
from random import Random

import pytest
from support.positions import make_moves, position, random_steps

from president import Match, Move, events, load_rules
from president.cards import cards

HANDS = "3D 4D 5D | 6C 7C 8C | 9H KH AH"


def test_only_the_two_concerned_see_the_exchange():
    match = position("president", HANDS, "give 3D 4D", leader=None, ranks=[0, 1, 2])
    for viewer, is_told in [(0, True), (1, False), (2, True), (None, False)]:
        text = json.dumps(match.view(viewer).to_json())
        assert ('"AH"' in text, '"3D"' in text) == (is_told, is_told)


def test_only_the_two_concerned_hear_the_asking():
    match = position("president exchange_take=ask", HANDS, "ask 2", leader=None, ranks=[0, 1, 2])
    heard = [any(isinstance(e, events.Asked) for e in match.view(p).events) for p in range(3)]
    assert heard == [True, False, True]


def test_a_card_handed_on_is_unseen_by_the_rest():
    match = position("president seven_pass=true", "7D 4D 5D | 6C | 9H", "7D, give 4D")
    assert ['"4D"' in json.dumps(match.view(p).to_json()) for p in range(3)] == [True, True, False]


def test_a_possible_claim_changes_nobody_elses_view():
    rules = "asshole complete_out_of_turn=true"
    can = position(rules, "6D 3D | 4D | 6C 6H 6S | 5D 5C 5H", "6D")
    cannot = position(rules, "6D 3D | 4D | 6C 5C 6S | 5D 6H 5H", "6D")
    assert (can.actor, cannot.actor) == (2, 1)
    assert all(can.view(viewer) == cannot.view(viewer) for viewer in (0, 1, None))


@pytest.mark.parametrize(("leftover", "shown"), [("shown", 2), ("hidden", 0)])
def test_cards_set_aside_are_seen_only_face_up(leftover, shown):
    match = Match(load_rules(leftover=leftover), 5, seed=1)
    match.deal()
    view = match.view(0)
    assert (len(view.events[0].aside), len(view.unseen)) == (shown, 42 - shown)


def test_a_view_stays_as_it_was_taken():
    match = position("president", HANDS)
    view = match.view(0)
    make_moves(match, "3D, 6C")
    assert (view.hand, view.table, view.turn) == (cards("3D 4D 5D"), None, 0)


def test_imagined_hands_keep_what_the_exchange_told():
    match = Match(load_rules(), 4, seed=5, ranks=[0, 1, 2, 3])
    tribute = match.deal()[1].cards
    gift = match.view(0).hand[:2]
    match.move(0, Move("give", gift))
    for seed in range(30):
        hand = match.view(0).imagine(seed).hands[3]
        assert set(gift) <= set(hand)
        assert max(hand) // 4 <= min(tribute) // 4


@pytest.mark.parametrize("seed", range(60))
def test_the_true_hands_are_never_ruled_out(seed):
    rng = Random(seed)
    rules = load_rules(
        "presidenten",
        card_order="7QA",
        first_lead="7D",
        jokers=rng.randrange(2),
        exchange=[rng.randint(1, 2)],
        exchange_take=rng.choice(["best", "ask"]),
        exchange_return=rng.choice(["choice", "worst"]),
        trump_cards=rng.choice([[], ["7H"], ["Q"]]),
        seven_pass=rng.random() < 0.5,
        queen_bomber=rng.random() < 0.5,
    )
    match = Match(rules, 3, seed=seed, ranks=[0, 1, 2])
    for _ in random_steps(match, rng, 1):
        truth = tuple(match.view(player).hand for player in match.seating)
        for view in map(match.view, match.seating):
            assert any(view.imagine(n).hands == truth for n in range(3000)), (view, truth)


def test_imagined_hands_are_evenly_shuffled():
    view = position("president", "3D | 4D 5D | 6D 7D").view(0)
    seen = Counter(view.imagine(seed).hands[1] for seed in range(1200))
    assert len(seen) == 6
    assert all(150 < count < 250 for count in seen.values())
