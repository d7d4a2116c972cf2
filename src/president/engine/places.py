"""Going out, offences, the President's fall and the finishing order."""

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.state import State


def is_banned_finish(s: State, play: Action) -> bool:
    """Whether going out with this play would send its player to the bottom."""
    book = s.book
    banned = book.banned
    if play.code == codes.SEQUENCE and not (book.sequence_effects and book.clearing & book.eights):
        banned &= ~book.eights
    if book.top_banned:
        banned |= bits.of_level(s.top_level())
    if play.size == 1:
        banned |= book.banned_alone
    return play.held & banned != 0


def go_out(s: State, seat: int, offends: bool) -> None:
    s.holding &= ~(1 << seat)
    if offends:
        s.offenders[s.offences] = seat
        s.offences += 1
        s.note("offended", seat, None)
    else:
        s.order[s.placed] = seat
        s.placed += 1
        if s.log is not None:
            s.note("out", seat, s.placed)


def topple_president(s: State) -> None:
    """Call when first place has just been taken."""
    president = s.by_status[0]
    if not s.holding >> president & 1:
        return
    if s.book.falls_to_last_only and s.order[0] != s.by_status[s.players - 1]:
        return
    s.take(president, s.hands[president], s.twins[president])
    s.counts[president] = 0
    s.holding &= ~(1 << president)
    s.fallen = president
    s.note("fell", president, None)


def draw_lots(s: State) -> None:
    """A stalemate: those who hold cards take the free places at random."""
    s.note("stalemate", s.turn, None)
    s.drawn = s.holding
    while s.holding & s.holding - 1:
        waiting = bits.count(s.holding)
        s.order[s.placed] = bits.nth(s.holding, s.lot % waiting)
        s.lot //= waiting
        s.holding &= ~(1 << s.order[s.placed])
        s.placed += 1
    end_round(s)


def end_round(s: State) -> None:
    if s.holding:
        s.order[s.placed] = bits.lowest(s.holding)
        s.placed += 1
    if s.fallen != codes.NOBODY:
        s.order[s.placed] = s.fallen
        s.placed += 1
    for index in range(s.offences):
        s.order[s.placed] = s.offenders[
            s.offences - 1 - index if s.book.first_offender_last else index
        ]
        s.placed += 1
    s.phase = codes.OVER


def place_of(s: State, seat: int) -> int:
    """The place that `seat` is sure of, from 0; or `NOBODY`."""
    for place in range(s.placed):
        if s.order[place] == seat:
            return place
    return codes.NOBODY
