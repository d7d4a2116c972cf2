"""The choices that follow a play. They wait in one queue, and are made in its order."""

from president.engine import bits, codes, triggers, turns
from president.engine.action import Action
from president.engine.state import State


def line_up(s: State, seat: int, play: Action) -> None:
    """Queue the choices that a play calls for, in the order of effects."""
    _queue(s, codes.HANDING_ON, seat, triggers.amount(s, play, codes.HANDS_ON))
    _queue(s, codes.DISCARDING, seat, triggers.amount(s, play, codes.DISCARDS))
    _queue(s, codes.NAMING, seat, triggers.amount(s, play, codes.NAMES_RANK))


def _queue(s: State, phase: int, seat: int, owed: int) -> None:
    if owed:
        s.queue[s.queued] = phase << 16 | seat << 8 | owed
        s.queued += 1


def start_next(s: State) -> bool:
    """Wait for the next choice that can be made. Returns whether there is one."""
    while s.queued:
        phase, seat, owed = s.queue[0] >> 16, s.queue[0] >> 8 & 255, s.queue[0] & 255
        s.queued -= 1
        for at in range(s.queued):
            s.queue[at] = s.queue[at + 1]
        s.queue[s.queued] = 0
        s.owed = owed if phase == codes.NAMING else min(owed, s.counts[seat])
        if s.owed:
            s.phase, s.turn, s.actor = phase, seat, seat
            if phase == codes.HANDING_ON:
                s.partner = turns.next_seat(s, seat, s.holding)
            return True
    s.phase = codes.PLAYING
    return False


def choose(s: State, choice: Action) -> bool:
    """Hand on or discard one card, or name one rank. Returns whether anything more is to come."""
    if s.phase == codes.HANDING_ON:
        s.take(s.turn, choice.held, 0)
        s.add(s.partner, choice.held)
    elif s.phase == codes.DISCARDING:
        s.show(s.turn, choice.held, 0)
    else:
        _strike_level(s, choice.level)
    s.owed -= 1
    if not s.owed or s.phase == codes.NAMING:
        s.decisions += 1
    return s.owed > 0 or start_next(s)


def _strike_level(s: State, level: int) -> None:
    seat = s.turn
    for _ in range(s.players):
        lost, twins = s.hands[seat] & bits.of_level(level), s.twins[seat] & bits.of_level(level)
        if lost:
            s.show(seat, lost, twins)
            if s.log is not None:
                s.note("lost", seat, s.book.unpack(lost, twins))
        seat = turns.next_seat(s, seat, (1 << s.players) - 1)
