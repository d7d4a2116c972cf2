"""People for the tests: lines on stdin, fixed in advance or worked out from the saved record."""

import io
import sys
from random import Random

from rich.console import Console

from president import PASS, Match, Move, load_rules
from president.cli import main
from president.records import read_record
from president.terminal.narration import Narrator
from president.terminal.saves import matches_folder
from president.terminal.screen import Screen
from president.text import Words


def typing(monkeypatch, *lines):
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


def screen(lang="en"):
    return Screen(Words(lang))


def shown(renderable):
    console = Console(width=100, color_system=None)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get()


def position(rules, hands, *plays, ranks=None, **options):
    rules = load_rules(rules, **options)
    match = Match.from_hands(rules, hands, leader=None if ranks else 0, ranks=ranks)
    for play in plays:
        match.move(match.turn, Move.play(play) if play else PASS)
    return match


def told(match, player=None):
    view = match.view(player)
    return " ".join(line.plain for line in map(Narrator(view, Words()).line, view.events) if line)


def only_record():
    (path,) = matches_folder().glob("*.jsonl")
    return path


class Typist(io.TextIOBase):
    """Answers each prompt with a random legal move, typed in full as any person could type it."""

    def __init__(self, capsys, words, seed=0, between=()):
        self.capsys, self.words, self.rng = capsys, words, Random(seed)
        self.between = list(between)
        self.transcript = ""

    def readline(self):
        shown = self.capsys.readouterr().out
        self.transcript += shown
        return self._answer(" ".join(shown.split())) + "\n"

    def _answer(self, shown):
        def asks(key):
            ending = self.words.say(f"terminal.{key}", who="|", cards="|", rank="|").split("|")[-1]
            return " ".join(ending.split()) in shown

        if asks("hand-over") or asks("claim.anyone"):
            return ""
        if asks("wild.choose"):
            return "2"
        if asks("offence") or asks("end.confirm"):
            return "y"
        match = read_record(only_record())
        if not match.in_round:
            return self.between.pop(0) if self.between else ""
        if asks("ask.claim") or asks("ask.lock"):
            return self.rng.choice("yn")
        view = match.view(match.turn)
        move, words = self.rng.choice(view.moves), self.words.under(view.rules)
        return words.cards(move.cards or move.rank or ()) or "pass"


def play_through(monkeypatch, capsys, *flags, lang="en", between=()):
    """Play `president play` to its end, and return everything that it printed."""
    typist = Typist(capsys, Words(lang), between=between)
    monkeypatch.setattr(sys, "stdin", typist)
    assert main(["play", "--lang", lang, *flags]) == 0
    return typist.transcript + capsys.readouterr().out
