import pytest

from president import Match, load_rules, make_bot, write_record
from president.cli.moves import MAX_PLAYS


def record_until(tmp_path, rules, is_reached):
    bot = make_bot("random", 1)
    match = Match(rules.changed(rounds=0), 4, seed=1)
    while not is_reached(match):
        if match.in_round:
            match.move(match.actor, bot.choose(match.view(match.actor)))
        else:
            match.deal()
    write_record(match, tmp_path / "match.jsonl")
    return match, tmp_path / "match.jsonl"


def test_every_choice_of_suits_is_listed(president):
    _, found, _ = president("moves", "--hand", "7d, 7♠ 3c 10h", "--table", "7H", "--json")
    assert (found["plays"], found["can_pass"]) == ([["7D"], ["7S"], ["TH"]], True)
    assert president("moves", "--hand", "7d", "7s", "--table", "7h")[1] == "7D\n7S\npass\n"


def test_no_table_is_a_free_lead(president):
    _, found, _ = president("moves", "--hand", "7d 7s", "--table", "", "--json")
    assert (found["plays"], found["can_pass"]) == ([["7D"], ["7S"], ["7D", "7S"]], False)


def test_a_joker_on_the_table_is_not_the_one_in_the_hand(president):
    flags = ("--rules", "trou-du-cul", "--set", "equal=yes", "--json")
    assert president("moves", "--hand", "joker", "--table", "joker", *flags)[1]["plays"] == [["X1"]]


def test_wilds_have_meanings_in_the_hand_and_on_the_table(president):
    shown = president("moves", "--rules", "daifugo", "--hand", "5h 6h joker")[1]
    assert "5H 6H X1  as 7H or 4H" in shown
    flags = (
        "moves",
        "--rules",
        "daifugo",
        "--hand",
        "7s 8s 9s",
        "--table",
        "5h 6h joker",
        "--json",
    )
    assert president(*flags)[1]["plays"] == []
    assert president(*flags, "--as", "4h")[1]["plays"] == [["7S", "8S", "9S"]]


def test_a_huge_list_stops_at_the_cap_and_says_so(president):
    hand = [rank + suit for rank in "3456789TJ" for suit in "DCHS"]
    _, found, _ = president("moves", "--set", "sequences=any", "--hand", *hand, "--json")
    assert (len(found["plays"]), found["truncated"]) == (MAX_PLAYS, True)


@pytest.mark.parametrize("decision", ["answer", "give", "discard", "name"])
def test_a_record_gives_the_decision_at_its_end(president, tmp_path, decision):
    rules = load_rules(variants=["party-daifugo"])
    match, path = record_until(tmp_path, rules, lambda m: m.view(None).waiting_for == decision)
    view = match.view(match.turn)
    _, found, _ = president("moves", "--record", path, "--json")
    assert (found["player"], found["decision"]) == (match.turn, decision)
    assert found["can_pass"] == (decision == "answer")
    assert found["plays"] == [list(map(str, play.cards)) for play in view.every_play()]
    assert len(found["choices"]) == (0 if decision == "answer" else len(view.moves))
    assert president("moves", "--record", path)[1].startswith(f"Player {match.turn} to {decision}")


def test_a_record_gives_the_plays_out_of_turn(president, tmp_path):
    rules = load_rules(variants=["ta-gueule"])
    match, path = record_until(tmp_path, rules, lambda m: m.actor != m.turn)
    _, found, _ = president("moves", "--record", path, "--json")
    assert [claim["player"] for claim in found["claims"]] == [match.actor]


def test_a_record_between_rounds_has_no_moves(president, tmp_path):
    _, path = record_until(tmp_path, load_rules(), lambda m: m.results)
    status, found, _ = president("moves", "--record", path, "--json")
    assert (status, found["plays"], found["can_pass"], found["player"]) == (0, [], False, None)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--hand --record is required"),
        ("--hand ,", "at least one card"),
        ("--hand 7z", "is not a card"),
        ("--hand 7d 7d", "too many times"),
        ("--hand joker", "not in the deck"),
        ("--hand 7d --table 3d 4d", "not a play"),
        ("--hand 7d --as 3d", "needs a --table"),
        ("--record a.jsonl --table 3d", "leave out --table"),
    ],
)
def test_bad_usage(president, flags, cause):
    status, _, error = president("moves", *flags.split())
    assert status == 2
    assert cause in error


def test_the_cards_of_gang_are_read_and_plays_are_named(president):
    flags = ("moves", "--rules", "gang", "--hand", "2g 2G 2y 2r 10r", "--table", "dragon")
    assert president(*flags)[1] == "2G 2G 2Y 2R  (Gang of 4, 2s)\npass\n"
    shape = {"kind": "bomb", "rank": "2", "size": 4, "wilds": 0}
    assert president(*flags, "--json")[1]["shapes"] == [[shape]]


@pytest.mark.parametrize(
    ("rules", "card", "said"),
    [("gang", "7d", "ordinary playing"), ("big-two", "7g", "gang's 64"), ("big-two", "joker", "")],
)
def test_a_card_that_the_game_lacks_is_called_so(president, rules, card, said):
    status, _, error = president("moves", "--rules", rules, "--hand", card)
    assert status == 2
    assert "is not in the deck" in error
    assert said in error
