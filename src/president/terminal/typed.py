"""From what a person types, like `77` or `10h`, to cards of their hand."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, islice, product
from typing import NamedTuple

from president.cards import JOKER, RANKS, SUITS, Card, Cards
from president.match import IllegalMove, Move, View
from president.match.moves import MoveKind
from president.terminal.commands import folded
from president.text import Words

_MAX_READINGS = 16
_MAX_TRIES = 300
_SIGNS = dict(zip("♦♣♥♠♢♧♡♤", SUITS * 2, strict=True))
_JOKERS = ("x1", "x2", "jk", "joker", "jolly", "*", "★", "🃏")


class Wanted(NamedTuple):
    """A card as typed: its suit is empty when any will do."""

    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit


Reading = tuple[Wanted, ...]


def readings_of(line: str, words: Words) -> list[Reading]:
    """Every way to read a line as cards, the likeliest first.

    One letter can be two things: to a French player `7d` is a 7 and a dame, or the 7 of diamonds.

    >>> [[str(card) for card in reading] for reading in readings_of("7d", Words("fr"))]
    [['7D'], ['7', 'Q']]
    """
    found: list[Reading] = [()]
    for word in re.findall(r"[^\s,;+-]+", folded(line)):
        endings = _split(word, words.lang)
        found = [start + end for start, end in islice(product(found, endings), _MAX_READINGS)]
    return sorted(filter(None, found), key=lambda reading: len({card.rank for card in reading}))


def move_from(readings: list[Reading], kind: MoveKind, view: View) -> Move:
    """The first legal move that the readings can mean. Raises the likeliest one's refusal."""
    refusals = []
    for reading in readings:
        try:
            return _legal_move(reading, kind, view)
        except IllegalMove as refusal:
            refusals.append(refusal)
    raise refusals[0]


@cache
def _spellings(lang: str) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """How ranks and suits are written. A language's own suit letters replace the English."""
    words = Words(lang)
    ranks = {rank.lower(): rank for rank in RANKS + JOKER} | dict.fromkeys(_JOKERS, JOKER)
    suits = {suit.lower(): suit for suit in SUITS} | _SIGNS | {"coeur": "H"}
    for rank in RANKS + JOKER:
        names = (words.say(f"rank-name.{rank}", count=1), words.say(f"rank.{rank}"))
        # The French ace is "as", which everyone also types for the ace of spades.
        ranks |= {folded(name): rank for name in names if name != "as"}
    for suit in SUITS:
        keys = words.say(f"terminal.suit-keys.{suit}").split()
        suits |= {folded(key): suit for key in (*keys, words.say(f"suit.{suit}"))}
    return ranks, list(suits.items())


@cache
def _suits_only(lang: str) -> frozenset[str]:
    """The letters that are a suit after a rank, though English has them as ranks: `10t`, `7k`."""
    words = Words(lang)
    keys = {key for suit in SUITS for key in words.say(f"terminal.suit-keys.{suit}").split()}
    return frozenset(keys - {folded(words.say(f"rank.{rank}")) for rank in RANKS})


def _split(word: str, lang: str) -> list[Reading]:
    """Work back from the end, so that a long word with many meanings stays quick."""
    ranks, suits = _spellings(lang)
    rest: dict[int, list[Reading]] = {len(word): [()]}
    for at in reversed(range(len(word))):
        found = []
        for name, rank in ranks.items():
            if not word.startswith(name, at):
                continue
            # `dd` is two dames and `qq` two donne, as `77` is two sevens.
            endings = [] if rank == JOKER else [pair for pair in suits if pair[0] != name]
            following = word[at + len(name) :][:1]
            if rank == JOKER or following == name or following not in _suits_only(lang):
                endings.append(("", ""))
            for key, suit in endings:
                if word.startswith(name + key, at):
                    found += [(Wanted(rank, suit), *tail) for tail in rest[at + len(name + key)]]
        rest[at] = list(dict.fromkeys(found))[:_MAX_READINGS]
    return rest[0]


def _legal_move(reading: Reading, kind: MoveKind, view: View) -> Move:
    _check_held(reading, view.hand)
    listed = (play.cards for play in view.plays if _fits(play.cards, reading))
    refusals = []
    for cards in chain(listed, islice(_handfuls(reading, view), _MAX_TRIES)):
        if (refusal := view.objection(move := Move(kind, cards))) is None:
            return move
        refusals.append(refusal)
    raise min(refusals, key=lambda refusal: refusal.code == "not-a-combination")


def _check_held(reading: Reading, hand: Cards) -> None:
    suited = Counter(str(card) for card in reading if card.suit) - Counter(map(str, hand))
    ranks = Counter(card.rank for card in reading) - Counter(card.rank for card in hand)
    if missing := [str(card) for card in reading if str(card) in suited or card.rank in ranks]:
        raise IllegalMove("not-held", cards=missing)


def _fits(cards: Cards, reading: Reading) -> bool:
    is_of_ranks = sorted(card.rank for card in cards) == sorted(card.rank for card in reading)
    suited = Counter(str(card) for card in reading if card.suit)
    return is_of_ranks and not suited - Counter(map(str, cards))


def _handfuls(reading: Reading, view: View) -> Iterator[Cards]:
    """The cards that fit a reading: the lowest suits, then as much as can be of each suit."""
    spare = list(view.hand)
    fixed: list[Card] = []
    for name in (str(card) for card in reading if card.suit):
        fixed.append(spare.pop([str(card) for card in spare].index(name)))
    loose = Counter(card.rank for card in reading if not card.suit)
    held = {rank: [card for card in spare if card.rank == rank] for rank in loose}
    for suit in ("", *view.rules.suits):
        best = (sorted(held[r], key=lambda card: card.suit != suit)[:n] for r, n in loose.items())
        yield (*fixed, *chain.from_iterable(best))
    for choice in product(*(combinations(held[rank], count) for rank, count in loose.items())):
        yield (*fixed, *chain.from_iterable(choice))
