"""When a seat changes hands, the coach credits each move to whoever made it."""

import json

import pytest
from coach.games import LIGHT

from president import Match, load_rules, make_bot, play_round, write_record
from president.cli import main
from president.coach import luck, review
from president.coach.luck_or_skill import worth_of

BOTS = [make_bot("lowest")] * 3


def with_changes(first_bot, *changes):
    """One round, in which seat 0 changes hands after each of its moves. Who made which fact."""
    match = Match(load_rules(hand_size=8), ["Ada", "B", "C"], seed=1, bots=[first_bot, None, None])
    match.deal()
    waiting, made, hands = list(changes), {}, {"Ada": match.view(0).hand}
    while (player := match.actor) is not None:
        if player == 0:
            made.setdefault(match.players[0], []).append(len(match.facts))
        match.move(player, BOTS[0].choose(match.view(player)))
        if player == 0 and waiting:
            match.replace(0, *waiting.pop(0))
            hands.setdefault(match.players[0], match.view(0).hand)
    return match, made, hands


@pytest.mark.parametrize(
    ("first_bot", "changes", "person", "finishes"),
    [
        ("lowest", [("Zoé", None)], "Zoé", True),
        (None, [("Otto", "lowest")], "Ada", False),
        (None, [("Otto", "lowest"), ("Ada", None)], "Ada", True),
        (None, [("Otto", "lowest"), ("Zoé", None)], "Zoé", True),
    ],
)
def test_a_review_grades_only_what_the_last_person_played(first_bot, changes, person, finishes):
    match, made, hands = with_changes(first_bot, *changes)
    found = review(match.facts, 0, effort=LIGHT)
    assert [decision.at for decision in found.decisions] == made[person]
    assert found.dealt == hands[person]
    assert (found.place is not None) == finishes


def test_luck_counts_a_hand_from_where_its_holder_took_it_over():
    match = Match(load_rules("trou-du-cul", hand_size=2), 3, seed=1, bots=["lowest"] * 3)
    match.deal()
    while len(match.view(None).finished) < 1:
        match.move(match.actor, BOTS[0].choose(match.view(match.actor)))
    match.replace(seat := match.actor, "Zoé")
    taken_over = match.view(seat)
    play_round(match, BOTS)
    (line,) = (each for each in luck(match.facts, effort=LIGHT).players if each.player == seat)
    assert line.name == "Zoé"
    assert line.worth == worth_of(taken_over, 0, LIGHT, None) >= 2  # First place had gone.


def test_the_command_reviews_a_person_by_name_in_the_rounds_that_they_played(tmp_path, capsys):
    match, made, _ = with_changes(None, ("Otto", "lowest"), ("Zoé", None))
    play_round(match, BOTS)
    write_record(match, path := tmp_path / "match.jsonl")

    def rounds(player):
        assert main(["review", str(path), "--player", player, "--effort", "1", "--json"]) == 0
        found = json.loads(capsys.readouterr().out)["rounds"]
        return [[decision["at"] for decision in each["decisions"]] for each in found]

    assert rounds("ada") == [made["Ada"]]
    first, _ = rounds("0")
    assert first == made["Zoé"]
