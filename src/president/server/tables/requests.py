"""The requests that change a table: who may make each, and what it does."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from president.match import Move
from president.server.config import PACES
from president.server.inputs import Fields
from president.server.limits import MAX_CHAT
from president.server.refusals import Refused
from president.server.tables import seating, turns
from president.server.tables.room import Member, Settings
from president.server.tables.state import Clock, TableState

REACTIONS = ("applause", "laugh", "wow", "cry", "angry", "crown")


@dataclass(slots=True)
class Request:
    state: TableState
    person: str
    fields: Fields
    bots: Collection[str]
    """The bots that this server offers."""
    now: float

    @property
    def member(self) -> Member:
        if member := self.state.room.people.get(self.person):
            return member
        raise Refused("not-a-member")

    @property
    def target(self) -> Member:
        return self.state.room.member(self.fields.take("member", int))


def read_settings(fields: Fields, settings: Settings) -> Settings:
    if "pace" in fields:
        settings = replace(settings, pace=fields.choice("pace", PACES))
    if "turn_seconds" in fields:
        seconds = fields.number("turn_seconds", 0, 600) and fields.number("turn_seconds", 5, 600)
        settings = replace(settings, turn_seconds=seconds)
    if "claim_seconds" in fields:
        settings = replace(settings, claim_seconds=fields.number("claim_seconds", 0, 10))
    return replace(settings, hints=fields.take("hints", bool, settings.hints))


def _join(r: Request) -> None:
    seating.join(r.state, r.person, r.fields.name(), watch=r.fields.take("watch", bool, False))


def _take(r: Request) -> None:
    is_named = "name" in r.fields or r.person not in r.state.room.people
    seating.take(r.state, r.person, r.target, r.fields.name() if is_named else r.member.name)


def _leave(r: Request) -> None:
    seating.leave(r.state, r.member)


def _away(r: Request) -> None:
    r.state.room = r.state.room.changed(r.member, is_away=r.fields.take("is_away", bool))


def _move(r: Request) -> None:
    move = Move.from_json(r.fields.take("move", dict))
    turns.submit(r.state, r.member, r.fields.take("at", str), move, r.now)


def _undo(r: Request) -> None:
    turns.undo(r.state, r.member, r.now)


def _skip(r: Request) -> None:
    spectator = r.state.during("playing").match.view(None)
    if not may_hurry(r.state, r.member) or not turns.can_hurry(r.state, spectator):
        raise Refused("not-now")
    r.state.clock = replace(r.state.clock, is_hurried=True)


def may_hurry(state: TableState, member: Member) -> bool:
    return member.role != "spectator" or member.id == state.room.host


def _ready(r: Request) -> None:
    r.state.during("between")
    r.state.room = r.state.room.changed(r.member, is_ready=True)


def _chat(r: Request) -> None:
    text = r.fields.line("text", MAX_CHAT)
    r.state.say({"member": r.member.id, "name": r.member.name, "text": text})


def _react(r: Request) -> None:
    r.state.reaction = {"member": r.member.id, "reaction": r.fields.choice("reaction", REACTIONS)}


def _start(r: Request) -> None:
    if r.state.stage == "lobby":
        seating.begin_match(r.state, r.now)
    else:
        seating.deal_next(r.state, r.now)


def _add_bot(r: Request) -> None:
    seating.add_bot(r.state, r.fields.choice("bot", r.bots))


def _set_bot(r: Request) -> None:
    seating.set_bot(r.state, r.target, r.fields.choice("bot", r.bots))


def _remove(r: Request) -> None:
    (seating.leave if r.target == r.member else seating.remove)(r.state, r.target)


def _make_host(r: Request) -> None:
    if r.target.person is None:
        raise Refused("no-member")
    r.state.room = replace(r.state.room, host=r.target.id, absent_host=None)


def _set_rules(r: Request) -> None:
    if r.state.stage not in ("lobby", "over"):
        raise Refused("not-now")
    r.state.rules = r.fields.rules()


def _set(r: Request) -> None:
    before = r.state.room.settings
    settings = read_settings(r.fields.part("settings"), before)
    r.state.room = replace(r.state.room, settings=settings)
    if settings.turn_seconds != before.turn_seconds:
        turns.restart_timer(r.state, r.now)


def _pause(r: Request) -> None:
    state, is_paused = r.state, r.fields.take("is_paused", bool)
    state.during("playing", "between")
    if is_paused != state.room.is_paused:
        state.room = replace(state.room, is_paused=is_paused)
        if state.clock.window is not None:
            state.clock = replace(state.clock, window=r.now + state.room.settings.claim_seconds)
        turns.restart_timer(state, r.now)


def _lock(r: Request) -> None:
    r.state.room = replace(r.state.room, is_locked=r.fields.take("is_locked", bool))


def _end(r: Request) -> None:
    r.state.during("playing", "between").match.end()
    r.state.room, r.state.clock = replace(r.state.room, is_paused=False), Clock()


def _rematch(r: Request) -> None:
    state = r.state
    state.during("over")
    if r.fields.take("lobby", bool, False) or not can_start(state):
        seating.back_to_lobby(state)
    else:
        seating.begin_match(state, r.now)


def can_start(state: TableState) -> bool:
    return len(state.room.playing) in state.rules.player_counts


Handler = Callable[[Request], None]

_OF_ANYONE: dict[str, Handler] = {
    "join": _join,
    "take": _take,
    "leave": _leave,
    "away": _away,
    "move": _move,
    "undo": _undo,
    "skip": _skip,
    "ready": _ready,
    "chat": _chat,
    "react": _react,
}
_OF_THE_HOST: dict[str, Handler] = {
    "start": _start,
    "add_bot": _add_bot,
    "set_bot": _set_bot,
    "remove": _remove,
    "make_host": _make_host,
    "set_rules": _set_rules,
    "set": _set,
    "pause": _pause,
    "lock": _lock,
    "end": _end,
    "rematch": _rematch,
}
CHANGES = frozenset(_OF_ANYONE | _OF_THE_HOST)


def carry_out(kind: str, request: Request) -> None:
    if kind in _OF_ANYONE:
        _OF_ANYONE[kind](request)
    elif request.member.id == request.state.room.host:
        _OF_THE_HOST[kind](request)
    else:
        raise Refused("host-only")
