"""Where a round pays by cards or partners, the reports add payoffs and keep places."""

import json
from statistics import fmean

import pytest
from arena import arena_kit as kit

from president import load_rules, make_bot, read_record
from president.arena import compare
from president.cli import main
from president.match.scoreboard import payoffs_of

BOTS = "lowest,random,random,random"
CARDS_LEFT = {"points": "cards-left", "finish_ban": []}


@pytest.mark.parametrize("options", [CARDS_LEFT, {"partners": True}])
def test_an_arena_ranks_by_payoff_in_the_engine_through_views_and_after_a_resume(options, tmp_path):
    rules, checkpoint = load_rules(**options), tmp_path / "progress.json"
    whole = compare(BOTS, rules, deals=12, seed=1)
    ahead, behind = whole.bots
    assert ahead.mean_payoff > 0 > behind.mean_payoff
    assert ahead.mean_payoff + 3 * behind.mean_payoff == pytest.approx(0, abs=1e-5)
    assert 0 < ahead.payoff_ci95 < 1
    assert "Mean payoff" in repr(whole)
    assert "mean_payoff" in whole.to_csv()

    compare(BOTS, rules, deals=5, seed=1, checkpoint=checkpoint)
    resumed = compare(BOTS, rules, deals=12, checkpoint=checkpoint)
    through_views = compare(
        [("lowest", lambda: make_bot("lowest")), *["random"] * 3], rules, deals=12, seed=1
    )
    for other in (resumed, through_views):
        assert kit.untimed(other.to_json()) == kit.untimed(whole.to_json())


def test_a_simulation_gives_the_payoffs_of_its_records(tmp_path, capsys):
    def players(*flags):
        usual = f"simulate --bots {BOTS} --matches 3 --rounds 2 --seed 1 --workers 1 --json"
        assert main([*usual.split(), *flags]) == 0
        return json.loads(capsys.readouterr().out)["players"]

    found = players("--set", "partners=true")
    assert players("--set", "partners=true", "--records", str(tmp_path)) == found
    matches = map(read_record, tmp_path.glob("*.jsonl"))
    paid = [payoffs_of(match.rules, result) for match in matches for result in match.results]
    means = [fmean(each) for each in zip(*paid, strict=True)]
    assert [each["mean_payoff"] for each in found] == pytest.approx(means, abs=1e-5)
    assert "mean_payoff" not in players()[0]


def test_where_places_pay_an_arena_says_nothing_of_payoffs():
    standings = compare(BOTS, deals=2, seed=1)
    assert "payoff" not in json.dumps(standings.to_json()["bots"]) + standings.to_csv()
    assert "payoff" not in repr(standings)


def test_a_few_bots_meet_team_against_team():
    standings = compare("casual,lowest,random", load_rules(variants=["teams"]), deals=30, seed=1)
    assert standings.players == 6
    assert [bot.deals for bot in standings.bots] == [20] * 3
    assert [bot.name for bot in standings.bots] == ["casual", "lowest", "random"]
    assert "Partners sit alternately" in repr(standings)
