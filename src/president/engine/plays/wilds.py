"""Which cards are wild, which of them to spend, and the suits that they supply.

A card that fits its own place is always natural there, and a play needs a natural card.
"""

from president.engine import bits
from president.engine.action import Action
from president.engine.plays import traits
from president.engine.rulebook import Rulebook
from president.engine.state import State


def usable(book: Rulebook, naturals: int) -> int:
    """With no ordinary card beside them, cards of a wild rank are their own rank."""
    return book.wilds if naturals & ~book.wilds else book.wilds & book.jokers


def cheapest(s: State, pool: int, twins: int, wanted: int) -> int:
    """The lowest cards of a pool that make up `wanted`, a required one first. See `doubled`."""
    chosen = 0
    while wanted > 0:
        card = pool & s.required if pool & s.required else pool & -pool
        chosen |= card
        pool &= ~card
        wanted -= 2 if twins & card else 1
    return chosen


def doubled(chosen: int, twins: int, wanted: int) -> int:
    """Those of `chosen` that must be there twice to make `wanted` cards."""
    twins &= chosen
    while bits.count(chosen) + bits.count(twins) > wanted:
        twins &= ~bits.bit(bits.highest(twins))
    return twins


def declare_suits(s: State, play: Action) -> None:
    """Left unsaid, wilds supply the suits of a lock, then in a set the lowest that are free."""
    spare = play.wilds
    wanted = s.lock & ~play.suits
    while spare and wanted:
        play.suits |= wanted & -wanted
        wanted &= wanted - 1
        spare -= 1
    if play.span > 1:
        return
    if s.lock and play.size <= bits.count(play.suits) * s.book.decks:
        return  # The wilds left over are twins.
    while spare and play.suits != 15:
        play.suits |= ~play.suits & play.suits + 1
        spare -= 1


def other_suits(play: Action, after: int) -> int:
    """The next choice of suits, above `after`, that a set's wilds could declare; 0 if none."""
    natural = bits.suits_at(play.naturals, play.level)
    for suits in range(after + 1, 16):
        if suits & natural == natural and bits.count(suits) == bits.count(play.suits):
            return suits
    return 0


def have_suits(book: Rulebook, suits: int, naturals: int) -> bool:
    """Whether the natural cards of a play are in one suit, or mixed, as its kind asks."""
    if suits == traits.ANY_SUITS:
        return True
    found = bits.suits_in(naturals & ~book.any_suit)
    return (found & found - 1 == 0) == (suits == traits.ONE_SUIT)
