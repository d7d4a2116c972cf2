"""Grade one player's decisions in a record, on what that player could know at the time."""

from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.text import Text

from president.cli import common, uncompiled
from president.cli.coaching import add_seconds_argument, tracked, with_text
from president.cli.wording import add_language_arguments, words_from
from president.coach import luck
from president.coach.display import luck_report, review_report
from president.coach.moments import stories, story_of
from president.coach.reviews import review_of
from president.errors import PresidentError, nearest, printable, quoted
from president.match import Match
from president.match.events import Dealt
from president.records import read_record


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the record of a match")
    add("--player", required=True, metavar="P", help="a player's name, or their number from 0")
    add(
        "--round",
        type=common.whole_number(1, 1_000_000),
        metavar="N",
        help="only this round, from 1 (default: each round that they played)",
    )
    add(
        "--effort",
        type=common.whole_number(1, 10_000),
        default=100,
        metavar="PERCENT",
        help="more work tells smaller mistakes from noise (default: %(default)s)",
    )
    add_seconds_argument(parser, "each round's review", uncompiled.REVIEW_SECONDS)
    add_language_arguments(parser)
    common.add_seed_argument(parser)
    common.add_json_argument(parser)


def run(args: Namespace) -> int:
    match = read_record(args.file, seed=0)
    player, words = _find_player(match, args.player), words_from(args)
    if not any(isinstance(fact, Dealt) and player in fact.seating for fact in match.facts):
        message = f"{args.file}: {quoted(match.players[player])} has played no round to review."
        raise PresidentError("not-in-round", message)
    seconds = uncompiled.seconds_for("Each round", args.seconds, uncompiled.REVIEW_SECONDS)
    work = {"seed": args.seed or 0, "effort": args.effort / 100, "seconds": seconds}
    console, reviews = Console(quiet=args.json), []
    facts = match.facts
    for story in [story_of(facts, player, args.round)] if args.round else stories(facts, player):
        with tracked(words.say("coach.review.title", round=story.round)) as progress:
            reviews.append(review_of(story, progress=progress, **work))
        if len(reviews) == 1:
            console.print(Text(printable(match.players[player]), "bold underline"))
        console.print(Text(), review_report(reviews[-1], words))
    match_luck = None
    if not args.round:
        with tracked(words.say("coach.luck.title")) as progress:
            match_luck = luck(facts, progress=progress, **work)
        console.print(Text(), luck_report(match_luck, words))
    if args.json:
        document = {
            "player": player,
            "name": match.players[player],
            "rounds": [each.to_json() for each in reviews],
            "luck": match_luck and match_luck.to_json(),
        }
        common.print_json(with_text(document, words))
    return 0


def _find_player(match: Match, typed: str) -> int:
    """By number, or else by name in any letter case."""
    wanted, everyone = typed.strip().casefold(), list(enumerate(match.players))
    found = (
        [player for player, _ in everyone if str(player) == wanted]
        or [player for player, name in everyone if name == typed]
        or [player for player, name in everyone if name.strip().casefold() == wanted]
    )
    if len(found) == 1:
        return found[0]
    if found:
        numbers = " or ".join(map(str, found))
        message = f"Several players are called {quoted(typed)}: give the number, {numbers}."
    else:
        message = (
            f"There is no player {quoted(typed)}. Give a number from 0 to {len(everyone) - 1},"
            f" or a name such as {quoted(nearest(typed, match.players))}."
        )
    raise PresidentError("unknown-player", message)
