"""What scripts see of the commands: their flags, their variables and their JSON."""

import io
import json
import re
from argparse import ArgumentParser
from contextlib import redirect_stdout
from importlib import import_module

from president.cli import COMMANDS, main

JSON_RUNS = [
    "rules",
    "rules buco",
    "moves --hand 7D,7S,3C --table 5H",
    "check {folder}/records/buco.jsonl",
    "review {folder}/records/buco.jsonl --player 0 --round 2 --effort 1",
    "simulate --bots lowest,random,lowest --matches 1 --rounds 2 --seed 1 --workers 1",
    "arena --bots lowest,random,random --deals 4 --seed 1 --workers 1",
    "study --players 4 --rounds 200 --bot lowest --seed 1",
]


def flags():
    """Every form that a command line may take, as `command --flag=choice`."""
    found = set()
    for name in COMMANDS:
        parser = ArgumentParser()
        import_module(f"president.cli.{name}").add_arguments(parser)
        found.update(_forms(name, parser))
    return sorted(found)


def _forms(command, parser):
    yield command
    for action in parser._actions:
        if isinstance(action.choices, dict) and not action.option_strings:
            for name, inner in action.choices.items():
                yield from _forms(f"{command} {name}", inner)
            continue
        for variable in re.findall(r"\$PRESIDENT_\w+", action.help or ""):
            yield f"{command} {variable}"
        for flag in action.option_strings or ["ARGUMENT"]:
            if action.nargs in (0, "?", "*"):
                yield f"{command} {flag} with no value"
            if action.nargs != 0:
                yield f"{command} {flag} with a value"
            if not action.required:
                yield f"{command} without {flag}"
            yield from (f"{command} {flag}={choice}" for choice in action.choices or ())


def printed(*arguments):
    with redirect_stdout(io.StringIO()) as out:
        assert main([str(each) for each in arguments]) == 0
    return out.getvalue()


def printed_json(run, folder):
    return json.loads(printed(*(word.format(folder=folder) for word in run.split()), "--json"))
