"""No text is cut in the lobby, the menus, the results or the history of a small phone."""

import pytest

from browser.cut_text import cut_text
from browser.people import play_until

LONGEST_NAME = "Wolfgang-Maximilianstein"
SHEET = "dialog[open]:last-of-type"


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("fr", 5), ("it", 12)])
def test_every_panel_fits_a_small_phone(person, language, players):
    host, guest = person(LONGEST_NAME, language=language), person(LONGEST_NAME, language=language)
    rules = {
        "base": "buco",
        "seats": players,
        "decks": 2,
        "hand_size": 1,
        "rounds": 2,
        "points": "by-place",
    }
    cut = []

    guest.page.goto(host.host({**rules, "opening": "none", "exchange": []}, bots=players - 2))
    cut += cut_text(guest, ".door")
    guest.press("sit")
    guest.press("ready")
    cut += cut_text(guest, ".lobby") + cut_text(host, ".lobby")
    host.press("start")
    play_until(".results", host, guest, deals=False)
    host.menu("pause")
    guest.press("ready")
    for each in (host, guest):
        each.wait(".strip")
        cut += cut_text(each, ".strip, .results")
    host.find(".results .sheet-foot .primary").click()
    play_until(".results.final", host, guest)
    cut += cut_text(guest, ".results") + cut_text(host, ".results")
    host.press("menu")
    cut += cut_text(host, SHEET)
    host.dismiss()
    for key in ("players", "table-settings", "rounds"):
        host.menu(key)
        cut += cut_text(host, f".{key}-sheet")
        host.dismiss()
    host.press("replay")
    cut += cut_text(host, ".replay-side, .replay-sheet .sheet-foot")
    host.page.goto(f"{host.url}#/history")
    cut += cut_text(host, ".past-match")
    assert cut == []
