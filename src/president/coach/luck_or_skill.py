"""Luck or skill: what the hands dealt were worth, and what their players made of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from president.bots.search import expected_place
from president.coach.holders import Earner
from president.coach.moments import DealtHand, dealt_hands
from president.coach.phrases import Phrase, decimal, phrase
from president.coach.points import amount, point_scale
from president.coach.time_budget import Progress, TimeBudget
from president.match import View
from president.match.events import Fact

WORK_FOR_A_HAND = 0.3


@dataclass(frozen=True)
class PlayerLuck:
    player: int
    name: str
    rounds: int
    worth: float
    """The mean place that their hands could expect, as dealt."""
    place: float
    """The mean place that they took."""
    expected_lead: float | None = None
    lead: float | None = None
    """Where a round does not pay by place: the same two, in points better than the others."""

    @property
    def gain(self) -> float:
        """In points where there is a `lead`, and otherwise in places."""
        if self.lead is None or self.expected_lead is None:
            return self.worth - self.place
        return self.lead - self.expected_lead

    def to_json(self) -> dict[str, Any]:
        means = {"worth": self.worth, "place": self.place, "gain": self.gain}
        if self.lead is not None and self.expected_lead is not None:
            means |= {"expected_lead": self.expected_lead, "lead": self.lead}
        rounded = {name: round(mean, 3) for name, mean in means.items()}
        return {"player": self.player, "name": self.name, "rounds": self.rounds, **rounded}


@dataclass(frozen=True)
class Luck:
    rounds: int
    players: tuple[PlayerLuck, ...]
    """From whoever got the most out of their cards down."""

    @property
    def headline(self) -> Phrase:
        if not self.players:
            return phrase("luck.no-rounds")
        best = self.players[0]
        if best.gain < 0.05:
            return phrase("luck.even")
        if best.lead is not None:
            return phrase("luck.in-points.headline", name=best.name, points=amount(best.gain))
        whole = int(round(best.gain, 1))
        return phrase("luck.headline", name=best.name, gain=decimal(best.gain), count=whole)

    def to_json(self) -> dict[str, Any]:
        return {
            "rounds": self.rounds,
            "headline": self.headline.to_json(),
            "players": [player.to_json() for player in self.players],
        }


def worth_of(dealt: View, seed: int, effort: float, seconds: float | None) -> float:
    return expected_place(dealt, seed=seed, effort=effort * WORK_FOR_A_HAND, seconds=seconds)


def luck(
    facts: Sequence[Fact],
    *,
    seed: int = 0,
    effort: float = 1,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Luck:
    """Who got the most out of their cards, over the finished rounds of a match.

    If `seconds` is far too short, it covers only the first `rounds` of them.
    """
    hands = list(dealt_hands(facts))
    budget = TimeBudget(len(hands), len(hands), seconds, progress)
    rounds: defaultdict[Earner, list[tuple[float, ...]]] = defaultdict(list)
    names, last = {}, 0
    for hand in hands:
        if last and hand.round > last and budget.is_overdue:
            break
        last = hand.round
        with budget.step(1) as allowed:
            rounds[hand.earner].append(_figures(hand, worth_of(hand.view, seed, effort, allowed)))
        names[hand.earner] = hand.name
    players = [
        PlayerLuck(who.player, names[who], len(played), *map(fmean, zip(*played, strict=True)))
        for who, played in rounds.items()
    ]
    players.sort(key=lambda each: (-each.gain, each.player))
    return Luck(last, tuple(players))


def _figures(hand: DealtHand, worth: float) -> tuple[float, ...]:
    """One round's share of a `PlayerLuck`."""
    scale = point_scale(hand.view.rules, len(hand.view.seating))
    return worth, hand.place, *((scale.lead(worth), scale.lead(hand.paid)) if scale else ())
