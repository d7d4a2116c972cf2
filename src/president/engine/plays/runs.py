"""Consecutive ranks with the same number of cards of each: sequences, straights, runs of pairs.

A list holds one run for each shape; or, by suit, one for each suit or top card that counts.
"""

from president.engine import bits, codes, judge
from president.engine.action import Action, Actions
from president.engine.plays import ranking, traits, wilds
from president.engine.plays.kinds import Kind
from president.engine.state import State


def read(s: State, kind: Kind, play: Action, held: int, twins: int, top: int, suit: int) -> bool:
    """Make `play` these cards as a run up to the rung `top`, if they can be one."""
    size = bits.count(held) + bits.count(twins)
    length = size if kind.width == 1 else size // kind.width
    beyond = 1 if s.book.extra_ranks and kind.width == 1 else 0
    if size != length * kind.width or not kind.least <= size <= kind.most:
        return False
    if top >= s.book.kinds.rungs + beyond or top - length + 1 < -beyond:
        return False
    fitting = held & s.book.kinds.span(top, length)
    if suit != traits.ANY_SUIT:
        fitting &= bits.of_suit(suit) | s.book.any_suit
    naturals, natural_twins = bits.lowest_of_each(fitting), 0
    empty = length - bits.count(naturals)
    for _ in range(1, kind.width):
        more = bits.lowest_of_each(bits.without(fitting, twins & fitting, naturals, natural_twins))
        natural_twins |= more & naturals
        naturals |= more
    wild = bits.without(held, twins, naturals, natural_twins)
    if not naturals or (wild and wild & ~(kind.wilds & wilds.usable(s.book, naturals))):
        return False
    if not s.book.lone_wilds and empty > bits.total(held, twins, s.book.jokers):
        return False
    if kind.suits == traits.MIXED_SUITS and not wilds.have_suits(s.book, kind.suits, naturals):
        return False
    play.become(codes.PLAY, s.book.kinds.level_at[top], naturals)
    play.held, play.twins, play.natural_twins = held, twins, natural_twins
    play.size, play.suits = size, bits.suits_in(naturals)
    play.wilds = size - bits.count(naturals) - bits.count(natural_twins)
    play.classify(kind, length, top, _tie(s, kind, play, top))
    if play.wilds and suit == traits.ANY_SUIT:
        wilds.declare_suits(s, play)
    return True


def _tie(s: State, kind: Kind, play: Action, top: int) -> int:
    """A wild on top has no suit."""
    tie = 0
    if kind.tie == traits.BY_TOP_CARD:
        tie = bits.highest(2 * bits.suits_at(play.naturals, play.level) + 1)
    elif kind.tie == traits.BY_EVERY_CARD:
        for rung in range(top, top - play.size, -1):
            tie = tie << 2 | bits.highest(bits.suits_at(play.naturals, s.book.kinds.level_at[rung]))
    return tie | traits.PURE if kind.prefers_pure and not play.wilds else tie


