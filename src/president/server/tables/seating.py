"""People and bots coming and going, and the deals that seat them."""

from collections.abc import Collection
from dataclasses import replace

from president.bots import DEFAULT_BOT
from president.match import Match
from president.match.scoreboard import MAX_PLAYERS_EVER
from president.server.identity import new_match_id
from president.server.limits import MAX_MEMBERS
from president.server.refusals import Refused
from president.server.tables import turns
from president.server.tables.game import Game
from president.server.tables.room import Member, Role, Room
from president.server.tables.state import TableState

_REMOVED_KEPT = 100


def check_admitted(room: Room, person: str) -> None:
    if person in room.removed:
        raise Refused("removed")
    if room.is_locked and person not in room.people:
        raise Refused("locked")


def join(state: TableState, person: str, name: str, *, watch: bool) -> None:
    check_admitted(state.room, person)
    member = state.room.people.get(person)
    if watch:
        role: Role = "spectator"
    else:
        role = member.role if member and member.role != "spectator" else _free_seat(state)
    if member is None:
        state.room = _with_space(state.room).added(name, person=person, role=role)
    else:
        if watch:
            _hand_to_a_bot(state, member)
        state.room = state.room.changed(member, name=state.room.unique(name, member), role=role)
    _tidy(state)


def add_bot(state: TableState, bot: str) -> None:
    role = _free_seat(state)
    state.room = _with_space(state.room).added(state.room.bot_name(), bot=bot, role=role)


def set_bot(state: TableState, member: Member, bot: str) -> None:
    if member.bot is None:
        raise Refused("no-member")
    state.room = state.room.changed(member, bot=bot)
    _tidy(state)


def free_hands(state: TableState, person: str) -> list[Member]:
    """The bots that a person may replace: never so as to see a second hand of one deal."""
    room = state.room
    member = room.people.get(person)
    if state.stage not in ("playing", "between") or (member and member.player is not None):
        return []
    seen = dict(room.hands_seen).get(person) if state.stage == "playing" else None
    return [m for m in room.holders.values() if m.bot and seen in (None, m.player)]


def take(state: TableState, person: str, bot: Member, name: str) -> None:
    check_admitted(state.room, person)
    if bot not in free_hands(state, person):
        raise Refused("cannot-take")
    room = state.room.without(bot)
    if person not in room.people:
        room = room.added(name, person=person)
    member = room.people[person]
    name = room.unique(name, member)
    state.room = room.changed(member, name=name, role="player", player=bot.player)
    state.clock = replace(state.clock, is_hurried=False)
    _tidy(state)


def leave(state: TableState, member: Member) -> None:
    if member.bot and member.player is not None and state.stage != "over":
        state.room = state.room.changed(member, is_leaving=True)
        return
    _hand_to_a_bot(state, member)
    state.room = state.room.without(member)
    _tidy(state)


def remove(state: TableState, member: Member) -> None:
    leave(state, member)
    if member.person:
        removed = (*state.room.removed, member.person)[-_REMOVED_KEPT:]
        state.room = replace(state.room, removed=removed)


def mark_presence(
    state: TableState, server: int, here: Collection[str], dead: Collection[int], now: float
) -> None:
    """Note who is connected to `server`, and forget the servers that are `dead`."""
    room, was_attended = state.room, state.room.is_attended
    for person, member in room.people.items():
        servers = {s for s in member.servers if s != server and s not in dead}
        servers |= {server} if person in here else set()
        if servers != set(member.servers):
            is_covered = member.is_covered and not servers
            room = room.changed(member, servers=tuple(sorted(servers)), is_covered=is_covered)
    if any(m.id == room.absent_host and m.is_present for m in room.members):
        room = replace(room, host=room.absent_host, absent_host=None)
    state.room = room
    if dead or not (was_attended and room.is_attended):
        turns.restart_timer(state, now)


def replace_absent_host(state: TableState) -> None:
    room = state.room
    state.room = replace(room, host=_successor(room), absent_host=room.absent_host or room.host)


def begin_match(state: TableState, now: float) -> None:
    seated = state.room.playing
    match = Match(state.rules, [m.name for m in seated], bots=[m.bot for m in seated])
    back_to_lobby(state)
    for player, member in enumerate(seated):
        state.room = state.room.changed(member, player=player)
    _deal(state, Game.begin(new_match_id(), now, match.facts), now)


def back_to_lobby(state: TableState) -> None:
    members = tuple(
        replace(m, player=None, role="player" if m.role == "waiting" else m.role)
        for m in state.room.members
        if not m.is_leaving
    )
    state.room = replace(state.room, members=members, is_paused=False)
    state.switch(None, is_fresh_deal=False)


def deal_next(state: TableState, now: float) -> None:
    """Let go of the bots that are leaving, as far as the rules allow, and seat whoever waits."""
    game = state.during("between").next_round()
    match, room = game.match, state.room
    counts = match.rules.player_counts
    waiting = [member for member in room.members if member.role == "waiting"]
    waiting = waiting[: MAX_PLAYERS_EVER - len(match.players)]
    for player, member in room.holders.items():
        if member.is_leaving and len(match.seating) + len(waiting) > counts[0]:
            match.leave(player)
            room = room.without(member)
    for member in waiting[: counts[-1] - len(match.seating)]:
        room = room.changed(member, role="player", player=len(match.players))
        match.join(member.name, member.bot)
    state.room = room
    _name_hands(room, match)
    _deal(state, game, now)


def _deal(state: TableState, game: Game, now: float) -> None:
    game.match.deal()
    members = tuple(replace(member, is_ready=False) for member in state.room.members)
    state.room = replace(state.room, members=members, hands_seen=())
    state.switch(game, is_fresh_deal=True)
    turns.restart_timer(state, now)


def _free_seat(state: TableState) -> Role:
    is_under_way = state.stage in ("playing", "between")
    rules = state.game.match.rules if state.game and is_under_way else state.rules
    if len(state.room.playing) >= rules.player_counts[-1]:
        raise Refused("table-full", limit=rules.player_counts[-1])
    return "player" if state.stage == "lobby" else "waiting"


def _with_space(room: Room) -> Room:
    if len(room.members) < MAX_MEMBERS:
        return room
    for member in room.members:
        if member.role == "spectator" and not member.is_present and member.id != room.host:
            return room.without(member)
    raise Refused("crowded")


def _hand_to_a_bot(state: TableState, member: Member) -> None:
    if member.player is None or member.person is None:
        return
    room = state.room.changed(member, player=None)
    if state.stage != "over":
        room = room.added(room.bot_name(), bot=DEFAULT_BOT, player=member.player, is_leaving=True)
    seen = {**dict(room.hands_seen), member.person: member.player}
    state.room = replace(room, hands_seen=tuple(seen.items())[-_REMOVED_KEPT:])


def _tidy(state: TableState) -> None:
    """After any change of members: there is a host, and the match knows who holds each hand."""
    if all(member.id != state.room.host for member in state.room.members):
        state.room = replace(state.room, host=_successor(state.room))
    if state.game and state.stage == "playing":
        _name_hands(state.room, state.game.match)


def _successor(room: Room) -> int | None:
    people = sorted(room.people.values(), key=lambda m: (not m.is_present, m.role == "spectator"))
    return people[0].id if people else None


def _name_hands(room: Room, match: Match) -> None:
    for player, member in room.holders.items():
        if (match.players[player], match.bots[player]) != (member.name, member.bot):
            match.replace(player, member.name, member.bot)
