"""The cases that players of President's relatives argue about."""

import pytest
from support.positions import facing, make_moves, position, rules_from

from president import PASS, IllegalMove, Match, Move, PresidentError, Round, RulesError, events
from president import load_rules as load
from president.match.scoreboard import payoffs_of
from president.records import read_record, write_record

FREE = "first_lead_plays_it=false"


def verdict(rules, table, play):
    hand = play.split(" as ")[0]
    view = (match := facing(f"{rules} {FREE}", table, hand)).view(match.turn)
    refusal = view.objection(Move.play(*play.split(" as ")))
    return refusal.code if refusal else "legal"


@pytest.mark.parametrize(
    ("rules", "table", "play", "expected"),
    [
        ("zheng-shangyou", "9D TC JH", "3S X1 5S", "legal"),
        ("zheng-shangyou", "9D TC JH", "TD 2S QH", "not-a-play"),
        ("zheng-shangyou", "3S 4S 5S", "QD KC AH", "sequence-too-weak"),
        ("zheng-shangyou", "8D 2C", "8C 8H", "legal"),
        ("zheng-shangyou", "8D 2C", "8C X2", "too-low"),
        ("zheng-shangyou", "X1", "X2", "legal"),
        ("zheng-shangyou", "X2", "X1", "too-low"),
        ("zheng-shangyou", "", "5D 5C 2H 2S 7D 7C", "not-a-play"),
        ("zheng-shangyou", "", "5D 5C 2H X1 7D 7C", "legal"),
        ("mainland", "QD QC QH 4S", "KD KC KH 5S 5D", "needs-kind"),
        ("mainland", "QD QC QH 4S", "3D 3C 3H 3S", "legal"),
        ("mainland", "2D 2C 2H 2S", "X1 X2", "legal"),
        ("mainland", "X1 X2", "2D 2C 2H 2S", "bomb-too-weak"),
        ("mainland", "", "KD KC KH X1 X2", "not-a-play"),
        ("zheng-fen", "QD QC KD KC AD AC", "3D 3C 4D 4C 5D 5C 6D 6C", "legal"),
        ("zheng-fen", "AD AC AH AS", "5D TC KH", "legal"),
        ("zheng-fen", "AD AC AH AS", "5D TC X1", "not-a-play"),
        ("zheng-fen", "2D 2C", "X1 X2", "too-low"),
        ("zheng-fen", "", "9D 9C 9H 5S X1 as KD", "legal"),
        ("zheng-fen", "", "9D 9C 9H 5S X1 as QD", "bad-wilds"),
        ("gang", "7Y 7Y", "7G 7R", "legal"),
        ("gang", "7G 7R", "7Y 7Y", "too-weak"),
        ("gang", "2R 3R 5R 6R 9R", "1M 2G 4G 7G 9G", "legal"),
        ("gang", "DR", "2G 2G 2Y 2R", "legal"),
        ("gang", "2G 2G 2Y 2R", "1G 1G 1Y 1R 1M", "legal"),
        ("big-two", "4H 6H 9H KH 2H", "3S 5S 6S 8S TS", "legal"),
        ("flush-by-rank", "4H 6H 9H KH 2H", "3S 5S 6S 8S TS", "too-weak"),
        ("big-two", "AS 2S 3H 4D 5C", "2D 3C 4H 5D 6D", "legal"),
        ("big-two", "", "JD QC KH AS 2S", "not-a-play"),
        ("two-high", "", "JD QC KH AS 2S", "legal"),
        ("big-two", "", "9D 9C 9H 9S", "set-too-large"),
        ("tien-len", "2S 2H", "6S 6C 6D 6H", "legal"),
        ("thirteen", "2S 2H", "6S 6C 6D 6H", "wrong-size"),
        ("tien-len", "AH", "6S 6C 6D 6H", "wrong-size"),
        ("thirteen", "AH", "6S 6C 6D 6H", "wrong-size"),
        ("daifugo sequence_ranks=no-top", "", "KH AH 2H", "not-a-combination"),
        ("daifugo sequence_ranks=no-top", "", "QH KH AH", "legal"),
        ("president wide_runs=pairs bombs=four", "3D 3C 4D 4C 5D 5C", "9D 9C 9H 9S", "legal"),
    ],
)
def test_a_play_on_a_table(rules, table, play, expected):
    assert verdict(rules, table, play) == expected


def test_wilds_are_a_set_unless_they_are_called_as_a_run():
    view = position("zheng-shangyou", "7H X1 X2 | 3D | 4D | 5D").view(0)
    shapes = [(move.shape.kind, move.shape.rank) for move in view.readings("7H X1 X2")]
    assert shapes == [("set", "7"), *(("suited-sequence", rank) for rank in "987")]


def test_chosen_cards_grow_into_every_shape_that_can_hold_them():
    view = position("big-two", "3D 4C 5H 5S 5D 6D 7D 7S 9D | 3C | 4D | 5C").view(0)
    grown = {move.shape.kind: str(move) for move in view.plays_with("5S 7S")}
    assert grown == {"straight": "play 3D 4C 5S 6D 7S", "full-house": "play 5D 5H 5S 7D 7S"}


def test_a_player_must_hold_off_the_next_one_who_has_one_card():
    match = position("gang", "2G 5G 5R 9Y | 3G | 4G 4R 6G | 7G 8G")
    assert match.view(0).last_card_duty is False
    make_moves(match, "2G, 7G")
    assert [str(move) for move in match.view(2).moves] == ["pass"]
    match = position("gang", "2G 5G 5R 9Y | 3G 3Y | 4G 4R 6G | 7G")
    assert [str(move) for move in match.view(0).moves] == ["play 5G 5R"]
    assert match.view(0).objection(Move.play("9Y")).code == "must-lead-several"
    match = position("gang", "2G 5G 9Y | 3G 3Y | 4G 4R 6G | 7G", "3G", leader=1)
    assert {match.view(0).objection(move).code for move in (PASS, Move.play("5G"))} == {
        "must-play-highest"
    }


