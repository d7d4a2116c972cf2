"""A match between two rounds, as plain data from which it can go on without its history."""

from collections.abc import Sequence
from dataclasses import dataclass

from president.engine.rulebook import rulebook_for
from president.match.deal_check import Inconsistent
from president.match.events import Result
from president.match.scoreboard import Scoreboard, ends_match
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
    last_points: Sequence[int] = ()
    """Only where the places do not tell them."""

    @classmethod
    def of(cls, board: Scoreboard) -> "Checkpoint":
        last = board.last_result
        return cls(
            *(board.players, board.bots, board.seating, board.ranks, board.points),
            *(board.rounds_played, last.order if last else ()),
            last.points if last and not board.rules.at_table(len(last.order)).pays_by_place else (),
        )

    def scoreboard(self, rules: Rules) -> Scoreboard:
        if not self._adds_up():
            raise Inconsistent("bad-checkpoint", "the checkpoint's lists of players disagree")
        return Scoreboard(
            rules,
            tuple(self.players),
            tuple(self.bots),
            tuple(self.seating),
            None if self.ranks is None else tuple(self.ranks),
            tuple(self.points),
            self.rounds,
            self._last_result(rules) if self.rounds else None,
            ends_match(rulebook_for(rules), self.rounds, self.points, self.seating),
        )

    def _last_result(self, rules: Rules) -> Result:
        order = tuple(self.last_order)
        by_place = zip(order, rules.points_by_place(len(order)), strict=True)
        gain = dict(enumerate(self.last_points) if self.last_points else by_place)
        return Result(order, tuple(gain.get(player, 0) for player in range(len(self.players))))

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
