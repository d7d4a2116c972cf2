"""Plays of one rank: ordinary sets, and the bombs among them.

A plainly higher set is listed as it is. Any that is in doubt is put to the judge.
"""

from president.engine import bits, codes, judge, turns
from president.engine.action import Action, Actions
from president.engine.plays import powers, ranking, wilds
from president.engine.state import State


def read(s: State, play: Action, held: int, twins: int, level: int) -> bool:
    """Make `play` these cards as a set of `level`, if they can be one."""
    naturals = held & bits.of_level(level)
    wild = held & ~naturals
    if not naturals or (
        wild and (level == codes.JOKER_LEVEL or wild & ~wilds.usable(s.book, naturals))
    ):
        return False
    play.become(codes.PLAY, level, naturals)
    play.held, play.twins, play.natural_twins = held, twins, twins & naturals
    play.size = play.family = bits.count(held) + bits.count(twins)
    if wild:
        play.wilds = bits.total(held, twins, wild)
        wilds.declare_suits(s, play)
    return (play.size < 2 or not s.book.has_unusual_sets) or _grade(s, play)


def _grade(s: State, play: Action) -> bool:
    """Make a set the bomb that it is, if any. Returns whether it is a play at all."""
    book = s.book
    if play.size < 4 and play.level != codes.JOKER_LEVEL:
        return play.size <= book.kinds.largest_set
    for kind in book.kinds.bombs:
        if not play.wilds and play.naturals & kind.cards and kind.least <= play.size <= kind.most:
            play.classify(kind, 1, play.level, 0)
            return True
    if play.level == codes.JOKER_LEVEL and book.jokers_pair_as_top:
        play.level, play.wilds = book.levels - 1, play.size
        play.naturals = play.natural_twins = 0
        play.power = powers.of(0, play.level, 0)
        wilds.declare_suits(s, play)
    return play.size <= book.kinds.largest_set


def add(s: State, out: Actions, by_suit: bool) -> None:
    """Begin the list."""
    if s.book.is_simple and not (by_suit and s.book.suits_count) and not s.required:
        _add_simple_sets(s, out)
    else:
        _add_any_sets(s, out, by_suit)


def _begin(out: Actions, cards: int, lasts: int) -> None:
    """`Actions.begin` for plays, written out: a call to another module would cost a tenth."""
    out.plain_code, out.plain_cards, out.plain = codes.PLAY, cards, lasts
    out.count = out.plain_count = bits.count(lasts)
    out.matching = out.rotation = out.tier_of_four = 0
    out.pass_index = -1


def _add_simple_sets(s: State, out: Actions) -> None:
    """The same list as `_add_any_sets`, with fewer questions asked."""
    hand, size, level = s.hands[s.actor], s.pile_size, s.pile_level
    jokers = hand & s.book.trump_jokers
    twos = hand & s.book.one_fewer if size > 1 else 0
    cards = hand & ~jokers & ~twos
    lowest = level + 1 - (s.book.equal_allowed | s.book.equal_by_suit)
    if not size:
        _begin(out, cards, cards)
    elif not bits.levels_with(cards & ~bits.below_level(lowest), size):
        _begin(out, 0, 0)  # As half of the time.
    else:
        lasts = bits.from_nth(cards & ~bits.below_level(lowest), size)
        lasts = lasts if s.book.bigger_sets else bits.lowest_of_each(lasts)
        same = lasts & bits.of_level(level)
        if s.book.equal_allowed and s.book.match_top:
            _begin(out, cards, lasts)
            out.matching, out.rotation = same & -same, (same != 0) & (not s.book.bigger_sets)
        else:
            _begin(out, cards, lasts & ~same)
            if same:
                _add_naturals(s, out, level, size, False)
    if twos:
        _add_naturals(s, out, s.book.levels - 1, size - 1, False)
        _add_naturals(s, out, s.book.levels - 1, size, False)
    if jokers:
        _add_naturals(s, out, codes.JOKER_LEVEL, 1, False)


def _add_naturals(s: State, out: Actions, level: int, size: int, by_suit: bool) -> None:
    """Like `_add_shape`, for a hand with no twins and a set with no wilds."""
    own = s.hands[s.actor] & bits.of_level(level)
    if bits.count(own) < size:
        return
    chosen = own & bits.bit(bits.nth(own, size - 1) + 1) - 1
    while chosen:
        if bits.count(chosen) == size:
            play = out.spare()
            play.become(codes.PLAY, level, chosen)
            if s.book.has_unusual_sets and size > 1 and not _grade(s, play):
                return
            if judge.keep_if_legal(s, out, play) and not by_suit:
                return
        chosen = (chosen - own) & own


