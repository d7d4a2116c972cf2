"""Hosts, latecomers, shared screens and talk."""

import pytest
from table.table_kit import Table

from president.table.refusals import Refused

SHORT = {"hand_size": 2}


def asking():
    table = Table("Ada", rules=SHORT, bots=["lowest"] * 3)
    late = table.connect("Late")
    late.do("take", member=late.named("Otto")["id"], name="Late")
    return table, table.host, late


def test_a_hand_in_play_is_shown_to_nobody_until_the_host_agrees():
    _, ada, late = asking()
    assert (late.mine, ada.you["can_grant"]) == (None, [late.id])
    assert ada.notices[-1] == ("asked", "Late", "Otto")
    assert late.refusal("grant", member=late.id, is_granted=True) == "host-only"
    ada.do("grant", member=late.id, is_granted=False)
    assert (late.mine, late.notices[-1]) == (None, ("declined", "Late", None))

    late.do("take", member=late.named("Otto")["id"])
    late.do("withdraw")
    assert ada.refusal("grant", member=late.id, is_granted=True) == "not-now"
    late.do("take", member=late.named("Otto")["id"])
    ada.do("grant", member=late.id, is_granted=True)
    assert (len(late.mine["hand"]), ada.notices[-1]) == (2, ("took", "Late", "Otto"))


def test_after_a_move_is_taken_back_whoever_asks_gets_the_hand_at_the_next_deal():
    table, ada, late = asking()
    table.deal("3D AD", "4D 9D", "5D TD", "6D JD")
    table.play_until(lambda: ada.you["can_undo"])
    ada.do("undo")
    table.restart()
    assert (ada.you["can_grant"], late.you["can_take"]) == ([], [])
    assert ada.refusal("grant", member=late.id, is_granted=True) == "cannot-take"
    table.play_round()
    ada.do("start")
    assert late.you["player"] == 2


def test_a_screen_gets_no_hand_counts_for_no_presence_and_survives_the_lock():
    table = Table("Ada", "Bruno", "Chloé")
    ada, bruno, _ = table.people
    laptop = table.connect("Laptop", person="Ada", is_screen=True)
    table.connect("TV", is_screen=True).disconnect()
    ada.do("lock", is_locked=True)
    ada.disconnect()
    assert (laptop.mine, laptop.you["member"], laptop.you["is_host"]) == (None, None, False)
    assert not any(laptop.events[0]["hands"])
    assert not bruno.named("Ada")["is_connected"]

    table.restart()
    assert table.connect("TV", is_screen=True).game == laptop.game
    for name, is_screen in (("TV", False), ("Stranger", True)):
        with pytest.raises(Refused, match="locked"):
            table.connect(name, is_screen=is_screen)


def test_a_host_who_is_idle_while_the_rest_are_ready_lends_the_role():
    table = Table("Ada", "Bruno", "Chloé", start=False)
    ada, bruno, chloe = table.people
    bruno.do("ready")
    assert (ada.table["host_timer"], table.timers) == (None, {})
    chloe.do("ready")
    assert ada.table["host_timer"] == 60
    ada.do("stay")
    assert (bruno.table["host_timer"], table.timers) == (None, {})

    bruno.do("ready")
    table.now += 45
    assert table.connect("TV").table["host_timer"] == 15
    table.fire("idle host")
    assert (bruno.you["is_host"], ada.notices[-1]) == (True, ("host", "Bruno", None))
    bruno.do("start")
    ada.do("chat", text="Back!")
    assert (ada.stage, ada.you["is_host"]) == ("playing", True)


def test_a_host_gets_the_role_back_though_the_one_before_was_removed_while_away():
    table = Table("Ada", "Bruno", "Chloé", start=False)
    ada, bruno, chloe = table.people
    ada.disconnect()
    table.fire("host")
    bruno.do("remove", member=ada.id)
    bruno.disconnect()
    table.fire("host")
    assert chloe.you["is_host"]
    assert table.connect("Bruno").you["is_host"]


