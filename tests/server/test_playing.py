"""Matches over real sockets."""

import asyncio

import pytest
from server.client import Client, in_turn, open_table, play

from president.records import parse_record
from president.rules import load_rules, rule_sets

pytestmark = pytest.mark.anyio

HOUSE_RULES = {
    **{name: {"base": name} for name in rule_sets()},
    "party": {"base": "daifugo", "seven_pass": True, "ten_discard": True, "queen_bomber": True},
    "asking": {"base": "trou-du-cul", "exchange_take": "ask", "exchange_return": "choice"},
    "claims": {"four_clears": True, "complete_out_of_turn": True, "equal": "or-nothing"},
    "two-deck-claims": {"four_clears": True, "complete_out_of_turn": True, "decks": 2},
}


def record_of(site, client, path="record"):
    status, _, content = site.fetch(f"api/matches/{client.table['match']}/{path}")
    assert status == 200
    return parse_record(content.decode()).match


@pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)
async def test_people_and_bots_play_from_what_the_server_sends(site, rules):
    people = min(3, load_rules(rules).player_counts[-1] - 2)
    clients = await open_table(site, people, rules=rules, bots=["casual", "random"])
    await play(clients, 2)

    host = clients[0]
    results = record_of(site, host).results
    assert [list(result.order) for result in results] == [r["order"] for r in host.table["results"]]
    assert len(results) == 2
    assert record_of(site, host, "rounds/2/record").results == results[1:]


async def test_updates_add_up_to_the_whole_state(site):
    clients = await open_table(site, 3, rules=HOUSE_RULES["party"])
    for _ in range(12):
        mover = await in_turn(clients)
        await mover.do("move", **mover.next_move())
        before = mover.table, mover.you, mover.game, mover.mine, list(mover.events)
        await mover.do("sync")
        assert (mover.table, mover.you, mover.game, mover.mine, mover.events) == before


async def test_play_now_deals_at_once_against_the_usual_number_of_bots(site):
    ada = Client()
    code = site.call("api/tables", {"name": "Ada", "start": True}, token=ada.token)["code"]
    await ada.connect(site, code.lower())
    assert ada.game["bots"] == [None, "casual", "casual", "casual"]
    await ada.play_rounds(99)
    assert (ada.stage, ada.game["round"]) == ("over", 5)


async def test_a_move_sent_twice_counts_once_and_a_stale_one_is_refused(site):
    clients = await open_table(site, 3)
    mover = await in_turn(clients)
    move = mover.next_move()
    await mover.do("move", id="once", **move)
    hand = mover.mine["hand"]

    await mover.do("move", id="once", **move)
    assert await mover.refusal("move", **move) == "stale"
    assert mover.mine["hand"] == hand
    assert sum(event["type"] == "play" for event in mover.events) == 1


async def test_a_refusal_gives_the_rule_in_the_players_language(site):
    clients = await open_table(site, 3)
    leader = await in_turn(clients)
    await leader.do("sync", lang="fr")
    answer = await leader.ask("move", at=leader.mine["at"], move={"type": "pass"})
    french = site.call("static/any/messages/fr.json")["refusal.must-lead"]
    assert answer["error"]["code"] == "must-lead"
    assert answer["error"]["text"] in (french.values() if isinstance(french, dict) else [french])

    other = next(client for client in clients if client is not leader)
    assert (
        await other.refusal("move", at=other.mine["at"], move={"type": "pass"}) == "not-your-turn"
    )


async def test_a_selection_is_judged_without_being_played(site):
    leader = await in_turn(await open_table(site, 3))
    low, high = leader.mine["hand"][0], leader.mine["hand"][-1]
    assert [move["cards"] for move in (await leader.do("judge", cards=[low]))["moves"]] == [[low]]
    verdict = await leader.do("judge", cards=[low, high])
    assert (verdict["moves"], verdict["refusal"]["code"]) == ([], "not-a-set")
    assert len(leader.events) == 1


async def test_only_a_player_alone_against_bots_takes_a_move_back(site):
    (ada,) = await open_table(site, bots=["casual"] * 3)
    await ada.until(lambda: ada.has_move)
    assert await ada.refusal("undo") == "cannot-undo"
    hand, events, move = ada.mine["hand"], list(ada.events), ada.next_move()
    await ada.do("move", **move)
    await ada.do("undo")
    assert (ada.mine["hand"], ada.events) == (hand, events)
    assert await ada.refusal("move", **move) == "stale"
    await ada.play_round()
    assert len(record_of(site, ada).results) == 1

    mover = await in_turn(await open_table(site, 3))
    await mover.do("move", **mover.next_move())
    assert await mover.refusal("undo") == "cannot-undo"


async def test_two_tabs_of_one_player_share_the_seat(site):
    clients = await open_table(site, 3)
    mover = await in_turn(clients)
    tab = await Client(token=mover.token).connect(site, mover.code)
    assert tab.mine == mover.mine
    move = mover.next_move()
    answers = await asyncio.gather(mover.ask("move", **move), tab.ask("move", **move))
    assert sorted(answer["type"] for answer in answers) == ["ack", "refused"]
    await tab.disconnect()
    await mover.do("sync")
    assert mover.member(mover.you["member"])["is_connected"]
