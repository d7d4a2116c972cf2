"""Where there are many kinds of play, or points, the bots make the moves that a player would."""

from random import Random

import pytest

from president import PASS, Match, Move, load_rules, make_bot
from president.cards import cards

LEVELS = ["casual", "strong", "master"]


def view_after(rules, hand, *, players=4, others=9, moves=()):
    """The view of the player after the `moves`, who holds `hand`. Each play is its maker's own."""
    rules = load_rules(rules, direction="clockwise") if isinstance(rules, str) else rules
    spare = Random(1).sample(rules.deck, len(rules.deck))
    for card in [*cards(hand), *(card for move in moves for card in move.cards)]:
        spare.remove(card)
    hands = [[*spare[seat::players][:others]] for seat in range(players)]
    for seat, move in enumerate(moves):
        hands[seat] += move.cards
    hands[len(moves)] = cards(hand)
    match = Match.from_hands(rules, hands)
    for seat, move in enumerate(moves):
        match.move(seat, move)
    return match.view(len(moves))


def choice(name, view):
    return make_bot(name, 1, effort=0.03).choose(view)


@pytest.mark.parametrize(
    ("rules", "hand", "table", "answer"),
    [
        ("big-two", "4D 5C 6H 7S 8D JD KC 2S", "3S", "JD"),
        ("tien-len", "4D 5C 6H 7S 9D 9C JD 2H", "3S", "JD"),
        ("gang", "3G 3Y 3R 5G 5Y 8R 9G 9Y", "2G", "8R"),
    ],
)
def test_casual_answers_with_a_card_that_is_in_none_of_its_plays(rules, hand, table, answer):
    view = view_after(rules, hand, moves=[Move.play(table)])
    assert choice("casual", view) == Move.play(answer)


def test_casual_sees_that_two_runs_use_up_a_hand_which_the_longest_run_would_not():
    view = view_after("tien-len", "3D 4D 5C 6H 6S 7D 7H 8C 9S")
    assert "".join(card.rank for card in choice("casual", view).cards) in ("34567", "6789")


@pytest.mark.parametrize("name", LEVELS)
def test_a_bot_leaves_a_partners_play_alone_unless_it_goes_out(name):
    rules = load_rules(variants=["teams"], direction="clockwise")
    partners = {"players": 6, "others": 7, "moves": [Move.play("9D"), PASS]}
    assert choice(name, view_after(rules, "4S TC KD", **partners)) == PASS
    assert choice(name, view_after(rules, "KD", **partners)) == Move.play("KD")
    opponents = {**partners, "moves": [Move.play("9D")]}
    assert choice("casual", view_after(rules, "4S TC KD", **opponents)) != PASS


def test_casual_spends_more_on_a_trick_that_holds_points():
    hand = "3D 4C 6S 7H 9C 9D JD JC 2D 2C"
    for_points = choice("casual", view_after("zheng-fen", hand, moves=[Move.play("KD KC")]))
    assert for_points == Move.play("2D 2C")


def test_casual_unloads_cards_when_a_rival_is_about_to_end_the_round():
    view = view_after("big-two", "3D 5C 6D 7H 8S 9C JD KC", others=1)
    assert len(choice("casual", view).cards) == 5


def test_casual_takes_the_better_card_from_the_pool_and_lays_one_that_it_can_spare():
    hands = ["3D 4C 5H 6S 9D JC JD", "7D 7C QH", "4D 8C KD", "5D 8D X1"]
    match = Match.from_hands(load_rules("zheng-shangyou"), hands, leader=None, ranks=range(4))
    made = []
    while match.view(None).phase == "exchange":
        move = choice("casual", match.view(player := match.actor))
        made += [move] * (player == 0)
        match.move(player, move)
    assert made == [Move.take("X1"), Move.lay("9D")]
