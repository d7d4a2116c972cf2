"""Stored numbers that catch any drift in the rules, the bots or the environments."""

import json
from pathlib import Path

import pytest
from support.fingerprints import MEASURES
from support.playthroughs import every_case

STORED = json.loads(Path(__file__).with_name("fingerprints.json").read_text())


@pytest.mark.parametrize("key", MEASURES)
def test_the_numbers_are_the_stored_ones(key):
    if key == "v0":
        pytest.importorskip("numpy")
    cases = every_case()
    assert {name: str(MEASURES[key](*cases[name])) for name in STORED[key]} == STORED[key]
