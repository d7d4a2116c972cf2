"""Learn a policy by self-play. Run the same command again to resume."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from president.cli.common import (
    add_json_argument,
    add_rules_arguments,
    add_seed_argument,
    print_json,
    progress,
    rules_from,
    warn_if_uncompiled,
    whole_number,
)
from president.errors import PresidentError
from president.rules import MAX_PLAYERS, MIN_PLAYERS, usual_players


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the weights and the checkpoint are kept")
    parser.add_argument(
        "--steps",
        type=whole_number(1, 10**8),
        default=20_000,
        metavar="N",
        help="batches of 8,192 decisions (default 20,000)",
    )
    parser.add_argument(
        "--start",
        type=Path,
        metavar="PATH",
        help="begin from another run's folder, or from weights",
    )
    add_rules_arguments(parser)
    parser.add_argument(
        "--players",
        type=whole_number(MIN_PLAYERS, MAX_PLAYERS),
        action="append",
        metavar="N",
        help="a number of players to tune for; repeatable",
    )
    add_seed_argument(parser)
    add_json_argument(parser)
    parser.epilog = "With no rules and no players, it trains across random ones."


def run(args: Namespace) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its matrices are too small to share out.
    try:
        from president.training.run import WEIGHTS, Plan, Run
    except ModuleNotFoundError as error:
        if error.name != "numpy":
            raise
        raise PresidentError("missing-extra", "Training needs NumPy: pip install numpy") from None
    warn_if_uncompiled()
    setups = []
    if args.rules or args.variant or args.set or args.players:
        rules = rules_from(args)
        for players in args.players or [usual_players(rules)]:
            rules.check_players(players)
            setups.append((rules, players))
    training = Run(Plan(args.steps, args.seed or 0, setups), args.folder, args.start)
    with progress("Training", args.steps) as advance:
        advance(training.done)
        training.train(advance)
    path = args.folder / WEIGHTS
    if args.json:
        print_json({"weights": str(path), "steps": training.done, "rounds": training.rounds})
    else:
        print(f"{path}: learned from {training.rounds:,} rounds in {training.done:,} steps.")
    return 0
