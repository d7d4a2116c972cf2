"""A match between two rounds, as plain data from which it can go on without its history."""

from collections.abc import Sequence
from dataclasses import dataclass

from president.engine.rulebook import rulebook_for
from president.match.deal_check import Inconsistent
from president.match.scoreboard import Scoreboard, result_of
from president.rules import Rules


@dataclass(frozen=True)
class Checkpoint:
    """The server stores these, so the field names are part of its stored format."""

    players: Sequence[str]
    bots: Sequence[str | None]
    seating: Sequence[int]
    ranks: Sequence[int] | None
    points: Sequence[int]
    rounds: int
    last_order: Sequence[int]

    @classmethod
    def of(cls, board: Scoreboard) -> "Checkpoint":
        return cls(
            *(board.players, board.bots, board.seating, board.ranks, board.points),
            *(board.rounds_played, board.last_result.order if board.last_result else ()),
        )

    def scoreboard(self, rules: Rules) -> Scoreboard:
        if not self._adds_up():
            raise Inconsistent("bad-checkpoint", "the checkpoint's lists of players disagree")
        order = tuple(self.last_order)
        return Scoreboard(
            rules,
            tuple(self.players),
            tuple(self.bots),
            tuple(self.seating),
            None if self.ranks is None else tuple(self.ranks),
            tuple(self.points),
            self.rounds,
            result_of(rules, order, len(self.players)) if self.rounds else None,
            rulebook_for(rules).ends_match(self.rounds, max(self.points)),
        )

    def _adds_up(self) -> bool:
        seated = sorted(set(self.seating))
        return (
            0 < len(self.players) == len(self.bots) == len(self.points)
            and {*seated, *self.last_order} <= set(range(len(self.players)))
            and sorted(self.seating) == seated
            and (self.ranks is None or sorted(self.ranks) == seated)
            and self.rounds >= 0
            and bool(self.rounds) == bool(self.last_order)
        )
