"""Programs written for a release still work, and what it stored still opens, whole.

Each folder here was written by that release, through `store.py`, and is never changed.
"""

import io
import json
import shutil
import sys
from pathlib import Path

import pytest
from promises import commands, python_names, visits
from promises.comparing import fields, losses
from promises.stored_files import record_contents, rules_contents
from server.client import play

from president import load_rules, read_record
from president.rules import rule_sets

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def anyio_backend():
    return "asyncio"


def promised(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def as_json(value):
    return json.loads(json.dumps(value))


def test_the_first_release_is_among_those_checked():
    assert "2673066" in [folder.name for folder in RELEASES]


@pytest.mark.parametrize("module", python_names.MODULES)
def test_python_names_and_signatures_remain(release, module):
    pytest.importorskip(module)
    names = promised(release, "python").get(module, {})
    assert list(python_names.breaks(names, python_names.describe(module))) == []


def test_flags_and_variables_remain(release):
    assert set(promised(release, "commands")["flags"]) - set(commands.flags()) == set()


def test_the_commands_json_keeps_its_fields(release):
    for run, old in promised(release, "commands").items():
        if run != "flags":
            assert set(old) - fields(commands.printed_json(run, release)) == set(), run


def test_rule_sets_and_variants_keep_their_meaning(release):
    for name, old in promised(release, "rule-sets").items():
        rules = (
            load_rules(name) if name in rule_sets() else load_rules(old["base"], variants=[name])
        )
        assert list(losses(old, as_json(rules.to_dict()), name)) == []


def test_records_and_rules_files_mean_what_they_meant(release):
    for name, old in promised(release, "files").items():
        read = rules_contents if name.endswith(".toml") else record_contents
        assert list(losses(old, as_json(read(release / name)), name)) == []


def test_a_saved_terminal_game_resumes(release, tmp_path, monkeypatch):
    shutil.copytree(release / "terminal", tmp_path / "data")
    (saved,) = tmp_path.glob("data/*/*.jsonl")
    before = read_record(saved).facts
    monkeypatch.setenv("PRESIDENT_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "stdin", io.StringIO("pass\n"))
    commands.printed("play", "--resume", "--pace", "instant", "--lang", "en")
    after = read_record(saved).facts
    assert len(after) > len(before)
    assert after[: len(before)] == before


def test_training_starts_from_stored_weights(release, tmp_path):
    pytest.importorskip("numpy")
    printed = commands.printed(
        "train", tmp_path, "--start", release / "weights.bin", "--steps", 1, "--json"
    )
    assert json.loads(printed)["steps"] == 1


@pytest.mark.anyio
async def test_a_database_opens_whole_and_its_round_is_played_out(release, tmp_path):
    keys = promised(release, "keys")
    with visits.server_on(release, tmp_path) as site:
        found = await visits.read_everything(site, keys)
        assert list(losses(promised(release, "database"), found)) == []
        *players, _ = await visits.seated(site, keys, "playing")
        await play(players, 2)
        match = site.call(f"api/matches/{keys['tables']['playing']['match']}")
        assert len(match["results"]) == 2


@pytest.mark.anyio
async def test_routes_and_messages_keep_their_fields(release, tmp_path):
    with visits.server_on(release, tmp_path) as site:
        seen = await visits.Tour(site, promised(release, "keys")).run()
    gone = {name: set(old) - set(seen[name]) for name, old in promised(release, "protocol").items()}
    assert {name: lost for name, lost in gone.items() if lost} == {}


@pytest.mark.parametrize(
    ("later", "fault"),
    [
        (lambda rules, seed=None, *, polite=False: None, None),
        (lambda rules: None, "seed is gone"),
        (lambda rules, polite=False, seed=None: None, "seed has moved"),
        (lambda rules, *, seed=None: None, "seed is passed in another way"),
        (lambda rules, seed=0: None, "seed has another default"),
        (lambda rules, seed=None, *, polite: None, "polite is new and required"),
    ],
)
def test_the_guard_tells_a_break_from_an_addition(later, fault):
    old, new = python_names.signature(lambda rules, seed=None: None), python_names.signature(later)
    assert list(python_names.breaks({"f": old}, {"f": new})) == ([f"f: {fault}"] if fault else [])


def test_the_guard_sees_a_lost_field_or_value():
    old = {"hand": ["3D"], "chat": [{"member": 1, "text": "Hi"}], "error": {"text": "No"}}
    assert list(losses(old, {**old, "error": {"text": "Non"}, "more": 1})) == []
    assert list(losses(old, {"chat": [{"member": 1, "text": ""}], "error": {}})) == [
        ".hand is gone",
        ".chat[0].text was 'Hi' and is ''",
        ".error.text is gone",
    ]
