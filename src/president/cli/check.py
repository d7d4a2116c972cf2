"""Referee records, and name the file, the line and the rule of each one's first fault."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from president.cli import BAD_USAGE, common
from president.records import RecordError, UnreadableRecord, load_record

ILLEGAL = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record, or a folder of them")
    common.add_json_argument(parser)


def run(args: Namespace) -> int:
    paths = [path for named in args.files for path in _records_in(named)]
    reports, status = [], 0
    with common.progress("Checking", len(paths)) as advance:
        for path in paths:
            report, verdict = _check(path)
            reports.append(report)
            status = max(status, verdict)
            advance(1)
    if args.json:
        common.print_json({"files": reports})
    else:
        for report in reports:
            print("".join(c if c.isprintable() else "?" for c in _in_words(report)))
    return status


def _records_in(named: str) -> list[str]:
    try:
        found = sorted(Path(named).glob("*.jsonl")) if named else []
    except (OSError, ValueError):
        found = []  # Reading it will say what is wrong.
    return [str(path) for path in found] or [named]


def _check(path: str) -> tuple[dict[str, Any], int]:
    report = {"path": path, "ok": True, "line": None, "reason": None, "code": None}
    try:
        record = load_record(path)
    except RecordError as error:
        fault = {"ok": False, "line": error.line, "reason": error.reason, "code": error.code}
        return report | fault, BAD_USAGE if isinstance(error, UnreadableRecord) else ILLEGAL
    torn = record.torn_line and f"line {record.torn_line} is cut short, and was left out"
    match = record.match
    return report | {"rounds": len(match.results), "finished": match.is_over, "warning": torn}, 0


def _in_words(report: dict[str, Any]) -> str:
    if not report["ok"]:
        line = f", line {report['line']}" if report["line"] else ""
        return f"{report['path']}{line}: {report['reason']}"
    rounds = f"{report['rounds']} round{'s' * (report['rounds'] != 1)}"
    state = "finished" if report["finished"] else "unfinished"
    warning = f"; warning: {report['warning']}" if report["warning"] else ""
    return f"{report['path']}: ok, {rounds}, {state}{warning}"
