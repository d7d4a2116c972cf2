"""A match as people really play it: the whole deck, in every browser."""

import pytest

from browser.deals import leads
from browser.people import play_until


@pytest.mark.every_browser
def test_a_match_is_played_out_with_full_hands(dealt):
    ada = dealt({"base": "president", "rounds": 1}, 4, leads)
    ada.expect(".slot").to_have_count(13)
    play_until(".results.final", ada)
    standings = ada.find(".standing bdi").all_inner_texts()
    assert (len(standings), ada.name in standings) == (4, True)