def _add_any_sets(s: State, out: Actions, by_suit: bool) -> None:
    """A level is *plain* if every set of it in the right size is legal, or else *doubtful*."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    doubtful = s.book.doubtful
    if not s.pile_size:
        plain = hand
        if s.book.kinds.plain_size < 4:
            doubtful |= bits.levels_with(hand, s.book.kinds.plain_size + 1) * 15
    else:
        plain = _higher_cards(s) if s.pile_span == 1 and not s.pile_tier else 0
        doubtful |= _exceptions(s)
        if not hand & doubtful and (not plain or (s.pile_size == 1 and not by_suit)):
            if s.lock:
                plain &= bits.of_suit(0) * s.lock | s.book.jokers
            if not plain or not (s.rank_locked | s.demand | s.book.bigger_sets):
                _begin(out, plain, bits.lowest_of_each(plain))  # As most of the time.
                return
    if s.required or (s.pile_size and _is_pile_unusual(s)):
        doubtful |= plain
    doubtful = bits.levels_with(hand & doubtful, 1) * 15
    every_suit = by_suit and s.book.suits_count
    plain &= ~doubtful
    # With wilds or twins the levels come in order, doubtful or not.
    is_mixed = (hand & s.book.wilds | twins) != 0 and (s.pile_size != 1 or doubtful != 0)
    joined = 0 if s.pile_size == 1 else -1 if hand & s.book.wilds else twins
    if every_suit or is_mixed:
        _begin(out, 0, 0)
        rest = doubtful | plain
    else:
        lasts = bits.lowest_of_each(bits.from_nth(plain, s.pile_size)) if s.pile_size else plain
        _begin(out, plain, lasts)
        rest = doubtful
    out.tier_of_four = s.book.kinds.tier_of_four
    while rest:
        level = bits.lowest(rest) >> 2
        rest &= ~bits.of_level(level)
        if level == codes.JOKER_LEVEL:
            add_level(s, out, level, by_suit and s.book.big_joker)
        elif (doubtful | joined if every_suit else doubtful) & bits.of_level(level):
            add_level(s, out, level, every_suit)
        elif every_suit:
            _add_plain_suits(out, plain & bits.of_level(level), level, s.pile_size)
        else:
            _add_plain_level(s, out, level)


def _higher_cards(s: State) -> int:
    """The actor's cards that are above the pile, and enough, with wilds, to answer it."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    spare = bits.total(hand, twins, s.book.wilds)
    levels = bits.levels_holding(hand, twins, min(max(s.pile_size - spare, 1), 8))
    if s.lock and bits.count(s.lock) > spare:
        fitting = bits.levels_with(hand & bits.of_suit(0) * s.lock, bits.count(s.lock) - spare)
        levels &= fitting | s.book.jokers
    if s.revolution != s.jack_back:
        return hand & levels * 15 & ranking.stronger_cards(s, s.pile_level)
    return hand & levels * 15 & ~bits.below_level(s.pile_level + 1)


def _add_plain_level(s: State, out: Actions, level: int) -> None:
    """The same list as `add_level`, for a plain level in a hand with wilds or twins."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    own = hand & bits.of_level(level)
    pool = hand & s.book.wilds & ~own & (s.book.jokers if own & s.book.wilds else -1)
    naturals, spare = bits.total(hand, twins, own), bits.total(hand, twins, pool)
    largest = min(naturals + spare, s.pile_size if s.pile_size else 61)
    for size in range(max(s.pile_size, 1), largest + 1):
        for used in range(max(size - naturals, 0), min(size - 1, spare) + 1):
            if not used and not twins & own and size <= s.book.kinds.plain_size:
                out.add_plain(level, own & ~bits.from_nth(own, size + 1))
                continue
            held = wilds.cheapest(s, own, twins, size - used)
            wild = wilds.cheapest(s, pool, twins, used) if used else 0
            twice = wilds.doubled(held, twins, size - used) if twins else 0
            twice |= wilds.doubled(wild, twins, used) if twins & wild else 0
            play = out.spare()
            if read(s, play, held | wild, twice, level):
                if play.tier:
                    judge.keep_if_legal(s, out, play)
                else:
                    out.count += 1


def _add_plain_suits(out: Actions, own: int, level: int, size: int) -> None:
    """Every choice of one level's cards, of one size or of any for 0."""
    for wanted in range(max(size, 1), min(bits.count(own), size if size else 4) + 1):
        chosen = own & -own
        while chosen:
            if bits.count(chosen) == wanted:
                out.add_plain(level, chosen)
            chosen = (chosen - own) & own


