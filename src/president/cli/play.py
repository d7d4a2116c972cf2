"""Play in the terminal, alone or with friends at one keyboard. Bots take the other seats."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path

from rich.text import Text

from president.bots.loading import split_specs
from president.cli import INTERRUPTED, common
from president.cli.wording import add_language_arguments, words_from
from president.errors import PresidentError
from president.rules import MAX_PLAYERS, MIN_PLAYERS
from president.terminal import lineup
from president.terminal.matches import MatchAtKeyboard
from president.terminal.prompts import Preferences
from president.terminal.rounds import people_in
from president.terminal.saves import SavedMatch, latest_unfinished
from president.terminal.screen import Quit, Screen, printable

PACES = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}
BOT_SECONDS = 1.0
_FIXED_BY_A_RECORD = ("rules", "variant", "set", "players", "names")


def add_arguments(parser: ArgumentParser) -> None:
    common.add_rules_arguments(parser)
    seats = common.whole_number(MIN_PLAYERS, MAX_PLAYERS)
    parser.add_argument("--players", type=seats, metavar="N", help="the seats, bots included")
    parser.add_argument(
        *("--names", "--name"),
        action="append",
        metavar="A,B",
        help="the people at this keyboard (default: one)",
    )
    parser.add_argument(
        "--bots",
        action="append",
        metavar="A,B",
        help="random, lowest, casual (the default), strong, master, file.py:Class,"
        " package.module:Class or exec:COMMAND; the list repeats to fill the seats",
    )
    parser.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="FILE",
        help="carry on the latest unfinished match, or the one in FILE",
    )
    parser.add_argument(
        "--hints", action=BooleanOptionalAction, help="allow hints (default: when playing alone)"
    )
    parser.add_argument("--auto-pass", action="store_true", help="pass when nothing can be played")
    parser.add_argument("--pace", choices=PACES, default="normal", help="how fast the bots move")
    add_language_arguments(parser)
    common.add_seed_argument(parser)


def run(args: Namespace) -> int:
    screen = Screen(words_from(args), PACES[args.pace])
    specs = [spec for listed in args.bots or () for spec in split_specs(listed)]
    saved = _start(args, specs, screen) if args.resume is None else _resume(args, screen)
    common.warn_if_uncompiled()
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` arrow keys)
    status = 0
    with ExitStack() as cleanup:
        cleanup.callback(saved.close)
        try:
            _play(args, specs, screen, saved, cleanup)
        except Quit:
            pass
        except KeyboardInterrupt:
            status = INTERRUPTED
            screen.show()
    if not saved.has_failed and saved.path.exists():
        if not saved.match.is_over:
            screen.say_unbroken("terminal.saved")
        screen.say_unbroken("terminal.record", "dim", path=saved.path)
    return status


def _play(
    args: Namespace, specs: list[str], screen: Screen, saved: SavedMatch, cleanup: ExitStack
) -> None:
    def is_trusted(bot: str) -> bool:
        question = screen.words.say("terminal.outside-bot", bot=printable(bot))
        return screen.confirm(Text(question, "bold yellow"))

    match = saved.match
    if args.resume is not None:
        lineup.reseat_bots(match, specs, is_trusted)
    hints = len(people_in(match)) <= 1 if args.hints is None else args.hints
    preferences = Preferences(hints, args.auto_pass, is_repeatable=args.seed is not None)
    bots = lineup.load_bots(match, args.seed, preferences.cap(BOT_SECONDS), cleanup)
    MatchAtKeyboard(screen, saved, bots, preferences).play()


def _start(args: Namespace, specs: list[str], screen: Screen) -> SavedMatch:
    people = [name.strip() for listed in args.names or () for name in listed.split(",")]
    if not all(people):
        raise PresidentError(
            "bad-usage", "A name is missing in --names. Write them like Ada,Bruno."
        )
    people = people or [screen.words.say("terminal.default-name")]
    rules = common.rules_from(args)
    return SavedMatch.start(lineup.new_match(rules, people, specs, args.players, args.seed))


def _resume(args: Namespace, screen: Screen) -> SavedMatch:
    if flag := next((flag for flag in _FIXED_BY_A_RECORD if getattr(args, flag)), None):
        message = f"A resumed match keeps its rules and its people: leave out --{flag}."
        raise PresidentError("bad-usage", message)
    if args.resume:
        saved = SavedMatch.open(Path(args.resume), args.seed)
    else:
        saved = latest_unfinished(
            args.seed, lambda error: screen.say("terminal.unreadable-save", "yellow", cause=error)
        )
    if saved.match.is_over:
        message = f"The match in {args.resume} is over. 'president review' can go through it."
        raise PresidentError("match-over", message)
    screen.say_unbroken("terminal.resumed", "dim", path=saved.path)
    if saved.torn_line:
        screen.say("terminal.torn", "yellow", line=saved.torn_line)
    return saved
