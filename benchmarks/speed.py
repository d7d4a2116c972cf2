"""Decisions a second on one core, beside OpenSpiel's dou_dizhu. Exits with 1 if a target is missed.

Every contender plays uniformly random moves. They take turns in short bursts of processor time,
so that a busy machine slows them alike, and each keeps its median burst.
"""

import argparse
import json
import sys
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median
from time import process_time
from typing import Any

import pyspiel

from president import COMPILED, Round, load_rules
from president.bots.policy import Series
from president.bots.yardsticks import RandomPolicy
from president.engine.rulebook import rulebook_for
from president.rules import rule_sets, usual_players

Batch = Callable[[], int]
"""Plays a few games, and returns how many decisions they took."""

FOUNDING = ("president", "trou-du-cul", "buco")
OPENSPIEL = "OpenSpiel dou_dizhu, stepped"
DEALS = 100
TARGETS = [
    *((f"{name}, in the engine", OPENSPIEL, 20.0) for name in FOUNDING),
    *((f"{name}, stepped", OPENSPIEL, 2.0) for name in FOUNDING),
    *(
        (f"{name}, in the engine", "president, in the engine", 1 / 3)
        for name in ("daifugo", "uecda")
    ),
]


def stepped_openspiel(rng: Random) -> Batch:
    """Its deal takes a Python call for each card, so games are dealt before the clock starts."""
    game = pyspiel.load_game("dou_dizhu")
    deals: list[Any] = [game.new_initial_state() for _ in range(DEALS)]
    for state in deals:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))

    def batch() -> int:
        decisions, random = 0, rng.random
        for dealt in deals:
            state = dealt.clone()
            while not state.is_terminal():
                actions = state.legal_actions()
                state.apply_action(actions[int(random() * len(actions))])
                decisions += 1
        return decisions

    return batch


def stepped(name: str, rng: Random) -> Batch:
    rules = load_rules(name)
    deals = [Round.deal(rules, usual_players(rules), seed) for seed in range(DEALS)]

    def batch() -> int:
        decisions, random = 0, rng.random
        for dealt in deals:
            state = dealt.copy()
            while not state.is_over:
                actions = state.actions()
                state.step(actions[int(random() * len(actions))])
                decisions += 1
        return decisions

    return batch


def in_engine(name: str) -> Batch:
    """Whole matches, as `simulate` plays them: shuffling, dealing and the exchange are timed."""
    rules = load_rules(name, rounds=5)
    players = usual_players(rules)
    series = Series(rulebook_for(rules), [RandomPolicy() for _ in range(players)])
    firsts = count(step=DEALS)

    def batch() -> int:
        first, before = next(firsts), series.decisions
        series.play(1, range(players), first, first + DEALS)
        return series.decisions - before

    return batch


def burst(batch: Batch, seconds: float) -> float:
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        decisions += batch()
    return decisions / spent


def measure(bursts: int, seconds: float) -> dict[str, float]:
    rng = Random(1)
    contenders = {OPENSPIEL: stepped_openspiel(rng)}
    contenders |= {f"{name}, stepped": stepped(name, rng) for name in FOUNDING}
    contenders |= {f"{name}, in the engine": in_engine(name) for name in rule_sets()}
    rates: dict[str, list[float]] = {label: [] for label in contenders}
    for _ in range(bursts):
        for label, batch in contenders.items():
            rates[label].append(burst(batch, seconds))
    return {label: median(each) for label, each in rates.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bursts", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.15, help="the length of a burst")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    rates = measure(args.bursts, args.seconds)
    targets = [(one, other, rates[one] / rates[other], least) for one, other, least in TARGETS]
    if args.json:
        print(json.dumps({"compiled": COMPILED, "decisions_per_second": rates}))
    else:
        print(f"The engine is {'compiled' if COMPILED else 'NOT compiled'}.\n")
        for label, rate in rates.items():
            print(f"{label:<30}{rate / 1e6:7.2f} million a second{rate / rates[OPENSPIEL]:7.1f} x")
        print()
        for one, other, ratio, least in targets:
            verdict = "met" if ratio >= least else "MISSED"
            print(f"{verdict:<7}{one}: {ratio:.2f} x {other} (target {least:.2f})")
    return int(any(ratio < least for _, _, ratio, least in targets))


if __name__ == "__main__":
    sys.exit(main())
