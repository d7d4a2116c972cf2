"""Back up a server's database, restore it, or move it to another."""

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
    restore = actions.add_parser("restore", help="put a backup in its place, the server stopped")
    restore.add_argument("backup", metavar="FILE", help="a file that `backup` wrote")
    for action, verb in ((backup, "read"), (move, "read"), (restore, "replace")):
        action.add_argument(
            "--database",
            default=os.environ.get("PRESIDENT_DATABASE"),
            metavar="URL",
            help=f"the one to {verb} (default: that of the data folder; $PRESIDENT_DATABASE)",
        )
        add_json_argument(action)


def run(args: Namespace) -> int:
    from president.server.storage import copying
    from president.server.storage.opening import locate, shown

    if args.action == "restore":
        return _restore(args)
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
        print(f"Copied {_tables(count)} to {name}. {shown(source)} is unchanged.")
    return 0


def _restore(args: Namespace) -> int:
    from president.server.storage import copying
    from president.server.storage.opening import locate, shown

    backup, target = Path(args.backup).expanduser(), locate(args.database)
    count, aside = copying.restore(backup, target)
    if args.json:
        replaced = aside and str(aside)
        print_json(
            {"tables": count, "from": str(backup), "to": shown(target), "replaced": replaced}
        )
    else:
        kept = f" What was there is kept as {aside.name}." if aside else ""
        print(f"Restored {_tables(count)} to {shown(target)}.{kept}")
    return 0


def _tables(count: int) -> str:
    return f"{count} table{'s' * (count != 1)}"
