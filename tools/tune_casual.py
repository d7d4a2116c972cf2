"""Tunes the weights of `bots/combining/taste.py` by self-play, and prints them.

Each step nudges every weight at random, plays that nudge against its opposite on duplicate deals,
and moves towards the winner (SPSA).
"""

import argparse
from random import Random

from president import load_rules
from president.bots.casual import CasualPolicy
from president.bots.policy import Series
from president.bots.search import spread_of
from president.engine.rulebook import rulebook_for

GAMES: dict[str, list[tuple[str, list[str], int]]] = {
    "played-out": [
        *[("zheng-shangyou", [], 4), ("zheng-shangyou", ["mainland"], 4)],
        *[("zheng-shangyou", ["teams"], 6), ("tien-len", [], 4), ("zheng-fen", [], 4)],
    ],
    "first-out": [("gang", [], 4), ("big-two", [], 4)],
}
MATCHES, NUDGE = 4, 0.2
FINE = {"each_card": 0.3}  # Weights that count several times in a move take smaller steps.
Weights = dict[tuple[str, int], float]


class Duel:
    """Two policies on alternate seats."""

    def __init__(self, name: str, variants: list[str], players: int) -> None:
        rules = load_rules(name, variants=variants, rounds=2, target=0)
        self.book, self.players = rulebook_for(rules.at_table(players)), players
        self.sides = CasualPolicy(), CasualPolicy()
        self.spread = spread_of(rules)
        self.lead(0)  # A policy has no weights before it has met the rules.

    def lead(self, seed: int) -> float:
        """By how much a round the first side is ahead."""
        ahead = 0.0
        for first in (0, 1):
            seated = [self.sides[(seat + first) % 2] for seat in range(self.players)]
            series = Series(self.book, seated)
            series.play(seed, [0] * self.players, 0, MATCHES)
            ahead += sum(series.payoff_sums[first : self.players : 2]) / series.rounds
        return ahead / self.spread / self.players


def read(policy: CasualPolicy) -> Weights:
    assert policy.tactics
    taste, weights = policy.tactics.taste, {}
    for name in (name for name in dir(taste) if name[0] != "_"):
        value = getattr(taste, name)
        for at, each in enumerate(value) if isinstance(value, list) else [(-1, value)]:
            weights[name, at] = each
    return weights


def by_name(weights: Weights) -> dict[str, float | list[float]]:
    return {
        name: value if at < 0 else [each for (other, _), each in weights.items() if other == name]
        for (name, at), value in weights.items()
        if at <= 0
    }


def tune(duels: list[Duel], steps: int, rate: float, rng: Random) -> Weights:
    weights = read(duels[0].sides[0])
    for step in range(steps):
        duel = duels[step % len(duels)]
        nudge = {key: rng.choice((-1, 1)) * FINE.get(key[0], 1) for key in weights}
        for side, way in zip(duel.sides, (NUDGE, -NUDGE), strict=True):
            assert side.tactics
            for name, value in by_name({k: w + way * nudge[k] for k, w in weights.items()}).items():
                setattr(side.tactics.taste, name, value)
        pull = rate * (1 - step / steps) * duel.lead(rng.getrandbits(60))
        weights = {key: weight + pull * nudge[key] for key, weight in weights.items()}
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", choices=GAMES)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=0.03)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    duels = [Duel(*game) for game in GAMES[args.games]]
    weights = tune(duels, args.steps, args.rate, Random(args.seed))
    for name, value in by_name({key: round(each, 2) for key, each in weights.items()}).items():
        print(f"self.{name} = {value}")


if __name__ == "__main__":
    main()
