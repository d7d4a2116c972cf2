"""The cases that players argue about, one by one."""

import pytest
from support.positions import facing, make_moves, position

from president import IllegalMove, Move, events
from president.cards import cards

LEGAL = None
# Rules, the trick so far, the play, and the refusal that it gets.
VERDICTS = [
    ("buco", "3D", "3C", LEGAL),
    ("buco", "3D 3H", "3C 3S", LEGAL),
    ("buco", "3D 3S", "3C 3H", "suit-too-low"),
    ("buco", "AS AH", "2D", LEGAL),
    ("buco", "2S 2H", "2C", "wrong-size"),
    ("buco", "9D 9C 9H", "2S", "wrong-size-or-twos"),
    ("buco", "KD KC KH KS", "X1", LEGAL),
    ("buco", "", "X1 X2", "trump-alone"),
    ("trou-du-cul", "QD QS", "QC QH", "too-low"),
    ("trou-du-cul", "5D 5S", "X1", "wrong-size"),
    ("trou-du-cul", "", "5D X1", "joker-not-wild"),
    ("trou-du-cul joker=wild pure_beats_wild=true", "8D X1", "8C 8H", LEGAL),
    ("trou-du-cul joker=wild", "8D X1", "8C 8H", "too-low"),
    ("president", "7D", "7S", LEGAL),
    ("president", "7D", "6S", "too-low-or-equal"),
    ("president", "7D 7C", "2S", "wrong-size"),
    ("president", "", "7D 8D", "not-a-set"),
    ("president match_top=false", "2D", "2S", "top-on-top"),
    ("president quad_bomb=true", "9D 9C 9H 9S", "8D 8C 8H 8S", "bomb-on-table"),
    ("president rank_lock=true", "8D, 9C", "JS", "rank-locked"),
    ("president wild_ranks=[2,3]", "", "2D 3D", "not-a-set"),
    ("president equal=or-nothing", "9D, 9C", "KS", LEGAL),  # Someone has passed since.
    ("presidenten", "7D 7C", "9S", "too-few"),
    ("daifugo", "9D 9C 9H 9S", "KD KC KH KS", "too-high"),
    ("daifugo", "9D 9C 9H 9S", "5D 5C 5H X1", LEGAL),
    ("daifugo", "X1", "3S", LEGAL),
    ("daifugo", "X1 X2", "3S 3H", "too-low"),
    ("daifugo", "4H 5H 6H", "7S 8S 9S", LEGAL),
    ("daifugo", "4H 5H 6H", "6S 7S 8S", "sequence-overlaps"),
    ("daifugo sequence_beats=higher", "4H 5H 6H", "6S 7S 8S", LEGAL),
    ("daifugo sequence_beats=higher", "4H 5H 6H", "4S 5S 6S", "sequence-too-weak"),
    ("daifugo", "4H 5H 6H", "9D 9C 9S", "needs-sequence"),
    ("daifugo", "4D 4C 4H", "9S TS JS", "needs-set"),
    ("daifugo", "", "QS KS AS 2S", LEGAL),
    ("daifugo", "", "AS 2S 3S", "not-a-combination"),
    ("daifugo", "4H 4S, 6H 6S", "9H X1", LEGAL),
    ("daifugo", "4H 4S, 6H 6S", "9H 9D", "suit-locked"),
    ("daifugo suit_lock=partial", "4H 4S, 6H 6D", "9C 9S", "suit-partly-locked"),
    ("asshole", "KD KC KH", "2S", LEGAL),
    ("asshole transparent=4", "QD, 4S", "9H", "too-low-or-equal"),
]


def refusal(match, move):
    objection = match.view(match.turn).objection(Move.play(move))
    return objection and objection.code


@pytest.mark.parametrize(("rules", "trick", "play", "code"), VERDICTS)
def test_verdict(rules, trick, play, code):
    assert refusal(facing(rules, trick, play), play) == code


def test_a_refusal_says_which_rule_forbids_the_play():
    match = facing("buco", "9D 9C 9H", "2S")
    with pytest.raises(IllegalMove, match="a triple takes three cards, or two 2s"):
        make_moves(match, "2S")


