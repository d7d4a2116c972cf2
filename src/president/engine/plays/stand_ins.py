"""The real cards that the wilds of a play stand for, and the player's own word on that."""

from collections import Counter

from president.cards import Cards
from president.engine import bits, codes
from president.engine.action import Action
from president.engine.plays import attached, powers, traits
from president.engine.plays.kinds import Kind
from president.engine.rulebook import Rulebook


def stands_for(book: Rulebook, play: Action) -> Cards:
    kind = book.kinds.rows[play.row]
    if kind.builder == traits.SETS:
        declared = bits.at_level(play.suits, play.level)
        free = book.unpack(declared & ~play.naturals)
        if book.decks == 2:
            free += book.unpack(declared & ~play.natural_twins)
        return free[: play.wilds]
    gaps = _gaps(book, kind, play)
    if kind.width > 1:
        return tuple(card for level in gaps for card in _free_cards(book, play, level, gaps[level]))
    suits = [suit for suit in range(4) if play.suits >> suit & 1]
    missing = [suit for suit in suits if not play.naturals & bits.of_suit(suit)]
    return tuple(book.card_of(level, missing.pop(0) if missing else suits[0]) for level in gaps)


def _gaps(book: Rulebook, kind: Kind, play: Action) -> Counter[int]:
    """How many wilds stand at each level, for a play of several ranks."""
    if not play.wilds:
        return Counter()
    natural = _levels(book, book.unpack(play.naturals, play.natural_twins))
    if kind.builder == traits.RUNS:
        top = powers.level_in(play.power)
        rungs = book.kinds.level_at[max(top - play.span + 1, 0) : min(top + 1, book.kinds.rungs)]
        return Counter(dict.fromkeys(rungs, kind.width)) - natural
    highest = book.levels - (2 if play.level == book.levels - 1 else 1)
    carried = next((level for level in natural if level != play.level), highest)
    gaps = Counter({play.level: kind.width - natural[play.level]})
    gaps[carried] = play.wilds - gaps.total()
    return +gaps


def _levels(book: Rulebook, cards: Cards) -> Counter[int]:
    return Counter(book.level_of(card.rank) for card in cards)


def _free_cards(book: Rulebook, play: Action, level: int, count: int) -> Cards:
    """The cards of a level that the play lacks; and when there are too few, any again."""
    every = book.deck & bits.of_level(level)
    return (book.unpack(every & ~play.naturals) + book.unpack(every, every))[:count]


def declared_as(book: Rulebook, play: Action, cards: Cards) -> Action | None:
    """This reading with its wilds standing for `cards`, if they can."""
    kind = book.kinds.rows[play.row]
    if any(card not in book.bit_of for card in cards):
        return None
    if kind.builder != traits.SETS and kind.width > 1:
        return play if _fills_the_gaps(book, kind, play, cards) else None
    natural = book.unpack(play.naturals, play.natural_twins)
    wanted = _gaps(book, kind, play) if kind.builder != traits.SETS else Counter[int]()
    if kind.builder == traits.SETS:
        wanted[play.level] = min(play.wilds, 4 * book.decks - len(natural))
    if _levels(book, cards) != wanted:
        return None
    try:
        whole = book.pack(natural + cards)[0]
    except KeyError:
        return None
    suits = bits.suits_in(whole & ~book.jokers) if play.wilds else play.suits
    if kind.suits == traits.ONE_SUIT and suits != play.suits:
        return None
    return play.in_suits(book, suits)


def _fills_the_gaps(book: Rulebook, kind: Kind, play: Action, cards: Cards) -> bool:
    """Suits do not matter here, and a wild that is carried may be any card that can be."""
    said, gaps = _levels(book, cards), _gaps(book, kind, play)
    if said == gaps or kind.builder == traits.RUNS or not play.wilds:
        return said == gaps
    if len(cards) != play.wilds or said[play.level] != gaps[play.level] or said[codes.JOKER_LEVEL]:
        return False
    carried = play.naturals | sum({bits.bit(book.bit_of[card]) for card in cards})
    return attached.may_be_carried(kind, carried & ~bits.of_level(play.level), 2)
