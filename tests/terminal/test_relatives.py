"""What the five relatives bring to the keyboard: their cards, plays, exchanges and scores."""

import pytest
from terminal.typist import only_record, play_through, position, shown, told

from president import PASS, Move, load_rules, read_record
from president.cards import GANG_CARDS
from president.terminal import scores, typed
from president.text import LANGUAGES, Words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_of_gang_is_typed_as_it_is_shown_and_needs_no_colour(lang):
    words, rules = Words(lang), load_rules("gang")
    assert len({words.card(card) for card in GANG_CARDS}) == len(GANG_CARDS)
    for card in GANG_CARDS:
        ((wanted,), *_) = typed.readings_of(words.card(card), words, rules)
        assert str(wanted) == ("D" if card.rank == "D" else str(card))


@pytest.mark.parametrize(
    ("lang", "line", "cards"),
    [
        ("en", "11", "1G 1M"),
        ("en", "10", "TG"),
        ("en", "yellow 10", "TY"),
        ("en", "pp", "PG PY"),
        ("en", "1m 2 4 7 10", "1M 2G 4G 7G TG"),
        ("fr", "phénix jaune", "PY"),
        ("fr", "dr", "DR"),
        ("it", "10g", "TY"),
    ],
)
def test_the_cards_of_gang_as_people_type_them(decide, lang, line, cards):
    match = position("gang", ["1G 1M 2G 4G 7G TG TY PG PY DR", "3G 3Y", "5G 5Y"])
    assert decide(match, line, lang=lang)[0] == Move.play(cards)


def test_a_card_of_another_pack_is_called_so(decide):
    assert "deck has no 7♥" in decide(position("gang", ["7G", "3G 3Y", "5G 5Y"]), "7h", "7")[1]
    assert "deck has no 7G" in decide(position("big-two", ["7D", "4D", "5D"]), "7g", "7")[1]


def test_the_big_joker_is_told_from_the_small(decide):
    match = position("zheng-fen", ["X1 X2 4D", "5D", "6D"])
    move, screen = decide(match, "big joker")
    assert move == Move.play("X2")
    assert "│X1│X2│" in screen
    assert decide(match, "x")[0] == Move.play("X1")
    match.move(0, move)
    assert "plays the big joker." in told(match)


def test_wilds_are_offered_under_the_names_of_their_plays(decide):
    match = position("zheng-shangyou", ["7H X1 X2 3C", "4D", "5D", "6D"])
    move, screen = decide(match, "7xx", "2")
    assert "(Three 7s)" in screen
    assert "(Suited sequence of 3, 9 high)" in screen
    assert move.shape[:2] == ("suited-sequence", "9")


def test_a_hand_is_sorted_by_suit_and_cards_show_what_they_grow_into(decide):
    match = position("big-two", ["3S 4D 5S 6D 7S 7H", "8D", "9D"])
    _, screen = decide(match, "sort", "4 5?", "3 7 7?", "3")
    assert "│4 │6 ││7 ││3 │5 │7 │" in screen
    assert "A straight\n[3♠ 4♦ 5♠ 6♦ 7♥]" in screen
    assert "No legal play holds these cards." in screen


def test_plays_are_named_and_so_are_chops_and_gangs(decide):
    match = position("big-two", ["9D 9C 9H 4D 4S 3D", "8D", "KD"], "9D 9C 9H 4D 4S")
    assert "Full house, 9s" in told(match)
    assert "Full house, 9s" in decide(match, "")[1]
    chop = position("tien-len", ["2S 3D", "6S 6C 6D 6H 4D"], "2S", "6S 6C 6D 6H")
    assert told(chop).endswith("A chop!")
    gang = position("gang", ["2G 2G 2Y 2R 3G", "4G 5G", "6G 7G"], "2G 2G 2Y 2R")
    assert told(gang).endswith("[Gang of 4, 2s] A gang!")


def test_the_face_up_exchange(decide):
    hands = ["3D 4D", "5D 6D", "7D KD KS", "8D AS"]
    match, screens = position("zheng-shangyou", hands, ranks=[0, 1, 2, 3]), ""
    typing = {3: [""], 2: ["7", "ks"], 0: ["q", "a"]}
    for _ in typing:
        move, screen = decide(match, *typing[match.turn])
        match.move(match.turn, move)
        screens += screen
    assert "Press Enter to lay your best card face up: A♠." in screens
    assert "Lay one of your best cards face up: K♦ K♠." in screens
    assert "Take one of these: K♠ A♠." in screens
    assert "Only a card that lies face up can be taken: K♠ and A♠." in screens
    assert "You take A♠." in told(match, 0)


def test_points_at_stake_points_taken_and_the_sum_behind_a_score(decide):
    match = position("zheng-fen", ["5D 3D", "TD 4D", "KS 3C"], "5D")
    assert "At stake  5 pts" in decide(match, "p")[1]
    for move in (PASS, PASS):
        match.move(match.turn, move)
    assert "+5 pts" in decide(match, "3")[1]
    while match.in_round:
        view = match.view(match.turn)
        match.move(match.turn, view.moves[-1] if view.hand[-1].rank == "K" else view.moves[0])
    assert "(tricks won) + 10 (the last player\u2019s hand) = " in shown(
        scores.result(match.view(None), Words())
    )


def test_the_price_of_the_cards_left():
    hands = ["3D", "4D 4C 4H 5D 5C 5H 6D 6C 6H 7D", "8D"]
    result = shown(scores.result(position("big-two", hands, "3D").view(None), Words()))
    assert "10 cards left \u00d7 2 = 20" in result
    assert "The lowest total wins." in result


def test_a_team_wins_together(monkeypatch, capsys):
    flags = ("--variant", "teams", "--set", "target=1", "--set", "seats=4", "--seed", "1")
    screen = play_through(monkeypatch, capsys, *flags)
    view = read_record(only_record()).view(None)
    (team,) = (team for team in view.teams if view.standings[0] in team)
    assert f"{Words().listed(view.players[p] for p in team)} win the match!" in screen
    assert "Team 1: Player and Basile." in screen