@pytest.mark.parametrize(
    ("rules", "trick", "play", "reason"),
    [
        ("buco", "KD KC KH KS", "X1", "trump"),
        ("daifugo", "X1", "3S", "spade-three"),
        ("daifugo", "", "8D 8C 8H 8S", "rank"),
        ("daifugo clear_pairs=[9]", "5D 5C", "9D 9H", "pair"),
        ("asshole", "KD KC KH", "2S", "trump"),
    ],
)
def test_its_player_leads_at_once(rules, trick, play, reason):
    match = facing(rules, trick, play)
    player = match.turn
    assert match.move(player, Move.play(play))[-1] == events.Cleared(player, reason)
    assert match.view(player).decision == "lead"


def test_a_two_on_a_pair_leaves_one_card_on_the_table():
    match = position("buco", "AS AH 3D | 2D 4D | 2C 2H 5D", "AS AH, 2D")
    assert (refusal(match, "2C"), refusal(match, "2C 2H")) == (LEGAL, "wrong-size")


def test_an_equal_rank_skips_the_next_player():
    match = position("president", "7D 3D | 7S 4D | 9D | TD", "7D, 7S")
    assert (match.turn, match.view(None).skipped) == (3, (2,))


def test_with_two_players_left_an_equal_rank_ends_the_trick():
    match = position("president", "5D | 7D 3D | 7S 4D", "5D, 7D, 7S")
    assert match.view(2).decision == "lead"


def test_going_out_on_a_two_finishes_last():
    match = position("president", "KD 3D | 2S | 4D", "KD, 2S, pass, pass, 4D")
    assert match.results[0].order == (2, 0, 1)


def test_a_second_four_restores_the_order():
    match = position("daifugo", "9D 9C 9H 9S 3D | 5D 5C 5H X1 4D | 6D", "9D 9C 9H 9S")
    assert match.view(None).is_reversed
    make_moves(match, "5D 5C 5H X1")
    assert not match.view(None).is_reversed


REVOLT = "8D 8C 8H 8S"


def test_four_eights_are_a_revolution_and_a_clear():
    view = position("daifugo", f"{REVOLT} 3D | 4D | 5D", REVOLT).view(0)
    assert (view.decision, view.is_reversed) == ("lead", True)


def test_the_joker_stays_highest_in_a_revolution():
    match = position("daifugo", f"{REVOLT} 3D 4C | X1 4D | 5D", f"{REVOLT}, 3D")
    assert refusal(match, "X1") == LEGAL


def test_an_eight_inside_a_sequence_does_not_clear():
    match = position("daifugo", "4H 5H 6H 3D | 7S 8S 9S 4D | 5D", "4H 5H 6H, 7S 8S 9S")
    assert match.view(2).decision == "answer"


def test_under_a_lock_the_joker_is_the_missing_suit():
    match = facing("daifugo", "4H 4S, 6H 6S", "9H X1")
    assert match.move(match.turn, Move.play("9H X1"))[0].stands_for == cards("9S")


def test_in_a_revolution_going_out_on_a_three_offends():
    match = position("daifugo", f"{REVOLT} 4D 9C | 3C | 5D", f"{REVOLT}, 4D, 3C, pass, pass, 5D")
    assert match.results[0].order == (2, 0, 1)


def test_an_offence_topples_nobody():
    hands, moves = "KD 4D | 2S | 5D 6C | 7D 9C | TD JC", "KD, 2S, pass, pass, pass, pass"
    match = position("daifugo", hands, moves, ranks=[2, 0, 1, 3, 4])
    make_moves(match, "5D, pass, pass, pass, 6C, 9C, JC, pass, pass, TD, pass, pass, 4D")
    assert match.results[0].order == (2, 4, 0, 3, 1)


def test_the_president_falls_below_everyone_but_offenders():
    match = position("daifugo", "KD 4D | 2S | 5D | 7D 9C", ranks=[3, 0, 1, 2])
    make_moves(match, "KD, 2S, pass, pass, pass, 5D")
    assert match.results[0].order == (2, 0, 3, 1)


def test_a_jack_in_a_revolution_gives_the_normal_order_until_the_trick_ends():
    hands = f"{REVOLT} QD 3D | JS 4D | KH 5D"
    match = position("daifugo jack_back=true", hands, f"{REVOLT}, QD, JS, KH")
    assert not match.view(None).is_reversed
    make_moves(match, "pass, pass")
    assert match.view(None).is_reversed


