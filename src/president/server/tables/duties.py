"""What a table needs done that no person will ask for: bots' moves, deals and timeouts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from president.bots import DEFAULT_BOT
from president.match import PASS, Match, Move, View
from president.match.events import Asked, Cleared, Dealt, Gave
from president.server.config import PACES
from president.server.tables import seating, turns
from president.server.tables.room import Member
from president.server.tables.state import TableState

_HOST_PATIENCE = 3
"""How many times longer than a player the host is waited for."""

Choices = Mapping[int, Move]


@dataclass(frozen=True)
class Duty:
    key: tuple[object, ...]
    """The same for as long as it is the same duty."""
    delay: float
    """From when the duty first came up."""
    act: Callable[[TableState, Choices, float], None]
    thinkers: Mapping[int, str] = field(default_factory=dict)
    """The players whose moves `act` needs, each with the bot that chooses."""
    is_punctual: bool = False
    """Whether a bot that is late must go unheard, since waiting would show that it had a choice."""


def duties(state: TableState, cover_seconds: float, now: float) -> Iterator[Duty]:
    room = state.room
    host = next((member for member in room.members if member.id == room.host), None)
    if host and not host.is_present and room.is_attended:
        delay = cover_seconds * _HOST_PATIENCE
        yield Duty(("host", host.id), delay, lambda s, *_: seating.replace_absent_host(s))
    if state.game is None or room.is_paused:
        return
    if state.stage == "playing":
        yield from _in_play(state, state.game.match, cover_seconds, now)
    elif state.stage == "between":
        yield from _between_rounds(state, cover_seconds, now)


def _in_play(state: TableState, match: Match, cover_seconds: float, now: float) -> Iterator[Duty]:
    turn, clock = match.turn, state.clock
    assert turn is not None
    here = state.era, len(match.facts)
    if clock.window is not None:
        claimants = {
            player: bot
            for player, member in state.room.holders.items()
            if (bot := _bot_of(state, member)) and match.view(player).decision == "claim"
        }
        key = "window", state.era, clock.window
        yield Duty(key, clock.window - now, turns.close_window, claimants, is_punctual=True)
        return
    member = state.room.holders[turn]

    def play(state: TableState, chosen: Choices, now: float) -> None:
        turns.make(state, turn, chosen[turn], now)

    def time_out(state: TableState, chosen: Choices, now: float) -> None:
        can_pass = state.during("playing").match.view(turn).waiting_for == "answer"
        turns.make(state, turn, PASS if can_pass else chosen[turn], now)

    if bot := _bot_of(state, member):
        delay = _human_moment(state, match.view(None), match)
        yield Duty(("bot", *here, bot, clock.is_hurried), delay, play, {turn: bot})
        return
    if not member.is_present and state.room.is_attended:
        yield _cover(member, cover_seconds)
    if clock.deadline is not None:
        delay = clock.deadline - now
        yield Duty(("timer", *here, clock.deadline), delay, time_out, {turn: DEFAULT_BOT})


def _between_rounds(state: TableState, cover_seconds: float, now: float) -> Iterator[Duty]:
    def deal(state: TableState, _: Choices, now: float) -> None:
        seating.deal_next(state, now)

    people = [member for member in state.room.playing if member.person]
    awaited = [m for m in people if m.role == "player" and not (m.is_ready or m.has_stand_in)]
    if any(member.is_ready and member.is_present for member in people):
        if not awaited:
            yield Duty(("deal", state.era), 0, deal)
        yield from (_cover(member, cover_seconds) for member in awaited if not member.is_present)
    if (deadline := state.clock.deadline) is not None:
        yield Duty(("deal", state.era, deadline), deadline - now, deal)


def _cover(member: Member, seconds: float) -> Duty:
    def cover(state: TableState, _: Choices, __: float) -> None:
        state.room = state.room.changed(member, is_covered=True)

    return Duty(("cover", member.id), seconds, cover)


def _bot_of(state: TableState, member: Member) -> str | None:
    """A stand-in plays only while someone is there to be kept waiting."""
    return member.bot or (DEFAULT_BOT if member.has_stand_in and state.room.is_attended else None)


def _human_moment(state: TableState, spectator: View, match: Match) -> float:
    """How long a bot waits. It never depends on the bot's hand."""
    if state.clock.is_hurried or isinstance(match.facts[-1], Asked):
        return 0
    pace, (deal, *since) = PACES[state.room.settings.pace], spectator.events
    if all(isinstance(event, Gave) and event.forced for event in since):
        return pace * (4 if isinstance(deal, Dealt) and deal.draw else 2)
    if isinstance(since[-1], Cleared | Gave):
        return pace * 1.8
    return pace * (0.5 if spectator.is_claim_open else 1)
