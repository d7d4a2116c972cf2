"""A record keeps up with its match, and carries on after a crash."""

import json
from random import Random

import pytest
from support.positions import random_steps

from president import Match, Recorder, load_rules, read_record, write_record
from president.records import record_text
from president.rules import OPTIONS


def test_a_recorder_keeps_up_and_resumes_after_a_torn_line(tmp_path):
    path = tmp_path / "match.jsonl"
    match = Match(load_rules(hand_size=4), ["Ada", "Bruno\u2028", 'Chloé "🃏"\n'], seed=1)
    recorder = Recorder(match, path)
    for _ in random_steps(match, Random(1), 1):
        recorder.save()
        assert read_record(path).view(0) == match.view(0)
    path.write_bytes(path.read_bytes()[:-9])
    resumed = read_record(path, seed=1)
    recorder = Recorder(resumed, path)
    for _ in random_steps(resumed, Random(1), 2):
        recorder.save()
    recorder.save()
    assert path.read_bytes() == record_text(resumed.facts).encode()
    assert len(read_record(path).results) == 2


def test_every_option_is_written_out(tmp_path):
    write_record(Match(load_rules("buco"), 3), tmp_path / "match.jsonl")
    assert set(json.loads((tmp_path / "match.jsonl").read_bytes())["rules"]) == {
        "base",
        *(key for key in OPTIONS if not OPTIONS[key].is_later),
    }


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken"):
        write_record(Match(load_rules(), 3), tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
