"""The flags and habits that commands share."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from president.errors import quoted
from president.rules import Rules, load_rules


def add_rules_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="a rule set or a TOML file")
    parser.add_argument(
        "--variant", action="append", default=[], metavar="NAME", help="apply a named variant"
    )
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="override an option"
    )


def rules_from(args: Namespace) -> Rules:
    return load_rules(args.rules, variants=args.variant, settings=args.set)


def add_seed_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def print_json(document: object) -> None:
    print(json.dumps(document))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argument type with stated limits."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise ArgumentTypeError(f"takes a whole number from {low} to {high}, not {quoted(text)}")

    return read


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A progress bar on stderr, on a terminal only. Yields the function that advances it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    with bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)


def warn_if_uncompiled() -> None:
    """Say once, for this user, that the engine runs slowly."""
    from president.engine import COMPILED

    if COMPILED:
        return
    from president.folders import data_folder

    told = data_folder() / "told-uncompiled"
    with suppress(OSError):
        if told.exists():
            return
        told.parent.mkdir(parents=True, exist_ok=True)
        told.touch()
    print(
        "president: installed without a C compiler. The games are the same, but bots and"
        " simulations are slower; install a compiler and reinstall to speed them up.",
        file=sys.stderr,
    )
