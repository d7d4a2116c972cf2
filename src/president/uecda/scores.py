"""Places and points, which the server never announces."""

from president.match.events import Result
from president.match.scoreboard import Scoreboard
from president.rules import Rules
from president.uecda.grids import PLAYERS, Grid

_EVERYONE = range(PLAYERS)


class Scores:
    def __init__(self, rules: Rules, player: int, bot: str) -> None:
        self.rounds: list[tuple[float, ...]] = []
        """The points of each finished round, by player."""
        self.stalemates = 0
        self._rules = rules
        self._names = tuple(f"Player {each}" for each in _EVERYONE)
        self._bots = tuple(bot if each == player else "unknown" for each in _EVERYONE)
        self._by_place = rules.points_by_place(PLAYERS)
        self._results: list[Result] = []
        self._totals = (0,) * PLAYERS

    def add(self, order: tuple[int, ...]) -> None:
        """Score a round. Those whom a stalemate left out of `order` share the remaining points."""
        points: dict[int, float] = dict(zip(order, self._by_place, strict=False))
        if rest := self._by_place[len(order) :]:
            self.stalemates += 1
            points = dict.fromkeys(_EVERYONE, sum(rest) / len(rest)) | points
        self.rounds.append(tuple(points[player] for player in _EVERYONE))

    def board_for(self, deal: Grid) -> Scoreboard:
        """What bots see of the match, which for them starts again whenever the ranks do."""
        ranks = deal.ranks
        if ranks and self.rounds:
            # The ranks are the last round's order, with the places that a stalemate drew by lot.
            gain = tuple(self._by_place[ranks.index(player)] for player in _EVERYONE)
            self.rounds[-1] = gain
            self._results.append(Result(ranks, gain))
            self._totals = tuple(map(sum, zip(self._totals, gain, strict=True)))
        if not ranks or len(self._results) == self._rules.rounds:
            self._results, self._totals = [], (0,) * PLAYERS
        return Scoreboard(
            rules=self._rules,
            players=self._names,
            bots=self._bots,
            seating=deal.seating,
            ranks=ranks,
            points=self._totals,
            rounds_played=len(self._results),
            last_result=self._results[-1] if self._results else None,
        )
