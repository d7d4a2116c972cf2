"""A set that carries one or two cards of other ranks, such as a full house. It ranks by the set.

A list holds one play for each shape; or, by suit, one for each choice of ranks to carry.
"""

from president.engine import bits, codes, judge
from president.engine.action import Action, Actions
from president.engine.plays import patterns, ranking, traits, wilds
from president.engine.plays.kinds import Kind
from president.engine.state import State


def read(s: State, kind: Kind, play: Action, held: int, twins: int, level: int) -> bool:
    """Make `play` these cards as a set of `level` with the rest attached, if they can be that."""
    core = held & bits.of_level(level)
    missing = kind.width - bits.total(held, twins, core)
    size = bits.count(held) + bits.count(twins)
    if size != kind.least or not core or missing < 0 or held & ~kind.cards:
        return False
    usable = kind.wilds & wilds.usable(s.book, core) if kind.wilds else 0
    rest, rest_twins = held & ~core, twins & ~core
    for gap in range(missing + size - kind.width):
        if gap >= missing and may_be_carried(kind, rest, size - kind.width + missing - gap):
            break
        if not rest & usable:
            return False
        card = bits.bit(bits.highest(rest & usable))
        rest, rest_twins = bits.without(rest, rest_twins, card, 0), rest_twins & ~card
    play.become(codes.PLAY, level, core | rest)
    play.held, play.twins, play.natural_twins = held, twins, twins & core | rest_twins
    play.size, play.suits = size, bits.suits_in(play.naturals & ~s.book.jokers)
    play.wilds = size - bits.count(play.naturals) - bits.count(play.natural_twins)
    tie = 0
    if kind.tie == traits.BY_EVERY_CARD:
        suits = patterns.suits_listed(core, twins & core) << 4
        tie = (bits.highest(rest) >> 2) << 10 | suits | patterns.suits_listed(rest, rest_twins)
    play.classify(kind, 2, level, tie)
    return True


def may_be_carried(kind: Kind, cards: int, count: int) -> bool:
    """Whether `count` natural cards can be attached, with wilds for any that are lacking."""
    if kind.least - kind.width == 1:
        return True
    mates = kind.mates[bits.lowest(cards) >> 2]
    return mates != 0 and (count == 1 or mates & bits.bit(bits.highest(cards)) != 0)


def add(s: State, kind: Kind, out: Actions, by_suit: bool) -> None:
    hand, twins = s.hands[s.actor] & kind.cards, s.twins[s.actor] & kind.cards
    if s.counts[s.actor] < kind.least:
        return
    spare = bits.total(hand, twins, kind.wilds)
    levels = bits.levels_holding(hand, twins, max(kind.width - spare, 1)) & ~s.book.jokers
    best_tie = 0 if kind.tie == traits.BY_RANK else traits.PURE - 1
    while levels:
        level = bits.lowest(levels) >> 2
        levels &= levels - 1
        if not s.pile_size or not ranking.is_outranked(s, kind, kind.least, level, best_tie):
            _add_level(s, kind, out, level, by_suit)


def _add_level(s: State, kind: Kind, out: Actions, level: int, by_suit: bool) -> None:
    hand, twins = s.hands[s.actor] & kind.cards, s.twins[s.actor]
    own = hand & bits.of_level(level)
    pool = hand & ~own & kind.wilds & wilds.usable(s.book, own) if kind.wilds else 0
    held, spare = bits.total(hand, twins, own), bits.total(hand, twins, pool)
    listed = 0  # The numbers of wilds with which this set is listed, as bits.
    for missing in range(max(kind.width - held, 0), min(kind.width - 1, spare) + 1):
        core = wilds.cheapest(s, own, twins, kind.width - missing)
        core_twins = wilds.doubled(core, twins, kind.width - missing)
        wild = wilds.cheapest(s, pool, twins, missing)
        once, twice = core | wild, core_twins | wilds.doubled(wild, twins, missing)
        listed = _add_carried(s, kind, out, level, once, twice, listed, by_suit and not missing)


def _add_carried(
    s: State,
    kind: Kind,
    out: Actions,
    level: int,
    once: int,
    twice: int,
    listed: int,
    by_rank: bool,
) -> int:
    """Complete a play with each rank that could come next, lowest first. Returns `listed`."""
    if bits.count(once) + bits.count(twice) == kind.least:
        return _try(s, kind, out, level, once, twice, listed, by_rank)
    rest = bits.without(s.hands[s.actor], s.twins[s.actor], once, twice)
    rest &= kind.cards & ~bits.of_level(level)
    natural = once & ~bits.of_level(level) & ~kind.wilds
    if natural:  # The second card goes with the first, and is no lower.
        first = bits.lowest(natural) >> 2
        rest &= kind.mates[first] & ~bits.below_level(first) | kind.wilds
    elif once & kind.wilds & ~bits.of_level(level):
        by_rank = False
    options = rest & s.required & ~once
    options |= bits.lowest_of_each(rest & ~(bits.levels_with(options, 1) * 15))
    while options and (by_rank or s.hands[s.actor] & kind.wilds or not listed):
        card = options & -options
        options &= options - 1
        listed = _add_carried(
            s, kind, out, level, once | card, twice | once & card, listed, by_rank
        )
    return listed


def _try(
    s: State,
    kind: Kind,
    out: Actions,
    level: int,
    once: int,
    twice: int,
    listed: int,
    by_rank: bool,
) -> int:
    play = out.spare()
    if not read(s, kind, play, once, twice, level):
        return listed
    if listed >> play.wilds & 1 and (play.wilds or not by_rank):
        return listed
    if not judge.keep_if_legal(s, out, play):
        if kind.tie == traits.BY_RANK or not s.pile_size:
            return listed
        once, twice = _in_best_suits(s, once, twice, False), _in_best_suits(s, once, twice, True)
        if not (read(s, kind, play, once, twice, level) and judge.keep_if_legal(s, out, play)):
            return listed
    return listed | 1 << play.wilds


def _in_best_suits(s: State, once: int, twice: int, wants_twins: bool) -> int:
    """The highest cards held that have the same ranks as these: the set, or else its twins."""
    best = best_twins = 0
    while once:
        level = bits.of_level(bits.lowest(once) >> 2)
        for _ in range(bits.total(once, twice, level)):
            rest = bits.without(s.hands[s.actor], s.twins[s.actor], best, best_twins)
            card = bits.bit(bits.highest(rest & level))
            best_twins |= best & card
            best |= card
        once &= ~level
    return best_twins if wants_twins else best
