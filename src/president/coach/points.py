"""Where a round pays by cards or partners, the coach speaks of points and not of places.

A player's *lead* is how many points better they do than the others on average, or than the other
team. The search gives it on the scale of places, on which level play is the middle place.
"""

from dataclasses import dataclass

from president.coach.phrases import Phrase, decimal, phrase
from president.engine import payoffs
from president.engine.rulebook import rulebook_for
from president.rules import Rules


@dataclass(frozen=True)
class PointScale:
    players: int
    per_place: float
    """The points in one step of the scale of places."""

    def lead(self, place: float) -> float:
        return ((self.players + 1) / 2 - place) * self.per_place


def point_scale(rules: Rules, players: int) -> PointScale | None:
    """`None` where a round pays by place."""
    book = rulebook_for(rules.at_table(players))
    if book.pays_by_place:
        return None
    for_one_point = payoffs.of_points(book, players, 1, players // 2 if book.partners else 1)
    return PointScale(players, 2 / (players - 1) / abs(for_one_point))


def as_place(payoff: float, players: int) -> float:
    """A payoff on the scale of places. Rounded, so that a place that pays comes out whole."""
    return round(1 + (1 - payoff) * (players - 1) / 2, 9)


def standing(lead: float) -> Phrase:
    """A lead in words, as in "2.5 points better than the others"."""
    size = round(abs(lead), 1)
    if not size:
        return phrase("lead.level")
    return phrase(f"lead.{'ahead' if lead > 0 else 'behind'}", points=amount(size))


def amount(points: float) -> Phrase:
    """Always with a decimal, so that English takes the plural whatever the number."""
    size = decimal(points, 1 if points >= 0.1 else 2)
    return phrase("points", size=size, count=int(round(points, 1)))
