"""The moves that a view lists, which know one of their own however its wilds are declared."""

import sys
from collections.abc import Iterable
from typing import SupportsIndex

from president.match.engine_view import EngineView
from president.match.moves import Move
from president.match.refusals import IllegalMove


class ListedMoves(tuple[Move, ...]):
    """Equality alone cannot tell that a wild's suit is of no account, or that it is impossible."""

    _known: EngineView

    @classmethod
    def of(cls, moves: Iterable[Move], known: EngineView) -> "ListedMoves":
        listed = cls(moves)
        listed._known = known
        return listed

    def __contains__(self, move: object) -> bool:
        return super().__contains__(self._as_listed(move))

    def count(self, move: object) -> int:
        return super().count(self._as_listed(move))

    def index(
        self, move: object, start: SupportsIndex = 0, stop: SupportsIndex = sys.maxsize
    ) -> int:
        return super().index(self._as_listed(move), start, stop)

    def _as_listed(self, move: object) -> object:
        if not isinstance(move, Move) or move.stands_for is None:
            return move
        try:
            return Move(move.kind, move.cards, shape=self._known.as_read(move).shape)
        except IllegalMove:
            return None
