import os
import sys
from pathlib import Path

import pytest
from terminal.typist import only_record, typing

from president.cli import main
from president.terminal.preferences import Preferences
from president.terminal.saves import matches_folder

QUICK = ("--bots", "lowest", "--seed", "1")
STORED = Path(__file__).parent / "stored" / "format-1.preferences"


def beside(record):
    return record.with_name(f".{record.name}.preferences")


def test_a_resumed_match_keeps_its_language_titles_and_hints_until_flags_change_them(play):
    play([*QUICK, "--rules", "trou-du-cul", "--lang", "fr", "--polite", "--no-hints"])
    shown = play(["--resume"], "règles", "conseil")[1]
    assert "Reprise de" in shown
    assert "conseils sont désactivés" in shown
    assert "Trésorier, Trou" not in shown
    assert "Trésorier, Trou" in play(["--resume", only_record(), "--no-polite"], "règles")[1]
    play(["--resume", "--lang", "it"])
    assert "Si riprende" in play(["--resume"], "fine", "sì")[1]
    assert list(matches_folder().iterdir()) == [only_record()]


def test_stored_preferences_are_read(tmp_path):
    beside(record := tmp_path / "match.jsonl").write_bytes(STORED.read_bytes())
    found = Preferences.of(record, 1, {"seed": None})
    assert found == Preferences("fr", polite=True, hints=False, auto_pass=True, pace="fast")


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff", b'{"lang": [], "pace": 3}', b"[" * 4000])
def test_damaged_preferences_cost_only_themselves(play, damage):
    play([*QUICK, "--lang", "fr"])
    beside(only_record()).write_bytes(damage)
    status, shown = play(["--resume"])
    assert (status, "Carrying on" in shown) == (0, True)


def test_any_unfinished_match_can_be_chosen(play, monkeypatch, capsys):
    records = {}
    for name, lang in (("Ada", "it"), ("Bruno", "fr"), ("Cleo", "en")):
        play([*QUICK, "--names", name, "--lang", lang])
        (records[name],) = set(matches_folder().glob("*.jsonl")) - set(records.values())

    def resume(flags, *lines, is_terminal=False):
        for day, record in enumerate(records.values(), 1):
            os.utime(record, (day * 86400, day * 86400))
        typing(monkeypatch, *lines)
        monkeypatch.setattr(sys.stdin, "isatty", lambda: is_terminal)
        status = main(["play", "--resume", *flags])
        return status, "".join(capsys.readouterr())

    shown = resume([], "3")[1]  # A script's lines are moves, as it was not written to be asked.
    assert f"Carrying on from {records['Cleo']}" in shown
    assert shown.index("Cleo · 1970") < shown.index("Bruno · 1970") < shown.index("Ada · 1970")
    assert f"Reprise de {records['Bruno']}" in resume(["2"])[1]
    assert f"Si riprende da {records['Ada']}" in resume([], "9", "3", is_terminal=True)[1]
    assert f"Carrying on from {records['Cleo']}" in resume([], "", is_terminal=True)[1]
    for leaving in ("quit", "no"):
        status, shown = resume([], leaving, is_terminal=True)
        assert (status, "Carrying on" in shown) == (0, False)
    assert resume(["4"]) == (
        2,
        "president: There is no unfinished match 4: the last number is 3.\n",
    )
