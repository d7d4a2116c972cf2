"""The move that the coach would make, and why."""

from dataclasses import dataclass
from typing import Any

from president.bots.search import best_move
from president.coach.phrases import Phrase
from president.coach.reasons import reason_for
from president.errors import PresidentError
from president.match import Move, View

SEARCH_SHARE = 0.6
"""Of the work of a `master` move. A review looks first with the same, so that the two agree."""


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Phrase

    def to_json(self) -> dict[str, Any]:
        return {"move": self.move.to_json(), "reason": self.reason.to_json()}


def hint(view: View, *, seed: int = 0, effort: float = 1, seconds: float | None = None) -> Hint:
    """`master`'s move for whatever the player has to decide, with a reason."""
    if not view.decision:
        raise PresidentError("no-decision", "There is nothing to decide just now.")
    if len(view.moves) == 1:
        return Hint(view.moves[0], reason_for(view, view.moves[0]))
    move, is_proved = best_move(view, seed=seed, effort=effort * SEARCH_SHARE, seconds=seconds)
    return Hint(move, reason_for(view, move, is_forced_win=is_proved))
