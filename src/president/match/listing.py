"""Lists of whole moves: one for each shape, or every choice of suits."""

from collections.abc import Iterator
from itertools import islice

from president.cards import Cards
from president.engine import codes, exchange, steps
from president.engine.action import Action
from president.engine.plays import ranking
from president.engine.plays.handfuls import choices, handfuls
from president.engine.state import State
from president.match.moves import Move
from president.match.translation import (
    expected_kind,
    fewest_owed,
    forced_gift,
    legal_readings,
    on_offer,
    shape_of,
    to_move,
)

MAX_LISTED = 2000
"""The most choices of cards that are listed. Any other choice can still be judged and made."""


def moves(s: State) -> list[Move]:
    """The actor's moves, weakest first and the pass last."""
    if s.phase == codes.OVER:
        return []
    kind = expected_kind(s)
    if exchange.is_forced(s):
        return [Move(kind, forced_gift(s))]
    if kind not in ("give", "discard", "take"):
        return [to_move(s.book, action) for action in _in_order(s, steps.actions(s, True))]
    hand = s.book.unpack(s.hands[s.actor], s.twins[s.actor])
    pool = on_offer(s) if kind == "take" else hand
    counts = range(s.owed, fewest_owed(s) - 1, -1)
    shares = (islice(choices(pool, count), MAX_LISTED // len(counts)) for count in counts)
    return [Move(kind, cards) for share in shares for cards in share]


def every_play(s: State, every_reading: bool = False) -> Iterator[Move]:
    """The actor's plays in every choice of suits, each with its default reading or with all."""
    listed: set[Cards] = set()
    for shape in _shapes(s):
        for cards in handfuls(s, shape):
            if cards not in listed and (found := legal_readings(s, s.actor, cards)):
                listed.add(cards)
                for play in found if every_reading else found[:1]:
                    yield to_move(s.book, play)


def plays_with(s: State, cards: Cards) -> Iterator[Move]:
    """For each shape, the first legal play that holds these cards, if there is one."""
    for shape in _shapes(s):
        fitting = (
            play
            for handful in handfuls(s, shape, cards)
            for play in legal_readings(s, s.actor, handful)
            if shape_of(s.book, play) == shape_of(s.book, shape)
        )
        yield from (to_move(s.book, play) for play in islice(fitting, 1))


def _shapes(s: State) -> list[Action]:
    return _in_order(s, [action for action in steps.actions(s, False) if action.code == codes.PLAY])


def _in_order(s: State, actions: list[Action]) -> list[Action]:
    return sorted(actions, key=lambda action: _order(s, action))


def _order(s: State, action: Action) -> tuple[int, ...]:
    strength = ranking.strength_of(s, action)
    return action.code == codes.PASS, action.row, strength, action.size, action.wilds
