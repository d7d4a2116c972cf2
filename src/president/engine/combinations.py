"""What a handful of cards is: a set or a sequence, and which of its cards are wild.

A card that fits its own place is always natural there, and a combination needs a natural card.
"""

from president.cards import Cards
from president.engine import bits, codes
from president.engine.action import Action
from president.engine.rulebook import Rulebook
from president.engine.state import State

ANY_SUIT = -1


def span(book: Rulebook, top: int, size: int) -> int:
    """Every card of the levels that a sequence covers."""
    return bits.below_level(min(top + 1, book.levels)) & ~bits.below_level(max(top - size + 1, 0))


def usable_wilds(book: Rulebook, naturals: int) -> int:
    """With no ordinary card beside them, cards of a wild rank are their own rank."""
    return book.wilds if naturals & ~book.wilds else book.wilds & book.jokers


def read_set(s: State, play: Action, held: int, twins: int, level: int) -> bool:
    """Make `play` these cards as a set of `level`, if they can be one."""
    naturals = held & bits.of_level(level)
    wild = held & ~naturals
    if (
        not naturals
        or wild & ~usable_wilds(s.book, naturals)
        or (wild and level == codes.JOKER_LEVEL)
    ):
        return False
    play.become(codes.SET, level, naturals)
    play.held, play.twins = held, twins
    play.size = bits.count(held) + bits.count(twins)
    if wild:
        play.wilds = bits.count(wild) + bits.count(twins & wild)
        _declare_suits(s, play)
    return True


def read_sequence(s: State, play: Action, held: int, twins: int, top: int, suit: int) -> bool:
    """Make `play` these cards as a sequence up to `top`, if they can be one."""
    book = s.book
    size = bits.count(held) + bits.count(twins)
    beyond = 1 if book.extra_ranks else 0
    if size < 3 or top >= book.levels + beyond or top - size + 1 < -beyond:
        return False
    fitting = held & span(book, top, size)
    if suit != ANY_SUIT:
        fitting &= bits.of_suit(suit)
    naturals = suits = 0
    while fitting:
        index = bits.lowest(fitting)
        naturals |= bits.bit(index)
        suits |= 1 << (index & 3)
        fitting &= ~bits.of_level(index >> 2)
    if not naturals or bits.without(held, twins, naturals, 0) & ~usable_wilds(book, naturals):
        return False
    play.become(codes.SEQUENCE, top, naturals)
    play.held, play.twins, play.suits = held, twins, suits
    play.size = size
    play.wilds = size - bits.count(naturals)
    if play.wilds and suit == ANY_SUIT:
        _declare_suits(s, play)
    return True


def _declare_suits(s: State, play: Action) -> None:
    """Left unsaid, wilds supply the suits of a lock, then in a set the lowest that are free."""
    spare = play.wilds
    wanted = s.lock & ~play.suits
    while spare and wanted:
        play.suits |= wanted & -wanted
        wanted &= wanted - 1
        spare -= 1
    if play.code == codes.SEQUENCE:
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


def readings(s: State, held: int, twins: int) -> list[Action]:
    """Everything that these cards can be, legal or not: sets first, then the highest first."""
    book = s.book
    play = Action()
    found = []
    levels = list(range(book.levels + 1))
    if not s.is_reversed():
        levels.reverse()
    for level in [codes.JOKER_LEVEL, *[level for level in levels if level < book.levels]]:
        if read_set(s, play, held, twins, level):
            found.append(play.kept(book))
            usual = play.suits
            suits = other_suits(play, 0) if book.wild_locks and play.wilds else 0
            while suits:
                if suits != usual:
                    play.suits = suits
                    found.append(play.kept(book))
                suits = other_suits(play, suits)
    if book.sequences and bits.count(held) + bits.count(twins) >= 3:
        for top in levels:
            for suit in [ANY_SUIT] if book.mixed_sequences else [0, 1, 2, 3]:
                if read_sequence(s, play, held, twins, top, suit):
                    found.append(play.kept(book))
    return found


def stands_for(book: Rulebook, play: Action) -> Cards:
    """The real cards that the wilds of a play stand for."""
    natural_twins = play.twins & play.naturals if play.code == codes.SET else 0
    if play.code == codes.SET:
        declared = bits.at_level(play.suits, play.level)
        free = [declared & ~play.naturals]
        if book.decks == 2:
            free.append(declared & ~natural_twins)
        return tuple([card for cards in free for card in book.unpack(cards)][: play.wilds])
    suits = [suit for suit in range(4) if play.suits >> suit & 1]
    missing = [suit for suit in suits if not play.naturals & bits.of_suit(suit)]
    gaps = [
        level
        for level in range(max(play.level - play.size + 1, 0), min(play.level + 1, book.levels))
        if not play.naturals & bits.of_level(level)
    ]
    return tuple([book.card_of(level, missing.pop(0) if missing else suits[0]) for level in gaps])


def declared_as(book: Rulebook, play: Action, cards: Cards) -> Action | None:
    """This reading with its wilds standing for `cards`, if they can."""
    usual = stands_for(book, play)
    if play.code == codes.SET:
        natural = book.unpack(play.naturals, play.twins & play.naturals)
        real = min(play.wilds, 4 * book.decks - len(natural))
        wanted = [book.rank_at(play.level)] * real
    else:
        natural = book.unpack(play.naturals)
        wanted = [card.rank for card in usual]
    if sorted([card.rank for card in cards]) != sorted(wanted):
        return None
    try:
        whole = book.pack(natural + cards)[0]
    except KeyError:
        return None
    declared = play.kept(book)
    if play.wilds:
        declared.suits = sum([1 << suit for suit in range(4) if whole & bits.of_suit(suit)])
    is_mixed = play.code == codes.SEQUENCE and declared.suits != play.suits
    return None if is_mixed and not book.mixed_sequences else declared
