import json
import subprocess
import sys
import tracemalloc

import pytest
from arena import arena_kit as kit

from president import load_rules, read_record
from president.arena.batches import run_in_batches
from president.arena.lineup import Lineup
from president.arena.simulation import Simulation
from president.cli import main
from president.rules import rule_sets, usual_players

BOTS = "lowest,random,casual,random"


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PRESIDENT_DATA", str(tmp_path))

    def report(*words):
        assert main(["simulate", "--json", "--workers", "1", *map(str, words)]) == 0
        return kit.untimed(json.loads(capsys.readouterr().out))

    return report


@pytest.mark.parametrize("name", [*rule_sets(), "ta-gueule", "party-daifugo"])
def test_the_games_are_the_same_with_or_without_records(simulate, tmp_path, name):
    is_rule_set = name in rule_sets()
    rules = load_rules(name) if is_rule_set else load_rules(variants=[name])
    bots = ",".join([*BOTS.split(","), "lowest"][: usual_players(rules)])
    words = "--rules" if is_rule_set else "--variant", name, "--bots", bots, "--seed", 1
    words += "--matches", 2, "--rounds", 4
    report = simulate(*words)
    assert report == simulate(*words, "--records", tmp_path / "kept")
    matches = [read_record(path) for path in (tmp_path / "kept").iterdir()]
    orders = [result.order for match in matches for result in match.results]
    assert (len(matches), len(orders), report["rounds"]) == (2, 8, 8)
    assert report["decisions"] == sum(match.decisions for match in matches)
    assert report["players"][0]["mean_place"] == sum(order.index(0) + 1 for order in orders) / 8


def test_a_match_lasts_as_the_rules_say_or_five_rounds(simulate):
    words = "--bots", BOTS, "--matches", 1, "--seed", 1
    assert simulate(*words, "--rules", "buco")["rounds"] == 5
    assert simulate(*words, "--rules", "daifugo")["rounds"] == 4
    assert simulate(*words, "--variant", "first-to-ten")["rounds"] > 5
    assert simulate(*words, "--variant", "first-to-ten", "--rounds", 50)["rounds"] == 50


def test_workers_change_no_game_and_no_record_is_overwritten(tmp_path):
    words = "simulate", "--bots", BOTS, "--matches", 6, "--rounds", 1, "--seed", 5, "--records", "r"
    alone, shared = (kit.report(tmp_path, *words, "--workers", count) for count in (1, 2))
    assert kit.untimed(alone) == kit.untimed(shared)
    records = [path.read_text() for path in sorted((tmp_path / "r").iterdir())]
    assert records[:6] == records[6:]
    assert len(set(records)) == 6


def test_faults_are_counted_for_the_player_who_made_them(simulate, tmp_path):
    bots = f"lowest,{kit.python_bot(tmp_path, '1 / 0')},lowest"
    players = simulate("--bots", bots, "--matches", 2, "--move-seconds", 0)["players"]
    assert [list(player["faults_by_kind"]) for player in players] == [[], ["crash"], []]


def test_memory_does_not_grow_with_the_matches():
    job = Simulation(load_rules(rounds=1), Lineup(["random"] * 4, 1, 0), 1, None)

    def peak(matches):
        tracemalloc.start()
        try:
            assert (
                sum(totals.rounds for _, totals in run_in_batches(job, range(matches))) == matches
            )
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(30) + 10_000 > peak(1500)


def test_it_imports_only_what_it_runs():
    code = "import sys; from president.cli import main; main(); print(*sys.modules)"
    words = [sys.executable, "-c", code, "simulate", "--bots", BOTS, "--matches", "1"]
    loaded = subprocess.run(words, capture_output=True, text=True, check=True).stdout.split()
    assert "president.arena.simulation" in loaded
    assert not {"rich", "numpy", "multiprocessing", "subprocess", "president.records"} & set(loaded)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_shows_on_a_terminal_only(tmp_path, monkeypatch):
    import contextlib
    import os

    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    shown = b""
    with kit.start(tmp_path, "simulate", "--matches", 3, "--json", stderr=theirs) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):
            while more := os.read(ours, 9999):
                shown += more
        assert json.load(process.stdout)["matches"] == 3
    os.close(ours)
    assert b"3/3" in shown
    assert kit.run(tmp_path, "simulate", "--matches", 3).stderr == ""
