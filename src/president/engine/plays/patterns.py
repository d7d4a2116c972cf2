"""Plays that are neither sets nor runs, and take no wilds: flushes, and named hands like 5 T K.

A list holds one play for each shape; or, by suit, one for each suit as well.
"""

from president.engine import bits, codes, judge
from president.engine.action import Action, Actions
from president.engine.plays import ranking, traits, wilds
from president.engine.plays.kinds import Kind
from president.engine.state import State


def read(s: State, kind: Kind, play: Action, held: int, twins: int) -> bool:
    """Make `play` these cards as a flush or a named hand, if they are one."""
    size, levels = bits.count(held) + bits.count(twins), bits.levels_with(held, 1)
    if size != kind.least or held & ~kind.cards or not wilds.have_suits(s.book, kind.suits, held):
        return False
    if bits.count(levels) < 3 or (kind.builder == traits.FLUSHES and _is_straight(s, levels, size)):
        return False  # It is a higher hand, or none.
    top = bits.highest(held)
    play.become(codes.PLAY, top >> 2, held)
    play.twins = play.natural_twins = twins
    play.size, play.suits = size, bits.suits_in(held)
    if kind.tie == traits.BY_SUIT_FIRST:
        play.classify(kind, bits.count(levels), top & 3, top >> 2)
    else:
        tie = 0 if kind.tie == traits.BY_RANK else top & 3
        if kind.tie == traits.BY_EVERY_CARD:
            tie = (_levels_listed(held, twins) & 0xFFFF) << 10 | suits_listed(held, twins)
        play.classify(kind, bits.count(levels), top >> 2, tie)
    return True


def _is_straight(s: State, levels: int, length: int) -> bool:
    for top in range(length - 1, s.book.kinds.rungs):
        if s.book.kinds.span(top, length) == levels * 15:
            return True
    return False


def _levels_listed(cards: int, twins: int) -> int:
    """The level of each card from the highest down, as the digits of one number."""
    digits = 0
    while cards:
        top = bits.highest(cards)
        digits = digits << 4 | top >> 2
        cards, twins = bits.without(cards, twins, bits.bit(top), 0), twins & ~bits.bit(top)
    return digits


def suits_listed(cards: int, twins: int) -> int:
    """The same for their suits."""
    digits = 0
    while cards:
        top = bits.highest(cards)
        digits = digits << 2 | top & 3
        cards, twins = bits.without(cards, twins, bits.bit(top), 0), twins & ~bits.bit(top)
    return digits


def add_flushes(s: State, kind: Kind, out: Actions, by_suit: bool) -> None:
    hand, twins = s.hands[s.actor] & kind.cards, s.twins[s.actor]
    listed = 0  # The cards of the levels that top a listed flush.
    for suit in range(4):
        own = hand & (bits.of_suit(suit) | s.book.any_suit)
        tops = own if not s.required & ~own else 0
        while tops:
            top = bits.highest(tops)
            card = bits.bit(top)
            tops &= ~card
            lower = own & card - 1 | twins & card
            if bits.count(lower) + bits.count(twins & own & card - 1) < kind.least - 1:
                break
            level = suit if kind.tie == traits.BY_SUIT_FIRST else top >> 2
            best_tie = top >> 2 if kind.tie == traits.BY_SUIT_FIRST else suit
            if kind.tie == traits.BY_EVERY_CARD:
                best_tie = traits.PURE - 1
            if s.pile_size and ranking.is_outranked(s, kind, kind.least, level, best_tie):
                break
            if not listed & card and _search(s, kind, out, lower, card, 0) and not by_suit:
                listed |= bits.of_level(top >> 2)


def _search(s: State, kind: Kind, out: Actions, cards: int, once: int, twice: int) -> bool:
    """Complete a flush from `cards`, with each next card as low as will make a legal play."""
    wanted = kind.least - bits.count(once) - bits.count(twice)
    if not wanted:
        play = out.spare()
        return read(s, kind, play, once, twice) and judge.keep_if_legal(s, out, play)
    twins, options = s.twins[s.actor] & ~once, cards
    while options:
        card = options & -options
        options &= options - 1
        lower = cards & card - 1 | twins & card
        has_enough = bits.count(lower) + bits.count(twins & cards & card - 1) >= wanted - 1
        if has_enough and _search(s, kind, out, lower, once | card, twice | once & card):
            return True
    return False


def add_named(s: State, kind: Kind, out: Actions, by_suit: bool) -> None:
    own = s.hands[s.actor] & kind.cards
    if bits.count(bits.levels_with(own, 1)) == kind.least:
        _add_each_rank(s, kind, out, own, 0, by_suit and kind.suits == traits.ONE_SUIT)


def _add_each_rank(
    s: State, kind: Kind, out: Actions, cards: int, chosen: int, wants_all: bool
) -> bool:
    if not cards:
        play = out.spare()
        return read(s, kind, play, chosen, 0) and judge.keep_if_legal(s, out, play)
    level = bits.of_level(bits.lowest(cards) >> 2)
    options = cards & level
    while options:
        card = options & -options
        options &= options - 1
        if _add_each_rank(s, kind, out, cards & ~level, chosen | card, wants_all) and not wants_all:
            return True
    return False
