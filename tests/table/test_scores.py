"""Each result belongs to whoever earned it."""

from table.table_kit import HOUSE, Table

from president.coach import retry_facts
from president.match.events import Played
from president.records import parse_record
from president.table import machine
from president.table.requests import NewTable
from president.table.steps import Practice

RULES = {"hand_size": 2, "first_lead": "left", "exchange": [], "finish_ban": [], "rounds": 3}


def play(person, cards):
    person.move({"type": "play", "cards": cards.split()})


def ada_is_out(*names, **rules):
    """Ada has gone out first, and the others still hold cards."""
    table = Table("Ada", *names, start=False, rules=RULES | rules)
    for _ in range(3 - len(names)):
        table.host.do("add_bot", bot="lowest")
    table.host.do("start")
    table.deal("AD AC", "3D 9D", "4D TD", "5D JD")
    play(table.host, "AD AC")
    return table


def lines(person):
    return [(s["name"], s["points"], s["rounds"], s["player"]) for s in person.table["scores"]]


def test_a_leaver_keeps_their_win_and_the_bot_starts_from_nothing():
    table = ada_is_out("Bruno")
    ada, bruno = table.people
    table.play_round()
    ada.do("start")
    ada.do("leave")
    assert bruno.notices[-2:] == [("left", "Ada", "Lucia"), ("host", "Bruno", None)]
    assert bruno.events[-1] | {"was": "Ada", "is_rename": False} == bruno.events[-1]
    assert (lines(bruno)[0], lines(bruno)[-1]) == (("Ada", 3, 1, None), ("Lucia", 0, 0, 0))
    assert (bruno.game["players"][0], bruno.game["points"][0]) == ("Lucia", 0)

    bruno.do("end")
    assert (bruno.table["ended_by"], table.summary["ended_by"]) == ("Bruno", "Bruno")
    assert table.summary["scores"][0]["name"] == "Ada"
    assert table.summary["standings"][-1] == 0
    assert bruno.table["results"][0]["by"][0] == bruno.table["scores"][0]["id"]


def test_a_hand_that_is_out_has_earned_its_place_and_cannot_be_taken():
    table = ada_is_out("Bruno")
    ada, bruno = table.people
    ada.do("leave")
    late = table.connect("Late")
    assert late.named("Lucia")["id"] not in late.you["can_take"] != []
    assert late.refusal("take", member=late.named("Lucia")["id"], name="Late") == "cannot-take"
    table.play_round()
    assert (lines(bruno)[0], lines(bruno)[-1]) == (("Ada", 3, 1, None), ("Lucia", 0, 0, 0))


def test_a_newcomer_has_no_part_in_earlier_rounds_and_a_leaver_who_returns_has_theirs():
    table = ada_is_out("Bruno")
    ada, bruno = table.people
    table.play_round()
    late, score = table.connect("Late"), ada.you["score"]
    late.do("take", member=late.named("Margot")["id"], name="Late")
    ada.do("leave")
    bruno.do("start")
    assert ("Late", 0, 0, 2) in lines(late)
    assert late.you["score"] not in late.table["results"][0]["by"]
    table.play_round()
    ada.do("join", name="Ada")
    bruno.do("start")
    assert (ada.you["score"], ada.game["points"][ada.you["player"]]) == (score, 3)


def test_no_bot_takes_a_name_that_the_match_has_known():
    table, bots = Table("Ada", "Bruno", rules=RULES, bots=["lowest"]), set()
    ada, bruno = table.people
    for _ in range(20):
        bruno.do("leave")
        bots.add(bruno.notices[-1][2])
        bruno.do("take", member=bruno.you["can_take"][0], name="Bruno")
        ada.do("grant", member=bruno.id, is_granted=True)
    assert len(bots - {"Margot"}) == 20


def test_a_new_name_carries_the_results_with_it_at_any_stage_and_leaves_take_back_alone():
    table = Table("Guest", rules=RULES, bots=["lowest"] * 2)
    table.deal("3D AD", "4D 9D", "5D TD")
    me = table.host
    play(me, "3D")
    me.do("join", name="Ada")
    assert (me.events[-1]["is_rename"], me.notices[-1]) == (True, ("renamed", "Ada", "Guest"))
    me.do("undo")
    assert (me.mine["hand"], me.game["players"][0]) == (["3D", "AD"], "Ada")
    for name, request in (("Ada L", "start"), ("Countess", "end")):
        table.play_round()
        me.do(request)
        me.do("join", name=name)
        (mine,) = (score for score in table.summary["scores"] if not score["bot"])
        assert (mine["name"], mine["rounds"]) == (name, len(me.table["results"]))


def test_take_back_steps_over_passes_that_had_no_alternative_and_nobody_hears_of_those():
    table = Table("Ada", rules=RULES | {"hand_size": 3}, bots=["lowest"] * 2)
    table.deal("3D 4D 5D", "7D 9D JD", "8D TD QD")
    play(table.host, "3D")
    table.play_until(lambda: table.host.has_move)
    table.host.move({"type": "pass"})
    table.restart()
    assert table.host.events[-1] == {"type": "pass", "player": 0}
    table.host.do("undo")
    assert table.host.mine["hand"] == ["3D", "4D", "5D"]


def test_a_tie_names_its_break():
    table = ada_is_out(points=[1, 1, 0, 0])
    table.play_round()
    scores = table.host.table["scores"]
    assert [score["tie"] for score in scores] == ["last-round", None, "last-round", None]
    assert [score["id"] for score in scores] == table.host.table["results"][0]["by"]


def test_where_the_lowest_total_wins_leaving_is_no_way_to_win():
    table = ada_is_out("Bruno", points="penalty")
    table.play_round()
    table.host.do("start")
    table.host.do("leave")
    assert lines(table.people[1])[-1] == ("Ada", 0, 1, None)


def test_practice_is_one_round_that_nobody_else_can_enter():
    first = ada_is_out("Bruno")
    first.play_round()
    facts = parse_record(first.filings[0].opening + first.filings[-1].round["lines"]).match.facts
    practice = Practice("match", 1, 0, [*map(type, facts)].index(Played), "BBBBBB", 1)
    moment = practice, retry_facts(facts, 0, practice.moment)
    opened = machine.open_practice("CCCCCC", HOUSE, "Ada", NewTable(), moment, 0)
    table = Table("Ada", start=False, opened=opened)
    assert table.connect("Bruno").you["can_take"] == []

    table.play_round()
    table.restart()
    ada = table.host
    assert (ada.stage, ada.table["practice"]["code"], ada.table["ended_by"]) == (
        "over",
        "BBBBBB",
        None,
    )
    assert ada.you["score"] in ada.table["results"][0]["by"]
    assert table.filings[-1].round["lines"].splitlines()[-1].startswith('{"type": "result"')
    ada.do("rematch")
    assert ada.table["practice"] is None
