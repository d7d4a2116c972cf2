"""Going out, offences, the President's fall and the finishing order."""

from president.engine import bits, codes
from president.engine.action import Action
from president.engine.rulebook import Rulebook
from president.engine.state import State


def banned_cards(book: Rulebook, in_revolution: bool, alone: bool) -> int:
    """The cards that a player may not go out with, in a set or `alone`."""
    top = bits.of_level(0 if in_revolution else book.levels - 1) if book.top_banned else 0
    return book.banned | top | (book.banned_alone if alone else 0)


def is_banned_finish(s: State, play: Action) -> bool:
    """Whether going out with this play would send its player to the bottom."""
    book = s.book
    banned = banned_cards(book, s.revolution, play.size == 1)
    eights_clear = book.sequence_effects and book.effects.always[codes.CLEARS] & book.eights != 0
    if play.span > 1 and not eights_clear:
        banned &= ~book.eights | (bits.of_level(s.top_level()) if book.top_banned else 0)
    return play.held & banned != 0


def capture_trick(s: State) -> None:
    """The last player to play takes the points in the trick."""
    s.captured[s.owner] += s.at_stake
    if s.log is not None:
        s.note("captured", s.owner, s.at_stake)
    s.at_stake = 0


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
    if s.at_stake:
        capture_trick(s)
    waiting = s.holding
    while waiting:
        s.order[s.placed] = (
            _best_placed(s, waiting) if waiting & waiting - 1 else bits.lowest(waiting)
        )
        waiting &= ~(1 << s.order[s.placed])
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


def _best_placed(s: State, waiting: int) -> int:
    """After the first out: by fewest cards, best total, then farthest anticlockwise from them."""
    best = codes.NOBODY
    for step in range(1, s.players):
        seat = (s.order[0] + step) % s.players
        if waiting >> seat & 1 and (best == codes.NOBODY or _is_ahead(s, seat, best)):
            best = seat
    return best


def _is_ahead(s: State, seat: int, other: int) -> bool:
    if s.counts[seat] != s.counts[other]:
        return s.counts[seat] < s.counts[other]
    lead = s.totals[seat] - s.totals[other]
    return lead < 0 if s.book.lowest_wins else lead > 0
