"""The choices that follow a play. They wait in one queue, and are made in its order."""

from president.engine import bits, codes, triggers, turns
from president.engine.action import Action
from president.engine.state import State


def line_up(s: State, seat: int, play: Action) -> None:
    """Queue the choices of cards and ranks that a play calls for, in the order of effects."""
    _queue_cards(s, seat, play, codes.HANDS_ON)
    _queue_cards(s, seat, play, codes.HANDS_BACK)
    _queue_cards(s, seat, play, codes.DISCARDS)
    if triggers.amount(s, play, codes.ALL_DISCARD):
        queue(s, codes.ALL_DISCARD, seat, s.players, 0)
    if names := triggers.amount(s, play, codes.NAMES_RANK):
        queue(s, codes.NAMES_RANK, seat, names, 0)


def _queue_cards(s: State, seat: int, play: Action, action: int) -> None:
    if owed := triggers.amount(s, play, action):
        least = triggers.insisted(s, play, action) if s.book.effects.optional else owed
        queue(s, action, seat, owed, least)


def queue(s: State, action: int, seat: int, owed: int, least: int) -> None:
    """For `ALL_DISCARD`, `owed` counts the seats still to come, from `seat` on."""
    s.queue[s.queued] = action << 24 | seat << 16 | least << 8 | owed
    s.queued += 1


def start_next(s: State) -> bool:
    """Wait for the next choice that can be made. Returns whether there is one."""
    while s.queued:
        action, seat = s.queue[0] >> 24, s.queue[0] >> 16 & 255
        least, owed = s.queue[0] >> 8 & 255, s.queue[0] & 255
        if action == codes.ALL_DISCARD:
            _move_everyone_on(s, seat, owed)
            least = owed = 1
        else:
            _drop_first(s)
        is_of_cards = action not in (codes.NAMES_RANK, codes.OFFERS_LOCK)
        s.owed = min(owed, s.counts[seat]) if is_of_cards else owed
        s.spared = max(s.owed - least, 0) if is_of_cards else 0
        if s.owed:
            _wait_for(s, seat, action)
            return True
    s.phase, s.owed, s.spared = codes.PLAYING, 0, 0
    return False


def _move_everyone_on(s: State, seat: int, seats_left: int) -> None:
    """The seats are found one by one, since the play may have turned the direction round."""
    if seats_left == s.players:
        s.note("all-discard", seat, None)
    if seats_left == 1:
        _drop_first(s)
    else:
        seat = turns.next_seat(s, seat, (1 << s.players) - 1)
        s.queue[0] = codes.ALL_DISCARD << 24 | seat << 16 | seats_left - 1


def _drop_first(s: State) -> None:
    s.queued -= 1
    for at in range(s.queued):
        s.queue[at] = s.queue[at + 1]
    s.queue[s.queued] = 0


def _wait_for(s: State, seat: int, action: int) -> None:
    s.turn = s.actor = seat
    if action == codes.HANDS_ON:
        s.phase, s.partner = codes.HANDING_ON, turns.next_seat(s, seat, s.holding)
    elif action == codes.HANDS_BACK:
        s.phase, s.partner = codes.HANDING_ON, turns.previous_seat(s, seat, s.holding)
    elif action == codes.OFFERS_LOCK:
        s.phase = codes.LOCKING
    else:
        s.phase = codes.NAMING if action == codes.NAMES_RANK else codes.DISCARDING


def may_decline(s: State) -> bool:
    """Whether a pass would do now: to start no lock, or to keep the cards still owed."""
    return s.phase == codes.LOCKING or 0 < s.owed <= s.spared


def choose(s: State, choice: Action) -> bool:
    """Move one card, name one rank, lock or decline. Returns whether anything more is to come."""
    if choice.code == codes.PASS:
        s.owed = 1
    elif s.phase == codes.HANDING_ON:
        s.take(s.turn, choice.held, 0)
        s.add(s.partner, choice.held)
    elif s.phase == codes.DISCARDING:
        s.show(s.turn, choice.held, 0)
    elif s.phase == codes.LOCKING:
        s.rank_locked = True
        s.note("rank-lock", s.turn, None)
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
