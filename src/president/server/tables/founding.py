"""New tables."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from president.bots import DEFAULT_BOT
from president.match.events import Fact
from president.rules import MAX_PLAYERS, load_rules, usual_players
from president.server.identity import new_match_id
from president.server.inputs import Fields
from president.server.refusals import Refused
from president.server.tables import seating
from president.server.tables.game import Game, stored_rules
from president.server.tables.requests import read_settings
from president.server.tables.room import Room, Settings
from president.server.tables.state import TableState


def found(
    code: str, person: str, fields: Fields, bots: Collection[str], pace: str, now: float
) -> TableState:
    state = _empty(code, fields, pace)
    state.rules = stored_rules(fields.rules().to_dict())
    seating.join(state, person, fields.name(), watch=False)
    is_started = fields.take("start", bool, False)
    usual = [DEFAULT_BOT] * (usual_players(state.rules) - 1) if is_started else []
    for bot in fields.take("bots", list, usual)[:MAX_PLAYERS]:
        if not isinstance(bot, str) or bot not in bots:
            raise Refused("bad-field", field="bots")
        seating.add_bot(state, bot)
    if is_started:
        seating.begin_match(state, now)
    return state


def found_at_moment(
    code: str, person: str, fields: Fields, facts: Sequence[Fact], pace: str, now: float
) -> TableState:
    """A table in the middle of a round whose `facts` leave one person among bots."""
    state, game = _empty(code, fields, pace), Game.begin(new_match_id(), now, facts)
    match = game.match
    state.rules = match.rules
    for player in match.seating:
        bot = match.bots[player]
        owner = None if bot else person
        state.room = state.room.added(match.players[player], person=owner, bot=bot, player=player)
    state.room = replace(state.room, host=state.room.people[person].id)
    state.switch(game, is_fresh_deal=False)
    me = state.room.people[person].player
    if match.turn != me:  # The moment was a chance to play out of turn.
        state.room = replace(state.room, is_paused=True)
        state.clock = replace(state.clock, window=now)
    return state


def _empty(code: str, fields: Fields, pace: str) -> TableState:
    state = TableState(code, load_rules())
    state.room = Room(settings=read_settings(fields.part("settings"), Settings(pace)))
    return state
