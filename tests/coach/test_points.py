"""Where a round pays by cards or partners, the coach speaks of points."""

import json
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from coach.games import LIGHT, RELATIVES, played
from rich.console import Console

from president import load_rules
from president.coach import hint, luck, review, study
from president.coach.display import luck_report, review_report, study_report
from president.rules.random_mixes import draw_rules
from president.text import LANGUAGES, Words


def true_lead(rules, result, player):
    """From the score sheet: points better than the opponents' mean."""
    step = 2 if rules.partners else 1
    rivals = [p for p in result.order if p != player and (step == 1 or (p - player) % 2)]
    lead = result.points[player] - fmean(result.points[p] for p in rivals)
    return -lead if rules.points == "cards-left" else lead


def shown(report):
    console = Console(width=80)
    with console.capture() as capture:
        console.print(report)
    return capture.get()


@pytest.mark.parametrize(("rules", "players"), RELATIVES)
def test_a_review_and_luck_end_on_the_true_result(rules, players):
    match = played(rules, ["random", *["casual"] * (players - 1)], 2, ranks=range(players))
    (result,), work = match.results, {"effort": LIGHT / 2}
    found, table = review(match.facts, 0, **work), luck(match.facts, **work)
    assert found.place == result.order.index(0) + 1
    for words in map(Words, LANGUAGES):
        assert "{" not in shown(review_report(found, words)) + shown(luck_report(table, words))
    document = json.loads(json.dumps(found.to_json()))
    if rules.pays_by_place:
        assert "points_per_place" not in document
        assert all(each.lead is None for each in table.players)
        return
    assert document["graph"][-1]["lead"] == pytest.approx(true_lead(rules, result, 0), abs=0.01)
    for each in table.players:
        assert each.lead == pytest.approx(true_lead(rules, result, each.player))
        assert each.gain == each.lead - each.expected_lead
    assert "place" not in shown(review_report(found, Words())) + shown(luck_report(table, Words()))


def test_a_hint_covers_each_decision_of_the_face_up_exchange():
    match, kinds = played(load_rules("zheng-shangyou"), ["casual"] * 4, 1), set()
    match.deal()
    while match.view(None).phase == "exchange":
        advice = hint(match.view(match.actor), effort=LIGHT)
        assert advice.reason.say(Words("it"))
        kinds.add(advice.move.kind)
        match.move(match.actor, advice.move)
    assert kinds == {"lay", "take"}


def test_a_study_gives_each_ranks_lead_in_points():
    found = study(load_rules("gang"), 4, rounds=400, seed=1)
    assert sum(lead.value for lead in found.leads) == pytest.approx(0, abs=1e-6)
    assert found.leads[0].low > 0 > found.leads[-1].high  # The last gives the winner their best.
    assert "Lead in points" in shown(study_report([found], Words()))
    assert "leads" not in study(load_rules(), 4, rounds=1).to_json()


@pytest.mark.parametrize("seed", range(4))
def test_a_round_under_any_mix_of_rules_can_be_reviewed(seed):
    rules, players = draw_rules(Random(seed), relatives=seed % 2 == 0)
    match = played(rules, ["random"] * players, seed, ranks=range(players))
    found = review(match.facts, 0, effort=LIGHT / 10)
    assert found.place == match.results[0].order.index(0) + 1
    for decision in found.decisions:
        fault = replace(decision, grade="mistake")
        assert "{" not in fault.comparison.say(Words("fr")) + fault.cost.say(Words("it"))
