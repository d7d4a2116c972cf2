"""The moves worth searching, in the order in which `strong` likes them."""

from dataclasses import dataclass, field

from president.bots.strong import StrongPolicy
from president.engine import codes, steps
from president.engine.action import Action
from president.engine.state import State
from president.match import Move, View
from president.match.translation import CARD_CHOICES, expected_kind, to_move
from president.match.view import engine_view

BEAM = 12


@dataclass(eq=False)
class Candidate:
    move: Move
    actions: list[Action]
    dislike: float
    """How far the policy scores it below its favourite, in natural logarithms of its odds."""
    places: list[float] = field(default_factory=list)
    """The payoff that it led to, in places from 0, in each world so far."""

    def does(self, actions: list[Action]) -> bool:
        return sorted(map(hash, self.actions)) == sorted(map(hash, actions))


def ranked_candidates(view: View, policy: StrongPolicy) -> list[Candidate]:
    s = engine_view(view).position()
    kind = expected_kind(s)
    if kind not in CARD_CHOICES:
        return [Candidate(to_move(s.book, a), [a], dislike) for a, dislike in _ranked(s, policy)]
    beam: list[tuple[float, list[Action], State]] = [(0, [], s)]
    for _ in range(view.owed):
        wider: dict[frozenset[tuple[int, int]], tuple[float, list[Action], State]] = {}
        for so_far, chosen, before in beam:
            if chosen and chosen[-1].code == codes.PASS:  # The rest are kept.
                wider[_kinds(s, chosen)] = so_far, chosen, before
                continue
            for action, dislike in _ranked(before, policy)[:5]:
                after = before.copy()
                steps.take(after, s.actor, action)
                key = _kinds(s, [*chosen, action])
                if key not in wider or so_far + dislike < wider[key][0]:
                    wider[key] = so_far + dislike, [*chosen, action], after
        beam = sorted(wider.values(), key=lambda entry: entry[0])[:BEAM]
    return [
        Candidate(Move(kind, tuple(card for a in chosen for card in a.cards)), chosen, dislike)
        for dislike, chosen, _ in beam
    ]


def _kinds(s: State, chosen: list[Action]) -> frozenset[tuple[int, int]]:
    """What tells one choice of cards from another: their suits too, where suits count."""
    cards = [a.held if s.book.suits_count else a.level for a in chosen if a.code != codes.PASS]
    return frozenset(enumerate(sorted(cards)))


def _ranked(s: State, policy: StrongPolicy) -> list[tuple[Action, float]]:
    policy.decide(s)
    actions = policy.actions.kept(s.book)
    scores = policy.scores[: len(actions)]
    top = max(scores)
    pairs = [(action, (top - score) / 256) for action, score in zip(actions, scores, strict=True)]
    return sorted(pairs, key=lambda pair: pair[1])