def test_handing_on_a_last_two_is_no_offence():
    match = position("daifugo seven_pass=true", "5D 3D | 7S 2H | 4D", "5D, 7S, give 2H")
    assert match.view(2).hand == cards("4D 2H")
    assert match.view(None).finished == (events.Finished(1, "out", 1),)


def test_a_wild_ten_discards_nothing():
    match = position("daifugo ten_discard=true", "9D 9C 3D | TH X1 4D 5D | 6D", "9D 9C, TH X1")
    assert (match.view(1).decision, match.view(1).owed) == ("discard", 1)


def test_two_fives_skip_both_other_players():
    match = position("daifugo skip_ranks=[5]", "4D 4C 3D | 5H 5S 6D | 7D", "4D 4C, 5H 5S")
    assert match.events[-3:] == [events.Skipped(2), events.Skipped(0), events.Cleared(1, "passes")]


def test_two_nines_turn_the_direction_once():
    match = position("daifugo reverse_ranks=[9]", "6D 6C 3D | 9H 9S 4D | 5D | 7D", "6D 6C, 9H 9S")
    assert match.turn == 0


def test_the_fourth_seven_clears_and_skips_nobody():
    hands = "7D 7S 3D | 7C 4D | 5D | 7H 6D | 9D"
    match = position("asshole", hands, "7D, 7C, 7H, 7S, 3D")
    assert events.Cleared(0, "four") in match.events
    assert (match.turn, match.view(None).skipped) == (1, ())


def test_completing_a_four_out_of_turn_with_the_last_cards():
    match = position("asshole complete_out_of_turn=true", "6D 3D | 4D | 6C 6H 6S | 5D", "6D")
    assert (match.turn, match.actor) == (1, 2)
    match.move(2, Move.play("6C 6H 6S"))
    assert match.events[-2:] == [events.Finished(2, "out", 1), events.Cleared(3, "four")]


def test_of_two_claims_the_nearer_is_asked_first():
    rules, hands = "asshole complete_out_of_turn=true decks=2", "6D 6D 3D | 4D | 6C 6C | 6H 6H"
    match = position(rules, hands, "6D 6D")
    assert match.actor == 2
    assert match.move(2, Move("pass")) == []
    assert match.actor == 3


def test_or_nothing_demands_a_match_until_someone_passes():
    match = position("president equal=or-nothing", "9D 3D | 9C 4D | KS 9H | KD 5D", "9D, 9C")
    assert (refusal(match, "KS"), refusal(match, "9H")) == ("must-match", LEGAL)
    make_moves(match, "pass")
    assert refusal(match, "KD") == LEGAL


def test_the_last_player_leads_when_the_winner_is_out():
    moves = "9D, AS, pass, pass, pass"
    match = position("arschloch", "9D 7D | AS | 8D | TD", moves, ranks=[0, 1, 2, 3])
    assert match.view(3).decision == "lead"


def test_under_the_tournament_rules_a_lone_joker_ends_a_lock():
    match = position("uecda", "3C 4D | 2C 5D | X1 6D | 7D | 9D", "3C, 2C")
    assert match.view(None).locked_suits == ("C",)
    make_moves(match, "X1")
    assert match.view(None).locked_suits == ()


def test_wild_ranks_on_their_own_are_their_own_rank():
    view = position("president wild_ranks=[2] sequences=any", "2D 2C 2H | 4D | 5D").view(0)
    assert [move.shape for move in view.readings("2D 2C 2H")] == [("set", "2", 3, 0)]


def test_a_wild_left_unsaid_makes_a_set_or_else_the_highest_sequence():
    view = position("daifugo", "5H 6H X1 X2 | 4D | 5D").view(0)
    assert view.readings("5H X1 X2")[0].shape == ("set", "5", 3, 2)
    assert view.readings("5H 6H X1")[0].stands_for == cards("7H")


def test_twenty_passes_are_a_stalemate():
    match = position("uecda", "3D | 4D | 5D | 6D | 7D", "pass, " * 19)
    assert match.in_round
    make_moves(match, "pass")
    assert sorted(match.results[0].order) == [0, 1, 2, 3, 4]


def test_a_long_sequence_leaves_only_real_answers():
    led = "3D 4D 5D 6D 7D 8D 9D TD JD"
    view = position("buco sequences=any", f"{led} 3H | X1 4C | 5C", led).view(1)
    assert view.moves == (Move.play("X1"), Move("pass"))
