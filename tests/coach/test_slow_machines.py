"""What keeps the search within bounds when it is slow, as it is uncompiled."""

import json
from itertools import count

import pytest

from president import Match, load_rules, make_bot, play_round, write_record
from president.cli import main, uncompiled
from president.coach import luck, review, time_budget


@pytest.fixture(scope="module")
def match():
    played = Match(load_rules(rounds=8, hand_size=4), 3, seed=1)
    while not played.is_over:
        play_round(played, [make_bot("lowest")] * 3)
    return played


@pytest.fixture
def slow_clock(monkeypatch):
    monkeypatch.setattr(time_budget, "monotonic", count(step=10).__next__)


@pytest.mark.usefixtures("slow_clock")
def test_an_overdue_review_searches_no_further_and_says_so(match):
    found = review(match.facts, 0, seconds=1)
    assert found.is_rushed
    assert found.choices
    assert {decision.place for decision in found.decisions} == {found.worth}
    assert not found.mistakes


@pytest.mark.usefixtures("slow_clock")
def test_overdue_luck_covers_whole_rounds_and_says_how_many(match):
    found = luck(match.facts, seconds=1)
    assert [found.rounds, *(each.rounds for each in found.players)] == [1] * 4


def test_reviewing_every_round_replays_the_match_a_fixed_number_of_times(
    match, tmp_path, monkeypatch
):
    write_record(match, path := tmp_path / "match.jsonl")
    applied, apply = count(), Match.apply
    monkeypatch.setattr(Match, "apply", lambda *args: (next(applied), apply(*args))[1])
    assert main(["review", str(path), "--player", "0", "--effort", "1", "--json"]) == 0
    assert next(applied) <= 3 * len(match.facts)  # To read it, to review it, and for the luck.


def test_uncompiled_commands_are_capped_and_always_warn(match, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(uncompiled, "COMPILED", False)
    for cap in ("REVIEW_SECONDS", "STUDY_SECONDS"):
        monkeypatch.setattr(uncompiled, cap, 0)
    write_record(match, path := tmp_path / "match.jsonl")

    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        out, err = capsys.readouterr()
        assert "without a C compiler" in err
        return json.loads(out), err

    assert run("review", str(path), "--player", "0", "--round", "1")[0]["rounds"][0]["is_rushed"]
    assert run("study", "--bot", "lowest")[0]["rounds"] == 100
    simulate = "simulate", "--set", "hand_size=3", "--matches", "1", "--workers", "1"
    assert "--effort 0.01" in run(*simulate, "--bots", "master,lowest,lowest")[1]
    assert uncompiled.effort_for(["master"], 1) == uncompiled.effort_for(["strong"], None) == 1
