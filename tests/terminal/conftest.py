import pytest
from terminal.typist import screen, typing

from president.cli import main
from president.terminal.preferences import Preferences
from president.terminal.prompts import Prompt


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch, tmp_path):
    monkeypatch.setenv("PRESIDENT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def play(monkeypatch, capsys):
    def run(flags, *lines):
        typing(monkeypatch, *lines)
        status = main(["play", *map(str, flags)])
        out, err = capsys.readouterr()
        return status, out + err

    return run


@pytest.fixture
def decide(monkeypatch, capsys):
    def run(match, *lines, player=None, lang="en", hints=True):
        typing(monkeypatch, *lines)
        view = match.view(match.actor if player is None else player)
        prompt = Prompt(
            screen(lang), view, match.results, Preferences(hints=hints, is_repeatable=True)
        )
        prompt.show_board()
        return prompt.answer(), capsys.readouterr().out

    return run
