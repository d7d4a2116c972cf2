"""Lists the sets that the actor may play. Any that is in doubt is put to the judge."""

from president.engine import bits, codes, combinations, judge, turns
from president.engine.action import Action, Actions
from president.engine.state import State


def add_sets(s: State, out: Actions, by_suit: bool) -> None:
    """Begin the list."""
    book = s.book
    hand = s.hands[s.actor]
    doubtful = book.trumps | book.transparent
    if s.table_code == codes.PASS:
        plain = hand
    elif s.table_code == codes.SET:
        plain = hand & judge.stronger_cards(s, s.table_level)
        doubtful |= _exceptions(s)
    else:
        plain = 0
        doubtful |= _exceptions(s)
    if (
        by_suit
        or hand & book.wilds
        or s.twins[s.actor]
        or s.required
        or (s.table_code != codes.PASS and _is_table_unusual(s))
    ):
        doubtful |= plain
    doubtful &= hand
    if doubtful:
        doubtful = bits.levels_with(doubtful, 1) * 15
    out.begin(plain & ~doubtful, s.table_size)
    while doubtful:
        level = bits.lowest(doubtful) >> 2
        doubtful &= ~bits.of_level(level)
        add_level(s, out, level, by_suit)


def _is_table_unusual(s: State) -> bool:
    """Whether a higher set of the same size might not be the whole answer."""
    return s.lock != 0 or s.rank_locked or s.demand or s.book.bigger_sets or s.table_size > 3


def _exceptions(s: State) -> int:
    """The cards that might answer without being a higher set of the same size."""
    book = s.book
    if book.bigger_any_rank:
        return book.deck
    cards = 0
    if book.equal_allowed or book.equal_by_suit or book.claims or s.table_wilds:
        cards |= bits.of_level(s.table_level)
    if s.table_size > 1:
        cards |= book.one_fewer
    if s.table_level == codes.JOKER_LEVEL:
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
        for used in range(max(size - naturals, 0), min(size - 1, wilds) + 1):
            wild = cheapest(s, pool, twins & pool, used)
            _add_shape(s, out, level, size - used, wild, doubled(wild, twins, used), by_suit)


def _sizes(s: State, level: int) -> int:
    """The sizes of set worth putting to the judge, as bits."""
    if s.table_code == codes.PASS or (s.book.bigger_sets and s.actor == s.turn):
        return -2
    sizes = bits.bit(s.table_size)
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
