"""Lists the sets that the actor may play. Any that is in doubt is put to the judge."""

from president.engine import bits, codes, combinations, judge, turns
from president.engine.action import Action, Actions
from president.engine.state import State


def add_sets(s: State, out: Actions, by_suit: bool) -> None:
    """Begin the list."""
    if s.book.is_simple and not by_suit and not s.required:
        _add_simple_sets(s, out)
    else:
        _add_any_sets(s, out, by_suit)


def _add_simple_sets(s: State, out: Actions) -> None:
    """The same list as `_add_any_sets`, with fewer questions asked."""
    hand, size, level = s.hands[s.actor], s.pile_size, s.pile_level
    jokers = hand & s.book.trump_jokers
    twos = hand & s.book.one_fewer if size > 1 else 0
    out.begin(hand & ~jokers & ~twos & ~bits.below_level(level + 1 if size else 0), size)
    same = hand & ~jokers & ~twos & bits.of_level(level)
    if (s.book.equal_allowed or s.book.equal_by_suit) and bits.count(same) >= size > 0:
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
            play.become(codes.SET, level, chosen)
            if keep_if_legal(s, out, play) and (not by_suit or level == codes.JOKER_LEVEL):
                return
        chosen = (chosen - own) & own


def _add_any_sets(s: State, out: Actions, by_suit: bool) -> None:
    hand = s.hands[s.actor]
    doubtful = s.book.trumps | s.book.transparent
    if s.pile_code == codes.PASS:
        plain = hand
    elif s.pile_code == codes.SET:
        plain = hand & judge.stronger_cards(s, s.pile_level)
        doubtful |= _exceptions(s)
    else:
        plain = 0
        doubtful |= _exceptions(s)
    if (
        hand & s.book.wilds
        or s.twins[s.actor]
        or s.required
        or (s.pile_code != codes.PASS and _is_table_unusual(s))
    ):
        doubtful |= plain
    doubtful = bits.levels_with(hand & doubtful, 1) * 15
    out.begin(0 if by_suit else plain & ~doubtful, s.pile_size)
    rest = doubtful | plain if by_suit else doubtful
    while rest:
        level = bits.lowest(rest) >> 2
        rest &= ~bits.of_level(level)
        if doubtful & bits.of_level(level) or level == codes.JOKER_LEVEL:
            add_level(s, out, level, by_suit)
        else:
            _add_plain_suits(out, plain & bits.of_level(level), level, s.pile_size)


def _add_plain_suits(out: Actions, own: int, level: int, size: int) -> None:
    """Every choice of one level's cards, of one size or of any for 0."""
    for wanted in range(max(size, 1), min(bits.count(own), size if size else 4) + 1):
        chosen = own & -own
        while chosen:
            if bits.count(chosen) == wanted:
                out.add(codes.SET, level, chosen)
            chosen = (chosen - own) & own


def _is_table_unusual(s: State) -> bool:
    """Whether a higher set of the same size might not be the whole answer."""
    return s.lock != 0 or s.rank_locked or s.demand or s.book.bigger_sets or s.pile_size > 3


def _exceptions(s: State) -> int:
    """The cards that might answer without being a higher set of the same size."""
    book = s.book
    if book.bigger_any_rank:
        return book.deck
    cards = 0
    if book.equal_allowed or book.equal_by_suit or book.claims or s.pile_wilds:
        cards |= bits.of_level(s.pile_level)
    if s.pile_size > 1:
        cards |= book.one_fewer
    if s.pile_level == codes.JOKER_LEVEL:
        cards |= book.spade_three
    if book.quad_bomb:
        cards |= bits.levels_with(s.hands[s.actor], 4) * 15 | s.twins[s.actor]
    return cards


def add_level(s: State, out: Actions, level: int, by_suit: bool) -> None:
    """Add the legal sets of one level."""
    hand, twins = s.hands[s.actor], s.twins[s.actor]
    own = bits.of_level(level)
    pool = hand & s.book.wilds & ~own
    if pool:
        pool &= combinations.usable_wilds(s.book, own) if level != codes.JOKER_LEVEL else 0
    naturals = bits.count(hand & own) + bits.count(twins & own)
    wilds = bits.count(pool) + bits.count(twins & pool)
    sizes = _sizes(s, level) & bits.bit(min(naturals + wilds + 1, 62)) - 1
    while sizes:
        size = bits.lowest(sizes)
        sizes &= sizes - 1
        if not wilds and not twins:
            _add_naturals(s, out, level, size, by_suit)
            continue
        for used in range(max(size - naturals, 0), min(size - 1, wilds) + 1):
            wild = cheapest(s, pool, twins & pool, used)
            _add_shape(s, out, level, size - used, wild, doubled(wild, twins, used), by_suit)


def _sizes(s: State, level: int) -> int:
    """The sizes of set worth putting to the judge, as bits."""
    if s.pile_code == codes.PASS or (s.book.bigger_sets and s.actor == s.turn):
        return -2
    sizes = bits.bit(s.pile_size)
    if bits.of_level(level) & (s.book.trumps | s.book.spade_three):
        sizes |= 2
    if bits.of_level(level) & s.book.one_fewer:
        sizes |= sizes >> 1
    if s.book.quad_bomb:
        sizes |= 16
    if s.run:
        sizes |= 1 << turns.completion(s, s.actor)
    return sizes & -2


def cheapest(s: State, pool: int, twins: int, wanted: int) -> int:
    """The lowest wild cards that make up `wanted`, a required one first. See `doubled`."""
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
        combinations.read_set(s, play, chosen | wild, twice | wild_twins, level)
        if keep_if_legal(s, out, play):
            if not by_suit or level == codes.JOKER_LEVEL:
                return
            if s.book.wild_locks and wild:
                _add_other_suits(s, out, play)


def _add_other_suits(s: State, out: Actions, usual: Action) -> None:
    suits = combinations.other_suits(usual, 0)
    while suits:
        if suits != usual.suits:
            play = out.spare()
            play.copy_from(usual)
            play.suits = suits
            keep_if_legal(s, out, play)
        suits = combinations.other_suits(usual, suits)


def keep_if_legal(s: State, out: Actions, play: Action) -> bool:
    """Keep `play`, the list's spare action, if the judge allows it."""
    play.role = judge.verdict(s, s.actor, play)
    if play.role >= codes.REFUSED:
        return False
    out.count += 1
    return True
