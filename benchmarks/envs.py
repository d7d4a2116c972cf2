"""Steps a second of the environments on one core, as multiples of RLCard's `doudizhu`.

Every figure includes the observation, the legal actions, and a random choice among them.
Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import rlcard

from president import load_rules
from president.envs import president_v0
from president.envs.batch import BatchEnv
from president.rules import rule_sets
from president.rules.random_mixes import borrows_from_relatives

TARGETS = {"batch": 200, "pettingzoo": 10}
TABLES = 2048

Loop = Iterator[int]
"""Plays for ever, and now and then yields how many more steps it took."""


def doudizhu() -> Loop:
    env, rng = rlcard.make("doudizhu", {"seed": 1}), random.Random(1)
    while True:
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        yield steps


def pettingzoo(rules: str) -> Loop:
    env, rng = president_v0.env(rules), random.Random(1)
    env.reset(seed=1)
    while True:
        steps = 0
        for _ in env.agent_iter():
            seen, _, is_over, _, _ = env.last()
            env.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0]))
            steps += not is_over
        env.reset()
        yield steps


def batch(rules: str) -> Loop:
    env = BatchEnv(TABLES, rules)
    env.reset(seed=1)
    while True:
        env.step(env.sample())
        yield TABLES


def rate(loop: Loop, seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += next(loop)
    return steps / spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each of five samples")
    parser.add_argument(
        "--rules",
        nargs="+",
        default=[name for name in rule_sets() if not borrows_from_relatives(load_rules(name))],
    )
    args = parser.parse_args()
    makers: dict[tuple[str, str], Callable[[], Loop]] = {("doudizhu", "rlcard"): doudizhu}
    for rules in args.rules:
        makers[rules, "batch"] = partial(batch, rules)
        makers[rules, "pettingzoo"] = partial(pettingzoo, rules)
    loops = {key: make() for key, make in makers.items()}
    for loop in loops.values():
        for _ in range(100):  # Until the tables of a batch are at all stages of their rounds.
            next(loop)
    # Taking turns lets a change in the machine's load touch every figure alike.
    # RLCard gets longer, as its speed differs widely from one deal to the next.
    lengths = {key: args.seconds * (1 if key[1] in TARGETS else 5) for key in loops}
    samples = [{key: rate(loop, lengths[key]) for key, loop in loops.items()} for _ in range(5)]
    rates = {key: statistics.median(sample[key] for sample in samples) for key in loops}
    missed = False
    for (rules, kind), speed in rates.items():
        ratio = speed / rates["doudizhu", "rlcard"]
        is_short = ratio < TARGETS.get(kind, 0)
        missed |= is_short
        print(
            f"{rules:<12} {kind:<11}{speed:>12,.0f} a second {ratio:>7.1f}x{' MISSED' * is_short}"
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
