"""Lists the sequences that the actor may play: one for each shape, or for each shape and suit."""

from president.engine import bits, codes, combinations, judge, sets
from president.engine.action import Actions
from president.engine.state import State


def add_sequences(s: State, out: Actions, by_suit: bool) -> None:
    book = s.book
    hand = s.hands[s.actor]
    pool = hand & book.wilds
    wilds = bits.count(pool) + bits.count(s.twins[s.actor] & pool)
    first = out.count
    if book.mixed_sequences:
        _add_suit(s, out, first, hand & ~book.jokers, combinations.ANY_SUIT, wilds)
        return
    for suit in range(4):
        own = hand & bits.of_suit(suit)
        pairs = own & own >> 4
        # Most hands fail this test of whether any three levels in a row can be filled.
        if pairs & own >> 8 or (wilds and (pairs or own & own >> 8)) or (wilds > 1 and own):
            _add_suit(s, out, out.count if by_suit else first, own, suit, wilds)


def _add_suit(s: State, out: Actions, first: int, own: int, suit: int, wilds: int) -> None:
    """Add the sequences that `own` can make, but for shapes listed from `first` on."""
    book = s.book
    beyond = 1 if book.extra_ranks and wilds else 0
    levels = bits.levels_with(own, 1)
    is_lead = s.pile_code == codes.PASS
    for top in range(2 - beyond, book.levels + beyond):
        if not is_lead and not judge.tops_sequence(s, top):
            continue
        longest = top + 1 + beyond if is_lead else min(s.pile_size, top + 1 + beyond)
        for size in range(3 if is_lead else s.pile_size, longest + 1):
            gaps = size - bits.count(levels & combinations.span(book, top, size))
            if gaps > wilds:
                break
            for used in range(gaps, min(wilds, size - 1) + 1):
                if not _is_listed(out, first, top, size, used):
                    cards = own & combinations.span(book, top, size)
                    _search(s, out, cards, 0, size - used, top, size, suit)


def _is_listed(out: Actions, first: int, top: int, size: int, wilds: int) -> bool:
    for index in range(first, out.count):
        play = out.at(index)
        if play.level == top and play.size == size and play.wilds == wilds:
            return True
    return False


def _search(
    s: State, out: Actions, cards: int, chosen: int, wanted: int, top: int, size: int, suit: int
) -> bool:
    """Choose `wanted` more naturals from `cards`, lowest first, until a choice is legal."""
    if not wanted:
        return _try(s, out, chosen, top, size, suit)
    if bits.count(bits.levels_with(cards, 1)) < wanted:
        return False
    level = bits.of_level(bits.lowest(cards) >> 2)
    options = _worth_trying(s, cards & level, chosen)
    while options:
        card = options & -options
        options &= options - 1
        if _search(s, out, cards & ~level, chosen | card, wanted - 1, top, size, suit):
            return True
    return _search(s, out, cards & ~level, chosen, wanted, top, size, suit)


def _worth_trying(s: State, cards: int, chosen: int) -> int:
    """Of one level's cards: the lowest, one that is required, any that a lock still lacks."""
    if not s.lock and not s.required:
        return cards & -cards
    lacking = 0
    for suit in range(4):
        if not s.lock >> suit & 1:
            if s.lock and not s.book.partial_lock:
                cards &= ~bits.of_suit(suit)
        elif not chosen & bits.of_suit(suit):
            lacking |= bits.of_suit(suit)
    return cards & -cards | cards & (lacking | s.required)


def _try(s: State, out: Actions, naturals: int, top: int, size: int, suit: int) -> bool:
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    wanted = size - bits.count(naturals)
    wild = wild_twins = 0
    if wanted:
        # A wild card that fits an empty place would be natural there, in another shape.
        empty = combinations.span(s.book, top, size) & ~(bits.levels_with(naturals, 1) * 15)
        if suit != combinations.ANY_SUIT:
            empty &= bits.of_suit(suit)
        pool = bits.without(hand, twins, naturals, 0) & ~empty
        pool &= combinations.usable_wilds(s.book, naturals)
        pool_twins = twins & pool & ~naturals
        if bits.count(pool) + bits.count(pool_twins) < wanted:
            return False
        wild = sets.cheapest(s, pool, pool_twins, wanted)
        wild_twins = sets.doubled(wild, pool_twins, wanted)
    play = out.spare()
    combinations.read_sequence(s, play, naturals | wild, wild_twins | naturals & wild, top, suit)
    return sets.keep_if_legal(s, out, play)