def _is_pile_unusual(s: State) -> bool:
    """Whether a higher set of the same size might not be the whole answer."""
    return s.lock != 0 or s.rank_locked or s.demand or s.book.bigger_sets or s.pile_size > 3


def _exceptions(s: State) -> int:
    """The cards that might answer without being a higher set of the same size."""
    if s.book.bigger_any_rank or (s.book.odd_singles and ranking.is_odd_single_on_pile(s)):
        return s.book.deck
    cards = s.book.kinds.small_cards
    if s.book.equal_allowed or s.book.equal_by_suit or s.book.claims or s.pile_wilds:
        cards |= bits.of_level(s.pile_level)
    if s.pile_size > 1:
        cards |= s.book.one_fewer
    if s.pile_level == codes.JOKER_LEVEL:
        cards |= s.book.spade_three
    if s.book.kinds.large_sizes:
        hand, twins = s.hands[s.actor], s.twins[s.actor]
        spare = bits.total(hand, twins, s.book.wilds) if s.book.has_crossings else 0
        cards |= bits.levels_holding(hand, twins, max(4 - spare, 1)) * 15
    return cards


def add_level(s: State, out: Actions, level: int, by_suit: bool) -> None:
    """Add the legal sets of one level."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    own = bits.of_level(level)
    if not (hand & s.book.wilds | twins):
        sizes = _sizes(s, level) & (2 << bits.count(hand & own)) - 1
        while sizes:
            _add_naturals(s, out, level, bits.lowest(sizes), by_suit)
            sizes &= sizes - 1
        return
    pool = hand & s.book.wilds & ~own
    if pool:
        pool &= wilds.usable(s.book, own) if level != codes.JOKER_LEVEL else 0
    naturals, spare = bits.total(hand, twins, own), bits.total(hand, twins, pool)
    sizes = _sizes(s, level) & bits.bit(min(naturals + spare + 1, 62)) - 1
    while sizes:
        size = bits.lowest(sizes)
        sizes &= sizes - 1
        for used in range(max(size - naturals, 0), min(size - 1, spare) + 1):
            if not used and not twins & own:
                _add_naturals(s, out, level, size, by_suit)
                continue
            wild = wilds.cheapest(s, pool, twins & pool, used)
            every_suit = by_suit and (not used or s.book.wild_sets_by_suit)
            wild_twins = wilds.doubled(wild, twins, used) if twins else 0
            _add_shape(s, out, level, size - used, wild, wild_twins, every_suit)


def _sizes(s: State, level: int) -> int:
    """The sizes of set worth putting to the judge, as bits."""
    if not s.pile_size:
        return -2
    sizes = bits.bit(min(s.pile_size, 62)) if s.pile_span == 1 else 0
    if s.book.bigger_sets and s.actor == s.turn:
        sizes = -sizes
    if bits.of_level(level) & (s.book.trumps | s.book.spade_three):
        sizes |= 2
    if bits.of_level(level) & s.book.one_fewer:
        sizes |= sizes >> 1
    if bits.of_level(level) & s.book.kinds.small_cards:
        sizes |= s.book.kinds.small_sizes
    if s.run:
        sizes |= 1 << turns.completion(s, s.actor)
    return (sizes | s.book.kinds.large_sizes) & -2


def _add_shape(
    s: State, out: Actions, level: int, naturals: int, wild: int, wild_twins: int, by_suit: bool
) -> None:
    """Try each choice of suits from the lowest up. Keep the first that is legal, or all."""
    own = s.hands[s.actor] & bits.of_level(level)
    pairs = own & s.twins[s.actor]
    chosen = twice = 0
    while room := own & ~chosen | pairs & ~twice:
        # Count upwards, with a digit for each suit: how many of its cards are chosen.
        card = room & -room
        twice = twice & -card | chosen & card
        chosen = chosen & -card | card
        if bits.count(chosen) + bits.count(twice) != naturals:
            continue
        play = out.spare()
        if not read(s, play, chosen | wild, twice | wild_twins, level):
            return
        if judge.keep_if_legal(s, out, play):
            if not by_suit:
                return
            if s.book.wild_locks and wild:
                _add_other_suits(s, out, play)


def _add_other_suits(s: State, out: Actions, usual: Action) -> None:
    suits = wilds.other_suits(usual, 0)
    while suits:
        if suits != usual.suits:
            play = out.spare()
            play.copy_from(usual)
            play.suits = suits
            judge.keep_if_legal(s, out, play)
        suits = wilds.other_suits(usual, suits)
