"""The six rules files of `docs/families.md` are played, by the naive model and by every bot."""

import pytest
from support.families import FAMILIES
from support.refereeing import compare_match

from president import Match, events, make_bot, play_round
from president.bots.search import MasterBot
from president.records import parse_record, record_text

WHAT_SETS_IT_APART = {
    "Sunday at Grandma's": {"discard", "cleared:rank"},
    "The student kitchen": {"said", "skipped"},
    "The campsite": {"give"},
    "The school trip": {"lock", "effect:jack-back"},
    "The lunch break": {"shown", "effect:all-discard", "effect:transparent"},
    "The cousins": {"skipped", "effect:direction", "name"},
}


@pytest.mark.parametrize(("name", "expected"), WHAT_SETS_IT_APART.items())
def test_the_naive_model_agrees(name, expected):
    happened = set()
    for players in (3, 4, 6):
        happened |= compare_match(players, FAMILIES[name], players)
    assert happened >= expected


@pytest.mark.parametrize("name", FAMILIES)
def test_every_bot_plays_them_and_the_record_holds(name):
    match = Match(FAMILIES[name], 5, seed=2)
    bots = [*map(make_bot, ("random", "lowest", "casual", "strong")), MasterBot(effort=0.002)]
    for _ in range(3):
        play_round(match, bots)
        bots.append(bots.pop(0))
    read = parse_record(record_text(match.facts)).match
    assert (read.rules, read.events) == (match.rules, match.events)
    assert sum(isinstance(event, events.Result) for event in read.events) == 3
