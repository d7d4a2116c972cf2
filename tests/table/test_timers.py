"""What a table does by itself, with the clock passed in."""

import pytest
from table.table_kit import Table

YEAR = 365 * 24 * 3600
CLAIMS = {"four_clears": True, "complete_out_of_turn": True, "first_lead": "left", "hand_size": 2}


def timed(**fields):
    return Table("Ada", "Bruno", "Chloé", settings={"turn_seconds": 30}, **fields)


def delays(table):
    return {name: timer.delay for name, timer in table.timers.items()}


def test_when_every_phone_is_locked_the_game_waits_and_then_starts_its_timer_afresh():
    table = timed()
    table.connect("TV").do("join", name="TV", watch=True)
    for person in table.people[:3]:
        person.disconnect()
    table.now = 1000
    assert delays(table) == {}
    for name in ("Ada", "Bruno", "Chloé"):
        table.connect(name)
    assert delays(table) == {"turn": 30}


def test_a_move_made_by_the_timer_or_a_stand_in_says_so_everywhere():
    table = timed(rules={"hand_size": 2, "first_lead": "left"})
    table.deal("3D 4D", "5D 6D", "7D 8D")
    ada, _, chloe = table.people
    ada.move({"type": "play", "cards": ["3D"]})
    table.now += 5
    assert delays(table) == {"turn": 25}
    table.fire("turn")
    chloe.do("away", is_away=True)
    table.fire("bot")
    marks = [("play", None), ("pass", "timer"), (ada.events[3]["type"], "cover")]
    assert [(event["type"], event.get("by")) for event in ada.events[1:4]] == marks

    table.restart()
    assert [(event["type"], event.get("by")) for event in ada.events[1:4]] == marks
    table.play_round()
    assert '{"type": "pass", "player": 1, "by": "timer"}' in table.filings[-1].round["lines"]


def test_no_wait_grows_when_the_clock_is_set_back():
    table = timed(rules=CLAIMS)
    table.deal("3D 4D", "5D 6D", "7D 8D")
    ada, bruno, chloe = table.people
    ada.move({"type": "play", "cards": ["3D"]})
    table.now -= YEAR
    table.restart()
    assert (delays(table), ada.game["window"], ada.game["timer"]) == ({"window": 2.5}, 2.5, 32.5)
    table.fire("window")
    table.now -= YEAR
    assert delays(table) == {"turn": 30}

    table.play_round()
    bruno.do("ready")
    chloe.do("ready")
    table.now -= YEAR
    assert delays(table) == {"deal": 30, "idle host": 60}


@pytest.mark.parametrize("jump", [YEAR, -YEAR])
def test_a_jump_during_the_window_leaves_the_next_player_their_whole_turn(jump):
    table = timed(rules=CLAIMS)
    table.deal("3D 4D", "5D 6D", "7D 8D")
    table.host.move({"type": "play", "cards": ["3D"]})
    table.now += jump
    table.fire("window")
    assert delays(table) == {"turn": 30}
