"""`president review`, and the reports that the terminal game shares with it."""

import io
import json

import pytest
from coach.games import played
from rich.console import Console

from president import Match, load_rules, write_record
from president.cli import main
from president.coach import review
from president.coach.display import review_report
from president.records import record_text
from president.text import Words

NAMES = ["Ada", "[bold]Bruno\x1b[2J", "Zoé", "zoé"]


@pytest.fixture(scope="module")
def match():
    match = played(load_rules(hand_size=7), ["random", "lowest", "lowest", "lowest"], 3, rounds=2)
    for player, name in enumerate(NAMES):
        match.replace(player, name)
    return match


@pytest.fixture
def run(match, tmp_path, capsys):
    path = tmp_path / "match.jsonl"
    write_record(match, path)

    def run(*flags):
        status = main(["review", str(path), "--effort", "5", "--lang", "en", *flags])
        return status, *capsys.readouterr()

    run.path = path
    return run


def test_the_command_gives_the_same_review_as_the_library(run, match):
    status, out, _ = run("--player", "ada", "--json")
    document = json.loads(out)
    found = review(match.facts, 0, effort=0.05)
    assert (status, document["player"], len(document["rounds"])) == (0, 0, 2)
    assert document["rounds"][1]["graph"] == found.to_json()["graph"]
    assert document["rounds"][1]["luck"]["text"] == found.luck.say(Words())
    assert len(document["luck"]["players"]) == 4


def test_the_report_says_what_was_played_what_was_better_by_how_much_and_why(run, match):
    status, out, _ = run("--player", "0", "--round", "1", "--lang", "fr")
    found = review(match.facts, 0, round=1, effort=0.05)
    assert status == 0
    assert found.mistakes
    for mistake in found.mistakes:
        for said in (mistake.comparison, mistake.cost, mistake.reason):
            assert " ".join(said.say(Words("fr")).split()) in " ".join(out.split())


def test_a_name_stays_text(run):
    _, out, _ = run("--player", "1")
    assert "[bold]Bruno?[2J" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("width", [30, 200])
def test_the_graph_fits_the_terminal_and_marks_each_mistake(match, width):
    found = review(match.facts, 0, round=1, effort=0.05)
    console = Console(file=io.StringIO(), width=width)
    console.print(review_report(found, Words()))
    rows = [line for line in console.file.getvalue().splitlines() if line[3:4] in ("│", "┤")]
    marks = sorted(sign for row in rows for sign in row[4:] if sign.isdigit())
    assert marks == [str(number + 1) for number in range(len(found.mistakes))]
    assert not any("…" in row for row in rows)


@pytest.mark.parametrize("lines", [2, 12])
def test_a_record_cut_off_in_a_round_is_reviewed_as_far_as_it_goes(run, match, lines):
    run.path.write_text(record_text(match.facts[:lines]), encoding="utf-8")
    status, out, _ = run("--player", "0")
    assert status == 0
    assert "Your hand was worth" in out
    assert "You finished" not in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--player", "Adda"], "such as 'Ada'"),
        (["--player", "4"], "from 0 to 3"),
        (["--player", "ZOÉ"], "2 or 3"),
        (["--player", "0", "--round", "3"], "no round 3"),
        ([], "--player"),
    ],
)
def test_bad_usage_names_its_cause(run, flags, cause):
    status, out, err = run(*flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_record_with_nothing_to_review_or_a_fault_is_refused(run):
    write_record(Match(load_rules(), 4), run.path)
    assert "no round to review" in run("--player", "0")[2]
    run.path.write_text("hello\n")
    assert "line 1" in run("--player", "0")[2]
