"""What holds at a table whatever is asked of it, in whatever order."""

import json
from collections import Counter, defaultdict

import pytest
from table.table_kit import Person, wander

from president.records import parse_record
from president.server import codec
from president.table import takeovers
from president.table.broadcast import Broadcast

SEEDS, STEPS = range(8), 300
PARTS = ("table", "rules", "you", "game", "mine", "events", "chat")


def shown(events):
    """The cards that events put in the open, each with the hand that it came from."""
    public = (event for event in events if event["type"] in ("play", "discard", "lost"))
    return Counter((event["player"], card) for event in public for card in event["cards"])


def leaks(seed, tally):
    """Judged only by what each person was sent."""
    hands, played = defaultdict(set), defaultdict(Counter)
    last_round, held, hosts = None, set(), ()
    for table in wander(seed, STEPS):
        if table.state.stage != "playing":
            continue
        round = table.host.table["match"], table.host.game["round"]
        holders = {p.you["player"]: p for p in table.people if p.mine}
        for player in holders.keys() - held if round == last_round else ():
            tally["takeovers"] += 1
            if hosts and table.asker not in hosts:
                yield "a hand taken without the host"
            name = table.host.game["players"][player]
            if ("took", name) not in [notice[:2] for notice in table.people[-1].notices[-2:]]:
                yield "a hand taken in silence"
        room = table.state.room
        hosts = [m.person for m in map(room.find, (room.host, room.absent_host)) if m]
        last_round, held = round, set(holders)
        for person in table.people:
            mind = round, person.viewer.person
            played[mind] |= shown(person.events)
            if person.mine is None:
                continue
            if person.viewer.is_screen:
                yield "a screen shows a hand"
            hands[mind].add(person.you["player"])
            if len(hands[mind]) > 1:
                yield "a second hand"
            foreseen = played[mind] - shown(person.events)
            tally["foresight"] += bool(foreseen)
            if foreseen and len(holders) > 1:
                yield "cards seen before a move was taken back"
        tally["company"] += len(holders) > 1


def test_nobody_who_holds_a_hand_has_seen_another_of_that_round():
    tally = Counter()
    assert [leak for seed in SEEDS for leak in leaks(seed, tally)] == []
    assert min(tally[kind] for kind in ("foresight", "company", "takeovers")) > 20, tally


def test_that_check_fails_when_any_hand_may_be_taken(monkeypatch):
    def any_bot(state, person):
        member = state.room.people.get(person)
        is_free = state.is_under_way and (member is None or member.player is None)
        return [holder for holder in state.room.holders.values() if holder.bot and is_free]

    monkeypatch.setattr(takeovers, "free_hands", any_bot)
    found = set()
    for seed in SEEDS:
        if len(found := found | set(leaks(seed, Counter()))) == 2:
            break
    assert found == {"a second hand", "cards seen before a move was taken back"}


def without_clocks(person):
    parts = {part: getattr(person, part) for part in PARTS}
    parts["table"] = {**person.table, "host_timer": person.table["host_timer"] is None}
    parts["game"] = person.game and {**person.game, "timer": None, "window": None}
    parts["chat"] = person.chat[-20:] if person.viewer.is_member else None
    return parts


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_updates_add_up_to_the_state_of_a_table_loaded_from_its_steps(seed):
    for number, table in enumerate(wander(seed, STEPS)):
        if number % 3:
            continue
        twins = [
            Person(table, p.name, p.viewer.person, is_screen=p.viewer.is_screen)
            for p in table.people
        ]
        told = Broadcast().tell(table.loaded(), [twin.viewer for twin in twins], table.now)
        for person, twin, (_, message) in zip(table.people, twins, told, strict=True):
            twin.hear(codec.encode(message))
            assert without_clocks(twin) == without_clocks(person)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_each_result_is_filed_under_whoever_the_record_says_earned_it(seed):
    *_, table = wander(seed, STEPS)
    records, summaries, results = defaultdict(str), {}, defaultdict(list)
    for filing in table.filings:
        records[filing.match] += filing.opening + (filing.round["lines"] if filing.round else "")
        summaries[filing.match] = json.loads(filing.summary)
        results[filing.match] += [json.loads(filing.round["result"])] if filing.round else []
    assert any(results.values())
    for id, record in records.items():
        match, scores = parse_record(record).match, {s["id"]: s for s in summaries[id]["scores"]}
        points = Counter()
        for result, holders in zip(results[id], match.holders, strict=True):
            for player, score in zip(result["order"], map(scores.get, result["by"]), strict=True):
                points[score["id"]] += result["points"][player]
                assert bool(score["bot"]) == bool(holders[player].bot)
                assert not score["bot"] or score["name"] == holders[player].name
        assert {id: s["points"] for id, s in scores.items()} == {id: points[id] for id in scores}
        names = [score["name"] for score in scores.values() if score["bot"]]
        assert len(names) == len(set(names))
