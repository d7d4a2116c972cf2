"""A million random rounds under random mixes of options. Exits with 1 at the first fault.

Each round must end with every card accounted for and every player placed, and every listed
action must be accepted. Some rounds are also compared, move by move, with the tests' naive model.
"""

import argparse
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time

from president import Card, Round, Rules
from president.engine import codes
from president.rules.random_mixes import draw_rules

ROUNDS_PER_MIX = 100
MOST_STEPS = 10_000


class Fault(Exception):
    pass


def cards_in(position: Round) -> Counter[Card]:
    """The cards that are held, or that everyone saw leave the game."""
    s = position.state
    return Counter(sum(position.hands, s.book.unpack(s.gone, s.gone_twins)))


def play_checked(position: Round, rng: Random) -> int:
    """Play a round to its end, and return how many steps it took."""
    s, dealt, steps = position.state, cards_in(position), 0
    president, held_at_fall = s.by_status[0], 0
    may_fall = position.rules.president_falls != "no"
    while not position.is_over:
        actions = position.actions()
        if not actions or (steps := steps + 1) > MOST_STEPS:
            raise Fault(f"the turn is stuck in {position}")
        if may_fall and s.fallen == codes.NOBODY:
            held_at_fall = s.counts[president]
        position.step(actions[int(rng.random() * len(actions))])
    found = cards_in(position)
    # A President's cards leave unseen, with any that were just handed on to them.
    lost = (dealt - found).total()
    is_fall = s.fallen == president and 0 < lost <= held_at_fall + 1
    if found - dealt or (lost and not is_fall):
        raise Fault(f"lost {dealt - found} and gained {found - dealt}")
    if [len(hand) for hand in position.hands] != s.counts[: s.players]:
        raise Fault(f"the counts are {s.counts} in {position}")
    if sorted(position.order) != list(range(position.players)):
        raise Fault(f"the finishing order is {position.order}")
    return steps


def soak(mixes: range) -> int:
    steps = 0
    for mix in mixes:
        rng = Random(mix)
        rules, players = draw_rules(rng, relatives=mix % 2 == 1)
        for seed in range(mix * ROUNDS_PER_MIX, (mix + 1) * ROUNDS_PER_MIX):
            try:
                steps += play_checked(Round.deal(rules, players, seed, ranked=seed % 4 > 0), rng)
            except Exception as error:
                error.add_note(f"mix {mix}, deal {seed}: {rules.differences(Rules())}")
                raise
        if mix % 1000 == 999:
            print(f"...mix {mix}", file=sys.stderr)
    return steps


def compare_with_naive_model(seeds: range) -> None:
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    refereeing = import_module("support.refereeing")
    for seed in seeds:
        refereeing.compare_crowded_round(seed)
        if seed % 20 == 0:
            refereeing.compare_match(seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--naive", type=int, default=10_000, help="rounds to compare as well")
    parser.add_argument("--first", type=int, default=0, help="the seed of the first mix")
    args = parser.parse_args()
    mixes = range(args.first, args.first + -(-args.rounds // ROUNDS_PER_MIX))
    steps = soak(mixes)
    print(
        f"{len(mixes) * ROUNDS_PER_MIX:,} rounds, {len(mixes):,} mixes, {steps:,} steps: no fault"
    )
    compare_with_naive_model(range(args.first, args.first + args.naive))
    print(f"{args.naive:,} more agree with the naive model ({process_time():.0f} s in all)")


if __name__ == "__main__":
    main()