def hands_left(name, sizes):
    """A round that the first player ends at once, while the others hold so many cards."""
    deck = list(rules_from(name).deck)
    hands = [[deck.pop() for _ in range(size)] for size in (1, *sizes)]
    match = Match.from_hands(rules_from(name), hands)
    return match, match.move(0, Move.play(hands[0]))


@pytest.mark.parametrize(
    ("name", "left", "points"),
    [("gang", (5, 9, 15), (0, 5, 18, 60)), ("big-two", (9, 10, 13), (0, 9, 20, 39))],
)
def test_cards_left_cost_more_in_a_larger_hand(name, left, points):
    match, happened = hands_left(name, left)
    assert match.points == points
    terms = [(each.count, each.points) for each in happened if isinstance(each, events.Scored)]
    assert terms == list(zip(left, points[1:], strict=True))
    payoffs = payoffs_of(match.rules, match.results[0])
    assert list(payoffs) == sorted(payoffs, reverse=True)
    assert sum(payoffs) == pytest.approx(0)


def test_of_two_level_hands_the_nearer_to_the_winner_anticlockwise_is_lower():
    assert hands_left("gang", (4, 4, 4))[0].results[0].order == (0, 1, 2, 3)


def test_a_team_scores_first_second_and_not_last():
    match = position(
        "teams", "3D | 9D 9C | 7D | 5D | 6D | 4D", "3D, 4D, 6D, pass, 7D, 9D, pass, 9C"
    )
    assert match.results[0].order == (0, 5, 4, 2, 1, 3)
    assert match.points == (4, 2, 4, 2, 4, 2)
    match = position("teams", "3D | 6D | 8D 8C | 5D | 7D | 4D", "3D, 4D, pass, 5D, pass, 6D, 7D")
    assert match.results[0].order == (0, 5, 3, 1, 4, 2)
    assert match.points == (3,) * 6
    assert match.view(0).teams == ((0, 2, 4), (1, 3, 5))


def test_the_first_out_takes_the_last_players_tricks_and_cards():
    hands = "TD TC 3D | KD KC 5D 5C 5H TH 2D | TS KH 5S KS 3C"
    moves = "TD TC, pass, pass, 3D, TS, pass, 5S, pass, KH, pass, 3C, 5D, pass, KD KC, pass"
    match = position("zheng-fen", hands, moves)
    assert match.view(0).captured == (20, 25, 25)
    make_moves(match, "5C 5H, pass, TH, pass, 2D")
    assert match.points == (55, 45, 0)


def test_a_record_shows_the_face_up_exchange_and_replays_it(tmp_path):
    hands = ["3D 4D 5D", "6D 7D 8D", "9D AS AH", "TD JD X1"]
    match = Match.from_hands(load("zheng-shangyou"), hands, leader=None, ranks=range(4))
    make_moves(match, "lay X1")
    assert [str(move) for move in match.view(2).moves] == ["lay AH", "lay AS"]
    make_moves(match, "lay AS")
    assert str(match.view(None).pool) == "(AS, X1)"
    with pytest.raises(IllegalMove, match="face up"):
        match.move(0, Move.take("AH"))
    make_moves(match, "take AS, lay 3D, lay 6D, take 6D")
    held = [" ".join(map(str, match.view(player).hand)) for player in range(4)]
    assert held == ["4D 5D AS", "7D 8D X1", "6D 9D AH", "3D TD JD"]
    dealt = Match(load("big-two"), 3, seed=1)
    _, took = dealt.deal()
    assert took.cards == dealt.view(None).events[0].aside != ()
    write_record(dealt, tmp_path / "three.jsonl")
    assert read_record(tmp_path / "three.jsonl").view(0) == dealt.view(0)


def test_a_card_of_another_pack_is_refused_as_such():
    with pytest.raises(IllegalMove, match="the deck of this game has no 7D"):
        position("gang", "2G 5G | 3G 3Y | 4G 4R", "7D")
    with pytest.raises(PresidentError, match="1M is not in the deck"):
        Round(load("president"), ["1M", "3D", "4D"])
    with pytest.raises(PresidentError, match="belongs to another game"):
        Match(load("big-two"), 4).apply(Match(load("gang"), 4, seed=1).deal()[0])


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("big-two sequences=any", "same-cards"),
        ("big-two jokers=2 joker=wild", "no-wilds"),
        ("big-two revolution=sets", "no-reversed-order"),
        ("big-two finish_ban=2", "no-place-penalty"),
        ("daifugo wide_runs=pairs", "no-suit-lock"),
        ("gang jokers=2", "own-pack"),
        ("gang first_lead=3D", "not-in-deck"),
        ("president first_lead=1M", "not-in-deck"),
        ("president chops=southern", "needs-option"),
        ("president partners=true shuffle_seats=1", "teams-keep-seats"),
        ("president partners=true seats=5", "uneven-teams"),
        ("zheng-shangyou exchange=2", "needs-value"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_its_reason(rules, code):
    with pytest.raises(RulesError) as refusal:
        rules_from(rules)
    assert refusal.value.code == code


def test_two_variants_that_do_not_combine_are_refused():
    with pytest.raises(RulesError, match="mainland and teams"):
        load(variants=["teams", "mainland"])
