import json

import pytest

from president import Match, load_rules, make_bot, play_round
from president.records import record_text


@pytest.fixture
def files(tmp_path):
    match = Match(load_rules("buco", rounds=1), 4, seed=1)
    play_round(match, [make_bot("lowest")] * 4)
    lines = record_text(match.facts).splitlines(keepends=True)
    passed = json.dumps({"type": "pass", "player": json.loads(lines[2])["player"]}) + "\n"
    texts = {
        "good": "".join(lines),
        "illegal": "".join([*lines[:2], passed, *lines[3:]]),
        "torn": "".join(lines[:5])[:-9],
        "unreadable": "".join([*lines[:3], "nonsense\n", *lines[3:]]),
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.jsonl").write_text(text)
    return {name: tmp_path / f"{name}.jsonl" for name in (*texts, "missing")}


@pytest.mark.parametrize(
    ("name", "status", "line", "words"),
    [
        ("good", 0, None, ": ok, 1 round, finished"),
        ("torn", 0, None, "warning: line 5 is cut short"),
        ("illegal", 1, 3, ", line 3: the leader may not pass"),
        ("unreadable", 2, 4, ", line 4: "),
        ("missing", 2, None, ": cannot be read"),
    ],
)
def test_each_verdict(president, files, name, status, line, words):
    found, shown, _ = president("check", files[name])
    assert found == status
    assert shown.startswith(str(files[name]))
    assert words in shown
    (report,) = president("check", files[name], "--json")[1]["files"]
    assert (report["path"], report["ok"], report["line"]) == (str(files[name]), not status, line)
    assert bool(report["reason"]) == bool(status)


def test_every_file_is_checked_and_the_worst_sets_the_status(president, files):
    status, found, _ = president("check", files["illegal"], files["good"], "--json")
    assert (status, [report["ok"] for report in found["files"]]) == (1, [False, True])
    status, found, _ = president("check", files["good"].parent, "--json")
    assert (status, len(found["files"])) == (2, 4)
