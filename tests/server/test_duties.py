"""What a table does by itself, with the clock passed in."""

from dataclasses import replace

from president.rules import load_rules
from president.server.tables import seating, turns
from president.server.tables.duties import duties
from president.server.tables.room import Settings
from president.server.tables.state import TableState


def table(present, **settings):
    state = TableState("BBBBBB", load_rules())
    state.room = replace(state.room, settings=Settings(**settings))
    for person in "abc":
        seating.join(state, person, person, watch=False)
    seating.join(state, "tv", "TV", watch=True)
    seating.mark_presence(state, 1, present, (), 0)
    seating.begin_match(state, 0)
    return state


def test_when_every_phone_is_locked_the_game_waits_for_them():
    assert list(duties(table(["tv"], turn_seconds=30), 20, 1000)) == []


def test_the_timer_starts_afresh_when_the_players_come_back():
    state = table(["tv"], turn_seconds=30)
    seating.mark_presence(state, 1, ["a", "b", "c"], (), 1000)
    assert [duty.delay for duty in duties(state, 20, 1000)] == [30]


def test_a_player_out_of_time_passes_if_they_may():
    state = table(["a", "b", "c"], turn_seconds=30)
    match = state.game.match
    turns.make(state, match.turn, match.view(match.turn).moves[0], 10)
    player, (duty,) = match.turn, duties(state, 20, 15)
    assert duty.delay == 25
    duty.act(state, {player: match.view(player).moves[0]}, 40)
    assert (match.facts[-1].type, match.facts[-1].player) == ("pass", player)
