"""List the legal plays of a hand on a table, or at the end of a record."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import groupby, islice
from typing import Any

from president import cards as notation
from president.cli import common
from president.errors import PresidentError
from president.match import Match, Move
from president.match.moves import Shape
from president.match.positions import plays_on
from president.rules import Rules

MAX_PLAYS = 10_000
_FIXED_BY_A_RECORD = ("table", "as", "rules", "variant", "set")


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--hand", nargs="+", metavar="CARDS", help="like '7h 7s 10d joker'")
    source.add_argument("--record", metavar="FILE", help="take the position from a record's end")
    parser.add_argument(
        "--table", nargs="*", metavar="CARDS", help="the play to beat (default: a free lead)"
    )
    parser.add_argument("--as", nargs="*", metavar="CARDS", help="what the table's wilds stand for")
    common.add_rules_arguments(parser)
    common.add_json_argument(parser)
    parser.epilog = f"Every choice of suits is listed, up to {MAX_PLAYS:,} plays."


def run(args: Namespace) -> int:
    listing, rules = _of_hand(args) if args.record is None else _of_record(args)
    if args.json:
        common.print_json(listing)
    else:
        print("\n".join(_in_words(listing, rules)))
    return 0


def _of_hand(args: Namespace) -> tuple[dict[str, Any], Rules]:
    held, laid, meant = (_written(getattr(args, key)) for key in ("hand", "table", "as"))
    if not held:
        raise PresidentError("bad-usage", "--hand takes at least one card, like '7h 7s 10d'.")
    if meant and not laid:
        raise PresidentError("bad-usage", "--as needs a --table that holds a wild.")
    # Read together, so that a "joker" on the table is not the one in the hand.
    every = notation.cards(held + laid)
    stands_for = None if getattr(args, "as") is None else notation.cards(meant)
    hand, table = every[: len(held)], every[len(held) :]
    rules = common.rules_from(args)
    plays, can_pass = plays_on(rules, hand, table, stands_for, every_reading=True)
    return _listing(plays, can_pass), rules


def _written(arguments: list[str] | None) -> list[str]:
    return re.findall(r"[^\s,]+", " ".join(arguments or ()))


def _of_record(args: Namespace) -> tuple[dict[str, Any], Rules]:
    from president.records import read_record

    if flag := next((flag for flag in _FIXED_BY_A_RECORD if getattr(args, flag)), None):
        message = f"A record holds its own rules and table: leave out --{flag}."
        raise PresidentError("bad-usage", message)
    match = read_record(args.record)
    view = match.view(match.turn)
    plays = (reading for play in view.every_play() for reading in view.readings(play.cards))
    choices = [move.to_json() for move in view.moves if move.kind not in ("play", "pass")]
    position = {"player": match.turn, "decision": view.decision, "choices": choices}
    return _listing(plays, view.can_pass) | position | {"claims": _claims(match)}, view.rules


def _claims(match: Match) -> list[dict[str, Any]]:
    """The plays that others could make out of turn."""
    views = (match.view(player) for player in match.seating)
    return [
        {"player": view.player, "cards": notation.names(play.cards)}
        for view in views
        if view.decision == "claim"
        for play in view.every_play()
    ]


def _listing(readings: Iterable[Move], can_pass: bool) -> dict[str, Any]:
    """`readings` has the meanings of one choice of cards side by side, the default first."""
    by_cards = groupby(readings, lambda move: move.cards)
    found = [list(meanings) for _, meanings in islice(by_cards, MAX_PLAYS + 1)]
    listed = found[:MAX_PLAYS]
    return {
        "plays": [notation.names(meanings[0].cards) for meanings in listed],
        "can_pass": can_pass,
        "as": [
            [notation.names(each.stands_for) for each in meanings if each.stands_for is not None]
            for meanings in listed
        ],
        "shapes": [[each.to_json()["shape"] for each in meanings] for meanings in listed],
        "truncated": len(found) > MAX_PLAYS,
    }


def _named(shapes: list[dict[str, Any]], rules: Rules) -> str:
    """What a play is called, unless it can only be a set or a sequence."""
    if {shape["kind"] for shape in shapes} <= {"set", "sequence"}:
        return ""
    from president.text import Words
    from president.text.plays import play_name

    names = dict.fromkeys(play_name(Shape(**shape), rules, Words()) for shape in shapes)
    return f"  ({'; '.join(names)})"


def _in_words(listing: dict[str, Any], rules: Rules) -> Iterable[str]:
    if "player" in listing:
        is_due = listing["player"] is not None
        due = f"Player {listing['player']} to {listing['decision']}:"
        yield due if is_due else "No round is being played at the end of this record."
    for cards, meanings, shapes in zip(
        listing["plays"], listing["as"], listing["shapes"], strict=True
    ):
        wilds = " or ".join(" ".join(meant) or "no card" for meant in meanings)
        yield " ".join(cards) + (f"  as {wilds}" if wilds else "") + _named(shapes, rules)
    if listing["truncated"]:
        yield f"... and more: the list stops at {MAX_PLAYS:,} plays."
    for choice in listing.get("choices", ()):
        yield choice.get("rank") or " ".join(choice.get("cards", [choice["type"]])) or "no card"
    if listing["can_pass"]:
        yield "pass"
    for claim in listing.get("claims", ()):
        yield f"Player {claim['player']} may play {' '.join(claim['cards'])} out of turn."
