"""The relatives at a table: what is offered, what is told, and each round on its own."""

import json
from collections import Counter
from random import Random

import pytest
from table.table_kit import HOUSE, Table

from president import Match, Move, PresidentError, load_rules
from president.cards import cards, names
from president.coach.moments import retry_facts
from president.match.events import Excerpt
from president.records import from_line, to_line
from president.table import archive, machine
from president.table.choices import choices
from president.table.requests import NewTable
from president.table.selections import judge
from president.table.steps import Practice

GAMES = {
    **{name: load_rules(name) for name in ("zheng-shangyou", "zheng-fen", "gang", "tien-len")},
    **{name: load_rules(variants=[name]) for name in ("mainland", "two-high")},
    "big-two": load_rules("big-two"),
}
SIX_WILDS = "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2D 2C 2H 2S X1 X2"


def leading(rules, hand, others=("3D", "3C", "3H")):
    return Match.from_hands(load_rules(rules), [hand, *others]).view(0)


def offered(view, selection=""):
    if selection:
        return [" ".join(names(play.cards)) for play in judge(view, cards(selection)).offers]
    return [" ".join(play["cards"]) for play in choices(view)["offers"]]


def test_a_run_of_twelve_is_the_first_offer():
    run = "3S 4C 5D 6H 7S 8S 9C TD JD QH KS AS"
    assert offered(leading("tien-len", f"{run} 9D"))[:2] == [run, "9D 9C"]


def test_two_ends_of_a_run_offer_just_that_run_first():
    view = leading("tien-len", "3S 4C 5D 6H 7S 8S 9C TD KS")
    assert offered(view, "4C 7S") == ["4C 5D 6H 7S", "3S 4C 5D 6H 7S 8S 9C TD"]


def test_a_selection_is_offered_each_kind_that_it_grows_into():
    view = leading("big-two", "4H 5H 6C 7H 8D 8C 8H 9H 9S KH")
    kinds = {play.shape.kind for play in judge(view, cards("8H")).offers}
    assert kinds == {"set", "straight", "flush", "full-house"}


def test_an_answer_is_offered_from_the_weakest_up():
    hands = ["3D 4C 5D 6C 7D AC", "4H 5H 6H 7S 8D 9H KH", "AD AH"]
    match = Match.from_hands(load_rules("big-two"), hands)
    match.move(0, Move.play("3D 4C 5D 6C 7D"))
    match.move(2, Move("pass"))
    assert offered(match.view(1)) == ["4H 5H 6H 7S 8D", "5H 6H 7S 8D 9H", "4H 5H 6H 9H KH"]


def test_the_worst_hand_makes_a_small_message():
    view = leading("zheng-shangyou", SIX_WILDS)
    told = choices(view)
    assert len(view.plays) > 300
    assert told["has_more"]
    assert len(json.dumps(told)) < 8000


def test_president_is_offered_nothing():
    assert "offers" not in choices(leading("daifugo", "4H 5H 6H 6S"))


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_offer_is_legal_and_holds_the_selection(rules):
    match, rng, count = Match(rules, 4, seed=3), Random(3), 0
    match.deal()
    while (player := match.actor) is not None:
        view = match.view(player)
        chosen = (rng.choice(view.hand),)
        grown = judge(view, chosen).offers
        assert all(Counter(chosen) < Counter(play.cards) for play in grown)
        for play in (*map(Move.from_json, choices(view).get("offers", ())), *grown):
            assert view.objection(play) is None
            count += 1
        match.move(player, rng.choice(view.moves))
    assert count > 10


def test_the_face_up_exchange_is_shown_to_all_and_made_from_what_is_sent():
    rules = {**load_rules(variants=["teams"]).to_dict(), "hand_size": 3}
    table = Table(*"ABCDEF", rules=rules)
    watcher = table.connect("Watcher")
    assert watcher.game["teams"] == [watcher.game["seating"][::2], watcher.game["seating"][1::2]]
    table.play_round()
    table.host.do("start")
    table.play_until(lambda: watcher.game["waiting_for"] == "take")
    laid = [card for event in watcher.events if event["type"] == "lay" for card in event["cards"]]
    assert sorted(watcher.game["pool"]) == sorted(laid)
    assert len(laid) == 2
    table.play_until(lambda: watcher.game["phase"] == "play")
    assert (watcher.game["pool"], watcher.game["counts"]) == ([], [3] * 6)


def test_the_points_taken_add_up_as_the_round_goes():
    table = Table("Ada", rules={"base": "zheng-fen"}, bots=["lowest"] * 2)
    ada = table.host
    assert ada.rules["deck"]["points"] == {"5": 5, "T": 10, "K": 10}
    table.play_until(lambda: sum(ada.game["captured"]) > 20)
    won = sum(event["points"] for event in ada.events if event["type"] == "captured")
    assert sum(ada.game["captured"]) == won


@pytest.mark.parametrize("name", ["gang", "big-two"])
def test_a_later_round_stands_alone_with_its_direction_and_its_ties(name):
    match, rng = Match(load_rules(name, target=1000), 3, seed=1), Random(1)
    for number in range(1, 9):
        board, start = match.checkpoint(), len(match.facts)
        match.deal()
        while (player := match.actor) is not None:
            match.move(player, rng.choice(match.view(player).moves))
        lines = archive.standalone(match.rules, board, "\n".join(map(to_line, match.facts[start:])))
        assert Match.replay(map(from_line, lines)).results == match.results[-1:]
        assert archive.replay(lines, number)["frames"][0]["events"][0]["type"] == "round"


def test_an_even_round_of_gang_is_tried_again_in_its_own_direction():
    table = Table("Ada", rules={"base": "gang", "hand_size": 4}, bots=["lowest"] * 2)
    table.play_round()
    table.host.do("start")
    table.play_round()
    hosted = table.state.hosted
    lines = archive.standalone(hosted.match.rules, hosted.start.board, "\n".join(hosted.lines))
    facts = [*map(from_line, lines)]
    at = next(at for at, f in enumerate(facts) if f.type in ("play", "pass") and f.player == 0)
    moment = Practice(hosted.id, 2, 0, at, "BBBBBB", 1), retry_facts(facts, 0, at, bot="lowest")
    opened = machine.open_practice("CCCCCC", HOUSE, "Ada", NewTable(), moment, 0)
    again = Table("Ada", start=False, opened=opened)
    again.restart()
    assert (again.host.game["is_clockwise"], again.host.game["turn"]) == (True, 0)
    again.play_round()
    assert again.state.stage == "over"


def test_an_excerpt_comes_first_and_has_every_total():
    match = Match(load_rules("gang"), 3, seed=1)
    with pytest.raises(PresidentError, match="a total for each player"):
        match.apply(Excerpt(1, (0, 0)))
    assert from_line('{"type": "excerpt", "rounds": 1, "totals": [0, 5, 18]}') == Excerpt(
        1, (0, 5, 18)
    )
