"""95% intervals from independent runs of rounds.

The rounds of one run are not independent: each starts from the ranks that the last one left. So
the spread is taken between whole runs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, variance

from president.intervals import margin_of, student_975


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of two independent estimates (Newcombe's method)."""
        value = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(value, value - below, value + above)

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    def to_json(self) -> dict[str, float]:
        return {name: round(number, 4) for name, number in vars(self).items()}


def mean_of(runs: Sequence[float], step: float = 0) -> Estimate:
    """From one mean for each run. `step` is the least by which two of them can differ."""
    mean = fmean(runs)
    margin = margin_of(sqrt(variance(runs, mean) / len(runs)), len(runs), step)
    return Estimate(mean, mean - margin, mean + margin)


def chance_of(hits: Sequence[int], trials: int) -> Estimate:
    """From the hits in each run of so many trials.

    It is Wilson's interval, for the number of independent trials that would vary as the runs do.
    """
    shares = [hit / trials for hit in hits]
    chance = fmean(shares)
    spread = variance(shares, chance)
    worth = min(chance * (1 - chance) / spread, trials) if spread else trials
    slack = student_975(len(hits) - 1) ** 2 / (worth * len(hits))
    centre = (chance + slack / 2) / (1 + slack)
    margin = sqrt(slack * (chance * (1 - chance) + slack / 4)) / (1 + slack)
    return Estimate(
        chance, max(min(centre - margin, chance), 0), min(max(centre + margin, chance), 1)
    )
