"""A table's own titles and notes, and options by the size of the table."""

import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from president import Match, RulesError, load_rules, records
from president.cli import main
from president.engine.round import Round
from president.rules import parse_rules
from president.text import LANGUAGES, Words, summary
from president.text.plain_rules import unusual

FILE = Path(__file__).with_name("files") / "grandma.toml"
GRANDMA = load_rules(FILE)
AWKWARD = '[red]<b>&"=1+1{x}[/]'


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (GRANDMA.title_names, "Boss Deputy Worker Worker Intern Scum"),
        (GRANDMA.title_names, "Boss Deputy Intern Scum"),
        (GRANDMA.title_names, "Boss Worker Scum"),
        (GRANDMA.title_names, "Boss Scum"),
        ({"middle": "Worker"}, "President Worker Worker Scum"),
        ({"top": ["Boss"], "middle": "Worker"}, "Boss Worker Worker Vice-Scum Scum"),
        ({"top": ["", "Deputy"]}, "President Deputy Citizen Scum"),
    ],
)
def test_a_place_takes_its_name_from_the_nearer_end(names, titles):
    rules, players = load_rules(title_names=names, titles="english"), len(titles.split())
    said = [Words().place_title(rules, place + 1, players) for place in range(players)]
    assert said == titles.split()


def test_they_read_the_same_from_a_file_settings_json_and_their_own_toml():
    settings = [
        *("title_names.top=Boss, Deputy", 'title_names.bottom=["Scum", "Intern"]'),
        *("title_names.middle=Worker", "notes=The Scum makes the tea."),
        *("at_table_of={ 3 = { points = [5], exchange = [2] } }", "at_table_of.3.exchange=1"),
        "At-Table-Of.3.card-order=9TJQKA2",
    ]
    twins = load_rules(settings=settings), load_rules(GRANDMA.to_dict()), pickle.dumps(GRANDMA)
    assert {*twins[:2], pickle.loads(twins[2]), parse_rules(GRANDMA.to_toml())} == {GRANDMA}


def test_rules_that_use_none_of_them_are_written_as_older_releases_read_them():
    assert not {"title_names", "notes", "at_table_of"} & load_rules().to_dict().keys()


@pytest.mark.parametrize(
    ("setting", "code", "cause"),
    [
        (f"title_names.middle={'x' * 25}", "long-text", "at most 24 characters"),
        ("title_names.side=x", "bad-value", "cannot be 'side'"),
        (f"notes={'x' * 201}", "long-text", "at most 200 characters"),
        (f"notes={['x'] * 11}", "too-many", "at most 10 lines"),
        ("rounds.3=1", "no-such-part", "rounds has no part"),
        ("at_table_of.13.decks=2", "bad-value", "cannot be '13'"),
        ("at_table_of.3.equal=no", "same-at-every-size", "cannot hold 'equal'"),
        ("at_table_of.3.exchnge=1", "unknown-option", "Did you mean exchange?"),
        ("at_table_of.3.exchange=30", "exchange-too-large", "at_table_of.3: exchange"),
        ("at_table_of.9.exchange=1", "need-two-decks", "at_table_of.9: One deck"),
        ("at_table_of.4.card_order=3456789TJQKA", "not-in-deck", "finish_ban needs 2"),
        ("at_table_of.4.points=penalty", "mixed-points", "Penalty points"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(setting, code, cause):
    with pytest.raises(RulesError, match=cause) as caught:
        load_rules(settings=[setting])
    assert caught.value.code == code
    for lang in LANGUAGES:
        assert Words(lang).rules_error(caught.value) != str(caught.value)


def test_a_size_can_seat_players_whom_the_other_options_cannot():
    rules = load_rules(at_table_of={2: {"hand_size": 15}, 10: {"decks": 2}})
    assert rules.player_counts == (2, 3, 4, 5, 6, 7, 8, 10)
    assert Round.deal(rules, 2, seed=1).state.counts[0] == 15


def play_round(match):
    match.deal()
    view = match.view(match.seating[0])
    while match.in_round:
        match.move(match.turn, next(iter(match.view(match.turn).moves)))
    return sum(view.counts), view.rules.exchange, max(match.results[-1].points)


def test_the_size_is_read_at_each_deal_and_a_record_keeps_it_all():
    match = Match(GRANDMA, 3, seed=1)
    rounds = [play_round(match), play_round(match)]
    match.join("Newcomer")
    assert len(match.view(0).unseen) <= 28
    rounds.append(play_round(match))
    match.leave(0)
    rounds.append(play_round(match))
    assert rounds == [(28, (1,), 5), (28, (1,), 5), (52, (2,), 3), (28, (1,), 5)]
    lines = records.record_text(match.facts).splitlines()
    again = Match.replay(map(records.from_line, lines))
    assert (again.rules, again.results) == (GRANDMA, match.results)


@pytest.mark.parametrize(
    "command",
    [
        "simulate --bots casual,casual,casual --rounds 4",
        "arena --bots casual,lowest --players 3 --deals 4 --workers 1",
        "study --players 3 --rounds 100 --bot casual",
    ],
)
def test_bots_play_by_the_options_of_their_table(command, capsys):
    def figures(*settings):
        flags = [word for setting in settings for word in ("--set", setting)]
        assert main([*command.split(), "--seed", "1", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out, object_hook=untimed)

    def untimed(found):
        return {k: v for k, v in found.items() if not re.search("rules|second|_ms|ms_|time", k)}

    assert figures("at_table_of.3.hand_size=4") == figures("hand_size=4") != figures()


def test_own_words_stay_text(capsys, tmp_path):
    rules = load_rules(notes=[f"\x1b[2J{AWKWARD}\n\u202e"], title_names={"top": [AWKWARD]})
    assert rules.notes == (f"[2J{AWKWARD}",)
    assert parse_rules(rules.to_toml()) == rules
    (path := tmp_path / "rules.toml").write_text(rules.to_toml(), "utf-8")
    picture = tmp_path / "study.svg"
    study = ["study", "--rounds", "100", "--bot", "casual", "--svg", str(picture)]
    for command in (["rules"], study):
        assert main([*command, "--rules", str(path)]) == 0
        assert AWKWARD in capsys.readouterr().out
    assert f"1. {AWKWARD}" in ElementTree.parse(picture).getroot().itertext()


def test_they_lead_what_a_guest_is_told():
    lines = unusual(GRANDMA, Words())
    assert lines == [
        "House note: “The Scum makes the tea.”",
        "With 3 players: 28 cards, from low to high: 9 10 J Q K A 2.",
        "With 3 players: From the second round, the first and the last swap 1 card.",
        "With 3 players: From first place down, a round scores 5.",
        "Titles, from first to last: Boss, Deputy, Worker, Intern, Scum.",
    ]
    assert set(lines) <= set(summary(GRANDMA))
