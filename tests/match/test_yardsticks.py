"""`random` and `lowest` do what their definitions say: other bots are measured against them."""

from collections import Counter

import pytest
from support.positions import NAMED_RULES, move_from, position, rules_and_players

from president import PASS, Match, Move, load_rules, make_bot, play_round
from president.bots.builtin import make_policy
from president.bots.policy import Series
from president.engine.chance import nth_seed
from president.engine.rulebook import rulebook_for


def choice(bot, match):
    return make_bot(bot).choose(match.view(match.actor))


@pytest.mark.parametrize(
    ("rules", "trick", "hand", "expected"),
    [
        ("president", "", "4C 4S 5D 5C 5H", "4C 4S"),
        ("daifugo", "", "4D 5D 6D X1", "4D"),
        ("daifugo", "", "X1 X2", "X1"),
        ("president wild_ranks=[4]", "", "5D 5C 9D", "5D 5C"),
        ("president", "7D 7C", "6D 6C 9D 9H 9S KD KC", "9D 9H"),
        ("president", "7D", "7S 8D", "7S"),
        ("president", "KD", "2S", "2S"),
        ("president", "KD", "4S", "pass"),
        ("buco", "7C", "7D 7H 7S", "7H"),
        ("buco", "7C 7D", "2D 2C", "2D"),
        ("buco", "7C 7D", "X1 4D", "X1"),
        ("culo direction=clockwise", "4C", "3D AS", "AS"),
        ("president quad_bomb=true", "9C", "4D 4C 4H 4S AD", "AD"),
        ("president quad_bomb=true", "9C", "4D 4C 4H 4S", "4D 4C 4H 4S"),
        ("daifugo", "7C 7D", "9D X1 TD TC", "9D X1"),
        ("daifugo", "7C 7D", "9D 9S X1", "9D 9S"),
        ("daifugo", "9D 9C 9H 9S", "4D 4C 4H 4S 6D 6C 6H 6S", "6D 6C 6H 6S"),
        ("daifugo", "3D 4D 5D", "7S 8S 9S TS", "7S 8S 9S"),
        ("presidenten", "7C", "9D 9S", "9D"),
    ],
)
def test_what_lowest_plays(rules, trick, hand, expected):
    match = position(rules, f"{trick} AH | {hand} | AC", trick, leader=0 if trick else 1)
    assert choice("lowest", match) == move_from(expected)


@pytest.mark.parametrize(
    ("rules", "hand", "moves", "expected"),
    [
        ("president seven_pass=true", "7D 7C 4S 4D 3H KD", "7D 7C", "give 3H 4D"),
        ("president ten_discard=true", "TD 4S 4D KD", "TD", "discard 4D"),
        ("president queen_bomber=true", "QD 5S KD", "QD", "name 5"),
    ],
)
def test_what_lowest_chooses_after_a_play(rules, hand, moves, expected):
    assert choice("lowest", position(rules, f"{hand} | AH | AC", moves)) == move_from(expected)


def test_lowest_asks_from_the_strongest_rank_down_and_returns_its_worst():
    hands = "3D 4D 9D | 5D 6D | 7D KH AS"
    match = position("president exchange_take=ask", hands, leader=None, ranks=[0, 1, 2])
    made = []
    while match.view(0).phase == "exchange":
        made.append(choice("lowest", match))
        match.move(0, made[-1])
    assert ", ".join(map(str, made)) == "ask 2, ask A, ask A, ask K, give 3D 4D"


def test_lowest_never_plays_out_of_turn():
    match = position("asshole complete_out_of_turn=true", "6D 3D | 4D | 6C 6H 6S", "6D")
    assert (match.actor, choice("lowest", match)) == (2, PASS)


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        (position("buco", "7C 3D | 7D 7H 7S 9D 9C X1 | 4D", "7C"), "7H, 9D, X1, pass"),
        (position("daifugo", "5D 5C X1 | 4D | 6D"), "5D, 5D 5C, 5D X1, 5D 5C X1, X1"),
        (
            position("president seven_pass=true", "7D 7C 3D 3C 9S | 4D | 6D", "7D 7C"),
            "give 3D 3C, give 3D 9S, give 3C 9S",
        ),
    ],
)
def test_random_chooses_evenly_among_shapes_in_their_lowest_suits(match, expected):
    moves = [move_from(written) for written in expected.split(", ")]
    bot, view = make_bot("random", 1), match.view(match.actor)
    chosen = Counter(bot.choose(view) for _ in range(300 * len(moves)))
    assert set(chosen) == set(moves)
    assert all(240 < count < 360 for count in chosen.values())


@pytest.mark.parametrize("case", [*NAMED_RULES, *range(300, 330)])
def test_random_takes_the_lowest_legal_suits(case):
    match, bot = Match(*rules_and_players(case), seed=1), make_bot("random")
    match.deal()
    key = match.rules.sort_key
    while match.in_round:
        view = match.view(match.actor)
        move = bot.choose(view)
        if move.kind == "play" and move.shape.kind == "set" and not move.shape.wilds:
            held = [card for card in view.hand if card.rank == move.shape.rank]
            for card in move.cards:
                held.remove(card)
            for at, card in enumerate(move.cards):
                for lower in (each for each in held if key(each) < key(card)):
                    swapped = Move("play", (*move.cards[:at], lower, *move.cards[at + 1 :]))
                    assert view.objection(swapped), (move, swapped)
        match.move(view.player, move)


@pytest.mark.parametrize("case", [*NAMED_RULES, *range(330, 360)])
def test_the_yardsticks_play_alike_inside_the_engine_and_through_views(case):
    rules, players = rules_and_players(case)
    rules, names = load_rules(rules, rounds=2), (["random", "lowest"] * 6)[:players]
    series = Series(rulebook_for(rules.at_table(players)), [*map(make_policy, names)])
    series.play(9, range(players), 0, 1)
    match = Match(rules, players, seed=nth_seed(9, 0))
    bots = [make_bot(name, nth_seed(player, 0)) for player, name in enumerate(names)]
    while not match.is_over:
        play_round(match, bots)
    places = [sum(r.order.index(player) + 1 for r in match.results) for player in range(players)]
    assert (series.place_sums[:players], series.decisions) == (places, match.decisions)