def add(s: State, kind: Kind, out: Actions, by_suit: bool) -> None:
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    spare = bits.total(hand, twins, kind.wilds)
    hand &= kind.cards
    first = out.count
    if kind.width > 1:
        levels = bits.levels_holding(hand, twins & hand, max(kind.width - spare, 1))
        if tops := _possible_tops(s, levels, kind.least // kind.width, spare // kind.width):
            _add_wide(s, kind, out, tops, spare, by_suit)
    elif kind.suits != traits.ONE_SUIT:
        if tops := _possible_tops(s, bits.levels_with(hand, 1), kind.least, spare):
            _add_narrow(s, kind, out, tops, first, traits.ANY_SUIT, by_suit)
    else:
        for suit in range(4):
            own = (hand >> suit | bits.levels_with(hand & s.book.any_suit, 1)) & bits.of_suit(0)
            if tops := _possible_tops(s, own, kind.least, spare):
                _add_narrow(s, kind, out, tops, out.count if by_suit else first, suit, by_suit)


def _possible_tops(s: State, levels: int, length: int, gaps: int) -> int:
    """The first bit of each rung that might top a run. Most hands have none."""
    if gaps > 1 or length < 3 or not s.book.kinds.follows_levels:
        is_possible = levels != 0 and bits.count(levels) + gaps >= length
        return bits.of_suit(0) << 8 | bits.of_suit(0) if is_possible else 0
    pairs = levels & levels << 4
    if gaps:
        return pairs | (levels | levels << 4) & levels << 8
    return pairs & levels << 8 & (pairs << 12 if length > 4 else -1)


def _fixed_length(s: State, kind: Kind) -> int:
    """The one length that could answer the pile, or 0 if any might."""
    if not s.pile_size or kind.any_size or kind.crosses:
        return 0
    return s.pile_size // kind.width


def _is_outranked(s: State, kind: Kind, top: int, length: int, used: int) -> bool:
    tie = 0 if kind.tie == traits.BY_RANK else traits.PURE - 1
    if kind.prefers_pure and not used:
        tie |= traits.PURE
    return s.pile_size > 0 and ranking.is_outranked(s, kind, length * kind.width, top, tie)


def _add_narrow(
    s: State, kind: Kind, out: Actions, tops: int, first: int, suit: int, by_suit: bool
) -> None:
    """Add the runs of single cards in a suit, but for the shapes listed from `first` on."""
    own = s.hands[s.actor] & kind.cards
    if suit != traits.ANY_SUIT:
        own &= bits.of_suit(suit) | s.book.any_suit
    levels, end = bits.levels_with(own, 1), out.count
    spare = bits.total(s.hands[s.actor], s.twins[s.actor], kind.wilds)
    beyond = 1 if s.book.extra_ranks and spare else 0
    fixed = _fixed_length(s, kind)
    shortest, longest = max(fixed, kind.least), min(fixed if fixed else kind.most, kind.most)
    tops &= bits.below_level(s.book.kinds.rungs + beyond)
    while tops:
        top = bits.lowest(tops) >> 2
        tops &= tops - 1
        for length in range(shortest, min(longest, top + 1 + beyond) + 1):
            span = s.book.kinds.span(top, length)
            gaps = length - bits.count(levels & span)
            if gaps > spare:
                break
            for used in range(gaps, min(spare, length - 1) + 1):
                if _is_outranked(s, kind, top, length, used):
                    continue
                if by_suit and kind.tie != traits.BY_RANK and not used:
                    _add_each_top(s, kind, out, own & span, top, length, suit)
                elif not _is_listed(out, first, end, s.book.kinds.level_at[top], length, used):
                    _search(s, kind, out, own & span, 0, length - used, top, length, suit)


def _is_listed(out: Actions, first: int, end: int, level: int, size: int, used: int) -> bool:
    for index in range(first, end):
        play = out.at(index)
        if play.level == level and play.size == size and play.wilds == used:
            return True
    return False


def _add_each_top(
    s: State, kind: Kind, out: Actions, cards: int, top: int, length: int, suit: int
) -> None:
    tops = cards & s.book.kinds.span(top, 1)
    cards &= ~tops
    while tops:
        _search(s, kind, out, cards, tops & -tops, length - 1, top, length, suit)
        tops &= tops - 1


def _search(
    s: State,
    kind: Kind,
    out: Actions,
    cards: int,
    chosen: int,
    wanted: int,
    top: int,
    length: int,
    suit: int,
) -> bool:
    """Choose `wanted` more naturals from `cards`, lowest first, until a choice is legal."""
    if not wanted:
        return _try(s, kind, out, chosen, top, length, suit)
    levels = bits.count(bits.levels_with(cards, 1))
    if levels < wanted:
        return False
    is_first_try = levels == wanted and wanted >= length - 1 and not s.lock | s.required
    if is_first_try and _try(s, kind, out, chosen | bits.lowest_of_each(cards), top, length, suit):
        return True  # As nearly always: the lowest card of each rank will do.
    level = bits.of_level(bits.lowest(cards) >> 2)
    options = _worth_trying(s, kind, cards & level, chosen, top)
    while options:
        card = options & -options
        options &= options - 1
        if _search(s, kind, out, cards & ~level, chosen | card, wanted - 1, top, length, suit):
            return True
    return _search(s, kind, out, cards & ~level, chosen, wanted, top, length, suit)


def _worth_trying(s: State, kind: Kind, cards: int, chosen: int, top: int) -> int:
    """Of one level's cards: the lowest, and any other whose suit could make a difference."""
    others = s.required
    if (
        kind.tie == traits.BY_EVERY_CARD
        or (kind.tie == traits.BY_TOP_CARD and cards & s.book.kinds.span(top, 1))
        or (kind.suits == traits.MIXED_SUITS and not wilds.have_suits(s.book, kind.suits, chosen))
    ):
        others = cards
    for suit in range(4 if s.lock else 0):
        if not s.lock >> suit & 1:
            if not s.book.partial_lock:
                cards &= ~bits.of_suit(suit)
        elif not chosen & bits.of_suit(suit):
            others |= bits.of_suit(suit)
    return cards & -cards | cards & others


def _try(
    s: State, kind: Kind, out: Actions, naturals: int, top: int, length: int, suit: int
) -> bool:
    wanted = length - bits.count(naturals)
    wild = wild_twins = 0
    if wanted:
        hand, twins = s.hands[s.actor], s.twins[s.actor]
        # A wild card that fits an empty place would be natural there, in another shape.
        empty = s.book.kinds.span(top, length) & ~(bits.levels_with(naturals, 1) * 15)
        if suit != traits.ANY_SUIT:
            empty &= bits.of_suit(suit)
        pool = bits.without(hand, twins, naturals, 0) & ~empty
        pool &= kind.wilds & wilds.usable(s.book, naturals)
        pool_twins = twins & pool & ~naturals
        if bits.count(pool) + bits.count(pool_twins) < wanted:
            return False
        wild = wilds.cheapest(s, pool, pool_twins, wanted)
        wild_twins = wilds.doubled(wild, pool_twins, wanted)
    play = out.spare()
    is_run = read(s, kind, play, naturals | wild, wild_twins | naturals & wild, top, suit)
    return is_run and judge.keep_if_legal(s, out, play)


def _add_wide(s: State, kind: Kind, out: Actions, tops: int, spare: int, by_suit: bool) -> None:
    """Add the runs of two or more cards to a rank, whose suits never have to agree."""
    hand, twins = s.hands[s.actor] & kind.cards, s.twins[s.actor] & kind.cards
    once, twice = hand & s.required, 0  # The first `width` cards of each rank.
    for taken in range(kind.width):
        more = bits.lowest_of_each(bits.without(hand, twins, once, twice))
        if not taken:
            more &= ~(bits.levels_with(once, 1) * 15)
        twice |= more & once
        once |= more
    fixed = _fixed_length(s, kind)
    shortest = max(fixed, kind.least // kind.width)
    longest = fixed if fixed else kind.most // kind.width
    tops &= bits.below_level(s.book.kinds.rungs)
    while tops:
        top = bits.lowest(tops) >> 2
        tops &= tops - 1
        for length in range(shortest, min(longest, top + 1) + 1):
            span = s.book.kinds.span(top, length)
            naturals, natural_twins = once & span, twice & span
            gaps = length * kind.width - bits.total(once, twice, span)
            if gaps > spare:
                break
            for used in range(gaps, spare + 1):
                if not _is_outranked(s, kind, top, length, used):
                    _add_tops(s, kind, out, naturals, natural_twins, top, length, by_suit)
                card = _least_missed(s, naturals, natural_twins)
                if not card:
                    break
                naturals = bits.without(naturals, natural_twins, card, 0)
                natural_twins &= ~card


def _least_missed(s: State, naturals: int, twins: int) -> int:
    """The natural card to keep back for one more wild: from a rank that has another, if any."""
    cards = naturals & ~s.book.wilds & ~(s.required & ~twins)
    shared = cards & bits.levels_holding(naturals, twins, 2) * 15
    if shared:
        return shared & -shared
    return cards & -cards if cards & cards - 1 or s.required & naturals else 0


def _add_tops(
    s: State,
    kind: Kind,
    out: Actions,
    naturals: int,
    twins: int,
    top: int,
    length: int,
    by_suit: bool,
) -> None:
    """Try a wide run as it is; then, if its top card counts, with each higher one in its place."""
    is_kept = _try_wide(s, kind, out, naturals, twins, top, length)
    tops = naturals & s.book.kinds.span(top, 1)
    if kind.tie == traits.BY_RANK or not tops:
        return
    best = bits.bit(bits.highest(tops))
    higher = s.hands[s.actor] & s.book.kinds.span(top, 1) & -2 * best
    naturals = bits.without(naturals, twins, best, 0)
    while higher and (by_suit or not is_kept):
        is_kept = _try_wide(s, kind, out, naturals | higher & -higher, twins & ~best, top, length)
        higher &= higher - 1


def _try_wide(
    s: State, kind: Kind, out: Actions, once: int, twice: int, top: int, length: int
) -> bool:
    """Fill the gaps with wilds: jokers for the ranks that need one, then the cheapest."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    empty = 0 if s.book.lone_wilds else length - bits.count(bits.levels_with(once, 1))
    usable = kind.wilds & wilds.usable(s.book, once)
    for gap in range(length * kind.width - bits.count(once) - bits.count(twice)):
        pool = bits.without(hand, twins, once, twice) & usable
        if gap < empty:
            pool &= s.book.jokers
        if not pool:
            return False
        card = pool & s.required & ~once if pool & s.required & ~once else pool & -pool
        twice |= once & card
        once |= card
    play = out.spare()
    is_run = read(s, kind, play, once, twice, top, traits.ANY_SUIT)
    return is_run and judge.keep_if_legal(s, out, play)