@pytest.mark.parametrize("idles", ["in turn", "paused", "between", "over"])
def test_an_idle_host_blocks_no_stage(idles):
    table = Table("Ada", "Bruno", rules={**SHORT, "first_lead": "left"}, bots=["lowest"])
    ada, bruno = table.people
    table.deal("3D AD", "4D 9D", "5D TD")
    if idles != "in turn":
        ada.move()
        assert (bruno.you["can_ready"], bruno.refusal("ready")) == (False, "not-now")
        if idles == "between":
            table.play_round()
        else:
            ada.do("pause" if idles == "paused" else "end", is_paused=True)
    assert bruno.you["can_ready"]
    bruno.do("ready")
    table.fire("idle host")
    assert bruno.you["is_host"]


def test_the_crown_goes_only_to_somebody_connected_and_can_be_taken_back_for_a_moment():
    table = Table("Ada", "Bruno", "Chloé", start=False)
    ada, bruno, chloe = table.people
    chloe.disconnect()
    assert ada.refusal("make_host", member=chloe.id) == "not-connected"
    ada.do("make_host", member=bruno.id)
    assert (ada.you["can_reclaim"], ada.refusal("start")) == (True, "host-only")
    ada.do("make_host", member=ada.id)
    assert (ada.you["is_host"], bruno.you["can_reclaim"]) == (True, False)
    ada.do("make_host", member=bruno.id)
    table.fire("former host")
    assert ada.refusal("make_host", member=ada.id) == "host-only"


def test_a_bot_that_was_removed_by_mistake_can_be_had_back():
    ada = Table("Ada", start=False, bots=["lowest"] * 3).host
    otto = ada.named("Otto")["id"]
    ada.do("remove", member=otto)
    assert (ada.refusal("remove", member=otto), len(ada.table["members"])) == ("no-member", 3)
    ada.do("add_bot", bot="lowest", name="Otto")
    ada.do("start")
    for request in ("remove", "remove", "keep"):
        ada.do(request, member=ada.named("Otto")["id"])
        assert sum(member["is_leaving"] for member in ada.table["members"]) == (request != "keep")


def test_play_and_a_rematch_go_on_with_the_bot_that_a_leaver_left():
    table = Table("Ada", "Bruno", "Chloé")
    ada, bruno, _ = table.people
    bruno.do("leave")
    assert ada.table["can_start"]
    ada.do("end")
    assert ada.table["can_start"]
    ada.do("rematch")
    assert (ada.stage, len(ada.game["seating"])) == ("playing", 3)


def test_whoever_comes_to_an_abandoned_table_is_its_host():
    table = Table("Ada", bots=["lowest"] * 2)
    table.host.do("leave")
    late = table.connect("Late")
    assert late.table["host"] is None
    late.do("take", member=late.you["can_take"][0], name="Late")
    assert (late.you["is_host"], bool(late.mine)) == (True, True)


def test_chat_is_for_members_and_a_mute_outlasts_leaving():
    table = Table("Ada", "Bruno", start=False)
    ada, bruno, door = *table.people, table.connect("Door")
    bruno.do("chat", text="one")
    ada.do("mute", member=bruno.id, is_muted=True)
    for person in (ada, bruno):
        person.do("leave")
        person.do("join", name="Somebody")
    bruno.do("chat", text="two")
    phone = table.connect("Phone", person="Ada")
    assert [(line["n"], [line["key"]]) for line in phone.chat] == [
        (n, phone.you["muted"]) for n in (1, 2)
    ]
    assert (door.chat, bruno.you["muted"]) == ([], [])
    assert not any('"one"' in text for text in door.heard)
    phone.do("mute", member=bruno.id, is_muted=False)
    assert ada.you["muted"] == []


@pytest.mark.parametrize(("players", "changes"), [(2, {"hand_size": 15}), (12, {"decks": 2})])
def test_a_table_sets_what_its_number_of_players_needs(players, changes):
    assert {"players": players, "changes": changes} in Table("Ada", start=False).host.rules["fits"]
    ada = Table("Ada", start=False, players=players).host
    assert ada.rules["differences"] == changes
    for _ in range(players - 1):
        ada.do("add_bot", bot="lowest")
    ada.do("start")
    assert len(ada.game["seating"]) == players
