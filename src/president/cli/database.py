"""Back up a server's database, or move it to another."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from president.cli.common import add_json_argument, print_json


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    backup = actions.add_parser("backup", help="write a consistent copy, while servers run")
    backup.add_argument("target", metavar="FILE", help="a new SQLite file")
    move = actions.add_parser("move", help="copy everything to an empty database, servers stopped")
    move.add_argument("target", metavar="URL", help="postgresql://..., or a SQLite file")
    for action in (backup, move):
        action.add_argument(
            "--database",
            default=os.environ.get("PRESIDENT_DATABASE"),
            metavar="URL",
            help="the one to read (default: that of the data folder; $PRESIDENT_DATABASE)",
        )
        add_json_argument(action)


def run(args: Namespace) -> int:
    from president.server.storage import copying
    from president.server.storage.opening import locate, shown

    source = locate(args.database)
    if args.action == "backup":
        target = Path(args.target).expanduser()
        count, name = copying.back_up(source, target), str(target)
    else:
        url = locate(args.target)
        count, name = copying.move(source, url), shown(url)
    if args.json:
        print_json({"tables": count, "from": shown(source), "to": name})
    else:
        print(f"Copied {count} table{'s' * (count != 1)} to {name}. {shown(source)} is unchanged.")
    return 0
