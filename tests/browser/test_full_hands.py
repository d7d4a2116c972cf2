"""A match as people really play it: the whole deck, in every browser."""

import pytest

from browser.people import DESKTOP, PHONE, play_until


@pytest.mark.every_browser
def test_two_people_play_a_match_with_full_hands(person):
    ada, bruno = person("Ada", PHONE), person("Bruno", DESKTOP, "fr")
    bruno.join(ada.host({"base": "president", "rounds": 1, "opening": "ranks"}, bots=2))
    ada.press("start")
    for each in (ada, bruno):
        each.wait(".slot")
        assert len(each.cards()) >= 11  # Thirteen, less any tribute.
    play_until(".results.final", ada, bruno)
    bruno.wait(".results.final")
    standings = ada.find(".standing bdi").all_inner_texts()
    assert (len(standings), {"Ada", "Bruno"} < set(standings)) == (4, True)
    assert bruno.find(".standing bdi").all_inner_texts() == standings
