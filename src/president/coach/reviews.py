"""One player's round, move by move."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from president.bots.search import spread_of
from president.cards import Cards, names
from president.coach.grading import Decision, first_look, is_forced, second_look, unexamined
from president.coach.luck_or_skill import WORK_FOR_A_HAND, worth_of
from president.coach.moments import Moment, Story, story_of
from president.coach.phrases import Phrase, decimal, ordinal, phrase
from president.coach.points import PointScale, point_scale, standing
from president.coach.time_budget import Progress, TimeBudget
from president.match.events import Fact

MISTAKES_SHOWN = 3

# Work is counted in moves of `master`. A long round spreads the same work more thinly.
_FIRST_LOOKS, _ALL_LOOKS = 16, 25
_FORCED_LOOK, _FORCED_LOOKS = 0.15, 2
_MOST_FOR_A_SECOND_LOOK = 2
_USUAL_MOVE = 0.7  # `master` often stops short of its budget, and a second look never does.


@dataclass(frozen=True)
class Point:
    at: int
    place: float
    decision: int | None
    """An index in the review's decisions; `None` for the deal and the result."""


@dataclass(frozen=True)
class Review:
    player: int
    round: int
    players: int
    dealt: Cards
    worth: float
    """The place that the hand could expect as it was dealt, before any exchange."""
    place: int | None
    """`None` if the round was not finished."""
    decisions: tuple[Decision, ...]
    graph: tuple[Point, ...]
    is_rushed: bool
    scale: PointScale | None = None
    """Where a round does not pay by place, what turns the expected places into points."""
    _spread: float = 1

    @property
    def gain(self) -> float | None:
        return None if self.place is None else self.worth - self._paid

    @property
    def _paid(self) -> float:
        return self.graph[-1].place if self.scale else self.place or 0

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The costliest faults, the worst first."""
        faults = [decision for decision in self.decisions if decision.is_fault]
        return tuple(sorted(faults, key=lambda fault: -fault.loss)[:MISTAKES_SHOWN])

    @property
    def choices(self) -> tuple[Decision, ...]:
        """The decisions that were not forced."""
        return tuple(decision for decision in self.decisions if decision.grade != "forced")

    @property
    def mean_loss(self) -> float:
        """Places lost for each choice. Gaps keep their sign here, so that noise cancels out."""
        return fmean([choice.loss for choice in self.choices] or [0])

    @property
    def luck(self) -> Phrase:
        scale, gain = self.scale, (self.gain or 0) / self._spread
        key = "luck.in-points" if scale else "luck"
        worth = standing(scale.lead(self.worth)) if scale else decimal(self.worth)
        if self.place is None:
            return phrase(f"{key}.unfinished", worth=worth)
        verdict = "above" if gain > 0.5 else "below" if gain < -0.5 else "level"
        if scale:
            return phrase(f"{key}.{verdict}", worth=worth, lead=standing(scale.lead(self._paid)))
        return phrase(f"{key}.{verdict}", worth=worth, place=ordinal(self.place))

    @property
    def summary(self) -> Phrase:
        if not self.choices:
            return phrase("review.no-choice")
        faults = sum(choice.is_fault for choice in self.choices)
        if not faults:
            return phrase("review.flawless", count=len(self.choices))
        if len(self.choices) == 1:
            return phrase("review.only-choice-wrong")
        return phrase("review.faults", faults=faults, choices=len(self.choices))

    def to_json(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "round": self.round,
            "players": self.players,
            "place": self.place,
            "worth": round(self.worth, 3),
            "gain": None if self.gain is None else round(self.gain, 3),
            "dealt": names(self.dealt),
            "luck": self.luck.to_json(),
            "summary": self.summary.to_json(),
            "mean_loss": round(max(self.mean_loss, 0), 3),
            "is_rushed": self.is_rushed,
            "graph": [self._plotted(point) for point in self.graph],
            "decisions": [decision.to_json() for decision in self.decisions],
            "mistakes": [mistake.number - 1 for mistake in self.mistakes],
            **({"points_per_place": round(self.scale.per_place, 3)} if self.scale else {}),
        }

    def _plotted(self, point: Point) -> dict[str, Any]:
        lead = {"lead": round(self.scale.lead(point.place), 2)} if self.scale else {}
        return {"at": point.at, "place": round(point.place, 3), "decision": point.decision, **lead}


def review(
    facts: Sequence[Fact],
    player: int,
    *,
    round: int | None = None,
    seed: int = 0,
    effort: float = 1,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Review:
    """Grade a player's moves in one round, by default the last finished, on what they could know.

    If the seat changed hands, only the moves of the last person to play it are graded.
    `effort` scales the work, and repeats exactly. `seconds` caps it by the clock too.
    """
    story = story_of(facts, player, None if round is None else operator.index(round))
    return review_of(story, seed=seed, effort=effort, seconds=seconds, progress=progress)


def review_of(
    story: Story, *, seed: int, effort: float, seconds: float | None, progress: Progress | None
) -> Review:
    assert story.dealt.player is not None
    forced = sum(map(is_forced, story.moments))
    steps = 1 + forced + 2 * (len(story.moments) - forced)
    budget = TimeBudget(steps, WORK_FOR_A_HAND + _FORCED_LOOKS + _ALL_LOOKS, seconds, progress)
    with budget.step(WORK_FOR_A_HAND) as allowed:
        worth = worth_of(story.dealt, seed, effort, allowed)
    decisions = _graded(story.moments, worth, seed, effort, budget)
    graph = [Point(story.dealt_at, worth, None)]
    graph += [Point(each.at, each.place, index) for index, each in enumerate(decisions)]
    rules, players = story.dealt.rules, len(story.dealt.seating)
    scale = point_scale(rules, players)
    if story.place is not None and story.paid is not None:
        graph.append(Point(story.ended_at, story.paid if scale else story.place, None))
    return Review(
        player=story.dealt.player,
        round=story.round,
        players=players,
        dealt=story.dealt.hand,
        worth=worth,
        place=story.place,
        decisions=tuple(decisions),
        graph=tuple(graph),
        is_rushed=budget.is_rushed,
        scale=scale,
        _spread=spread_of(rules),
    )


def _graded(
    moments: Sequence[Moment], worth: float, seed: int, effort: float, budget: TimeBudget
) -> list[Decision]:
    forced = sum(map(is_forced, moments))
    choices = len(moments) - forced
    for_choice = min(1, _FIRST_LOOKS / max(choices, 1))
    for_forced = min(_FORCED_LOOK, _FORCED_LOOKS / max(forced, 1))
    looks: list[tuple[Decision, bool]] = []
    for number, moment in enumerate(moments, 1):
        work = for_forced if is_forced(moment) else for_choice
        with budget.step(work) as allowed:
            if budget.is_overdue:
                place = looks[-1][0].place if looks else worth
                looks.append((unexamined(moment, number, place), False))
            else:
                looks.append(first_look(moment, number, seed, work * effort, allowed))
        if looks[-1][0].grade == "best":
            budget.skip()
    decisions = [decision for decision, _ in looks]
    doubts = [index for index, decision in enumerate(decisions) if decision.grade == "good"]
    for index in doubts:
        work = min((_ALL_LOOKS - choices * for_choice) / len(doubts), _MOST_FOR_A_SECOND_LOOK)
        with budget.step(work) as allowed:
            view = moments[index].view
            spent = work * effort * _USUAL_MOVE
            if not budget.is_overdue:
                decisions[index] = second_look(view, *looks[index], seed, spent, allowed)
    return decisions
