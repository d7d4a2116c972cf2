"""List the rule sets, or explain one, with any house rules on top, in plain words."""

import os
import sys
from argparse import ArgumentParser, Namespace

from president.cli import common
from president.cli.wording import add_language_arguments, words_from
from president.errors import PresidentError
from president.rules import load_rules, rule_sets, variants


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a rule set, a variant or a file")
    common.add_rules_arguments(parser)
    add_language_arguments(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print every option and its value")
    form.add_argument("--toml", action="store_true", help="print a rules file to edit")
    form.add_argument(
        "--options",
        nargs="?",
        const="",
        metavar="WORD",
        help="explain every option, or those that mention WORD",
    )


def run(args: Namespace) -> int:
    if args.name and args.rules:
        raise PresidentError("bad-usage", "Name the rules once: as NAME, or with --rules.")
    if args.name and args.name.lower() in variants():
        args.variant = [args.name, *args.variant]
    elif args.name:
        args.rules = args.name
    is_chosen = bool(args.rules or args.variant or args.set)
    rules = common.rules_from(args)
    if args.json:
        common.print_json(rules.to_dict() | rules.options() if is_chosen else _everything())
        return 0
    if args.toml:
        print(_for_any_shell(rules.to_toml()), end="")
        return 0
    from president.terminal import rulesheet
    from president.terminal.screen import Screen

    words = words_from(args)
    if args.options is not None:
        parts = rulesheet.options(rules, words, args.options)
    else:
        parts = rulesheet.explained(rules, words) if is_chosen else rulesheet.listing(words)
    Screen(words).show(*parts)
    return 0


def _for_any_shell(toml: str) -> str:
    """Windows writes `> file` in one code page or another, and TOML's escapes survive them all."""
    if os.name != "nt" and sys.stdout.encoding == "utf-8":
        return toml
    return "".join(
        c if c.isascii() else f"\\u{ord(c):04x}" if c <= "\uffff" else f"\\U{ord(c):08x}"
        for c in toml
    )


def _everything() -> dict[str, object]:
    return {
        "rule_sets": {name: load_rules(name).options() for name in rule_sets()},
        "variants": {name: {"base": v.base, **v.options} for name, v in variants().items()},
    }
