"""The engine agrees with a naive statement of the rules. `benchmarks/soak.py` compares more."""

from typing import get_args

import pytest
from support.positions import PRESIDENTS, rules_and_players
from support.refereeing import compare_crowded_round, compare_match

from president import events


@pytest.mark.parametrize("case", [*PRESIDENTS, *range(30)])
def test_whole_deals(case):
    assert "result" in compare_match(0, *rules_and_players(case))


def test_crowded_rounds_in_which_everything_happens():
    happened = set().union(*map(compare_crowded_round, range(600)))
    assert happened >= {
        *("ask", "claim", "discard", "give", "lost", "name", "skipped"),
        *("lock", "said", "shown"),
        *(f"effect:{kind}" for kind in get_args(events.EffectKind) if kind != "stalemate"),
        *(f"cleared:{reason}" for reason in get_args(events.Clearing)),
        *(f"finished:{how}" for how in get_args(events.Exit)),
    }
