"""Hosts, guests, absences and talk."""

import pytest
from server.client import Client, in_turn, open_table, play

from president.records import parse_record

pytestmark = pytest.mark.anyio


def names(client):
    return [member["name"] for member in client.table["members"]]


async def test_the_host_alone_runs_the_lobby(site):
    host, guest = await open_table(site, 2, start=False, rules={"base": "uecda"})
    for request in ("start", "add_bot", "remove", "set", "set_rules", "lock", "end", "pause"):
        assert await guest.refusal(request) == "host-only"
    assert not host.table["can_start"]
    assert (await host.ask("start"))["error"]["key"].startswith("rules-error.")
    assert await host.refusal("add_bot", bot="exec:true") == "bad-field"
    assert await host.refusal("set_rules", rules="buco") == "bad-field"

    await host.do("set_rules", rules={"base": "buco", "name": "Sunday"})
    await host.do("add_bot", bot="lowest")
    await host.do("set_bot", member=host.table["members"][-1]["id"], bot="strong")
    await host.do("start", id="tap")
    await host.do("start", id="tap")
    assert await host.refusal("start") == "not-now"
    await guest.until(lambda: guest.game)
    assert (guest.rules["options"]["name"], guest.game["bots"][-1]) == ("Sunday", "strong")


async def test_names_are_tidied_and_told_apart_and_chat_stays_as_typed(site):
    (host,) = await open_table(site, start=False)
    twin = await Client().connect(site, host.code)
    assert await twin.refusal("chat", text="hi") == "not-a-member"
    assert await twin.refusal("join", name=" \u200b\n") == "empty-name"
    assert await twin.refusal("join", name="x" * 25) == "too-long"
    await twin.do("join", name=" ada\u202e\x00")
    assert names(twin) == ["Ada", "ada 2"]

    text = "<img src=x onerror=alert(1)> '; DROP TABLE steps; -- 🂡"
    await twin.do("chat", text=text)
    await twin.do("react", reaction="laugh")
    await host.until(lambda: host.reactions)
    assert ([line["text"] for line in host.chat], host.reactions) == ([text], ["laugh"])
    late = await Client().connect(site, host.code)
    assert late.chat == []
    await late.do("join", name="Late", watch=True)
    assert (late.chat, late.reactions) == (host.chat, [])


async def test_a_newcomer_waits_for_the_deal_and_enters_at_the_bottom(site):
    clients = await open_table(site, 3)
    late = await Client("Late").connect(site, clients[0].code)
    await late.do("join", name="Late")
    assert (late.member(late.you["member"])["role"], late.mine) == ("waiting", None)
    await play(clients, 1)
    await clients[1].do("leave")
    await clients[0].do("start")
    await late.until(lambda: late.mine)
    assert late.game["ranks"][-1] == late.you["player"] == 3
    assert sorted(late.game["seating"]) == [0, 2, 3]

    await play([clients[0], clients[2], late], 2)
    for path in ("record", "rounds/2/record"):
        record = site.fetch(f"api/matches/{late.table['match']}/{path}")[2].decode()
        assert list(parse_record(record).match.results[-1].order) == late.game["ranks"]


async def test_a_bot_keeps_a_leavers_seat_while_the_rules_need_it(site):
    host, guest = await open_table(site, 2, bots=["casual"])
    await guest.do("leave")
    await host.play_rounds(2)
    assert len(host.game["seating"]) == 3
    assert guest.mine is None


async def test_a_latecomer_takes_over_a_bots_hand(site):
    (host,) = await open_table(site, bots=["casual"] * 3)
    await host.until(lambda: host.has_move)
    late = await Client("Late").connect(site, host.code)
    await late.do("take", member=late.you["can_take"][0], name="Late")
    await host.do("grant", member=late.you["member"], is_granted=True)
    await late.until(lambda: late.mine)
    player = late.you["player"]
    assert len(late.mine["hand"]) == late.game["counts"][player]
    assert (late.game["players"][player], late.game["bots"][player]) == ("Late", None)
    await play([host, late])


async def test_a_bot_covers_for_the_absent_and_hands_back_the_seat_and_the_chair(site):
    host, guest = await open_table(site, 2, bots=["casual"])
    await host.disconnect()
    await guest.play_round()
    assert guest.member(host.you["member"])["is_covered"]
    await guest.until(lambda: guest.you["is_host"])

    await host.connect(site, host.code)
    assert not host.member(host.you["member"])["is_covered"]
    assert host.you["is_host"]
    await play([host, guest], 2)


async def test_the_host_role_passes_on_and_a_spectators_leaving_changes_nothing(site):
    host, second, third = await open_table(site, 3)
    watcher = await Client().connect(site, host.code)
    await watcher.do("join", name="Eve", watch=True)
    await watcher.do("leave")
    await host.do("leave")
    await second.until(lambda: second.you["is_host"])
    await second.do("make_host", member=third.you["member"])
    await third.until(lambda: third.you["is_host"])
    assert third.stage == "playing"


async def test_a_locked_table_admits_its_members_and_the_removed_stay_out(site):
    host, guest, pest = await open_table(site, 3)
    await host.do("remove", member=pest.you["member"])
    await pest.until(lambda: pest.closed)
    assert (await pest.connect(site, host.code)).closed == "removed"
    await host.do("lock", is_locked=True)
    assert (await Client().connect(site, host.code)).closed == "locked"
    assert (await Client(token=guest.token).connect(site, host.code)).you == guest.you


async def test_pause_end_and_rematch(site):
    host, *_ = clients = await open_table(site, 3, settings={"turn_seconds": 600})
    mover, first = await in_turn(clients), host.table["match"]
    assert 0 < host.game["timer"] <= 600
    await host.do("pause", is_paused=True)
    assert host.game["timer"] is None
    assert await mover.refusal("move", **mover.next_move()) == "paused"
    await host.do("end")
    assert (host.stage, host.game["phase"]) == ("over", "over")
    await host.do("rematch")
    assert (host.stage, host.table["is_paused"], len(host.events)) == ("playing", False, 1)
    assert host.table["match"] != first
    await host.do("end")
    await host.do("rematch", lobby=True)
    assert (host.stage, host.game, host.mine) == ("lobby", None, None)


async def test_a_host_who_watches_can_skip_the_bots_to_the_end(site):
    (host,) = await open_table(site, bots=["master"] * 3, start=False, settings={"pace": "slow"})
    await host.do("join", name="Ada", watch=True)
    await host.do("start")
    assert host.you["can_skip"]
    await host.do("skip")
    await host.until(lambda: host.stage == "between")


async def test_a_player_may_let_a_bot_play_for_them(site):
    (host,) = await open_table(site, bots=["casual"] * 2)
    await host.do("away", is_away=True)
    await host.until(lambda: host.stage == "between")
    assert host.member(host.you["member"])["is_covered"]
