"""95% intervals from independent runs of rounds.

The rounds of one run are not independent: each starts from the ranks that the last one left. So
the spread is taken between whole runs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist, fmean, variance

_Z = NormalDist().inv_cdf(0.975)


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


def mean_of(runs: Sequence[float]) -> Estimate:
    """From one mean for each run."""
    mean = fmean(runs)
    margin = _student(len(runs) - 1) * sqrt(variance(runs, mean) / len(runs))
    return Estimate(mean, mean - margin, mean + margin)


def chance_of(hits: Sequence[int], trials: int) -> Estimate:
    """From the hits in each run of so many trials.

    It is Wilson's interval, for the number of independent trials that would vary as the runs do.
    """
    shares = [hit / trials for hit in hits]
    chance = fmean(shares)
    spread = variance(shares, chance)
    worth = min(chance * (1 - chance) / spread, trials) if spread else trials
    slack = _student(len(hits) - 1) ** 2 / (worth * len(hits))
    centre = (chance + slack / 2) / (1 + slack)
    margin = sqrt(slack * (chance * (1 - chance) + slack / 4)) / (1 + slack)
    return Estimate(
        chance, max(min(centre - margin, chance), 0), min(max(centre + margin, chance), 1)
    )


def _student(freedom: int) -> float:
    """Student's 97.5% point, within 1% from 4 degrees of freedom up (Fisher's expansion)."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
