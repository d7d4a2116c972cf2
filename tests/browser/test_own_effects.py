"""A table's own effects and further options, each decided on a phone."""

from browser.deals import SHORT, after_bots, leads, leads_holding
from browser.people import HAND, play_until
from browser.staging import stage
from browser.test_geometry import FAULTS

LONGEST = "<i>" + "W" * 90 + "</i>{x}"


def test_optional_effects_may_be_declined_and_a_saying_stays_text(dealt):
    effects = [
        {"on": ["4"], "do": "hand-back", "optional": True},
        {"on": ["4"], "do": "discard", "optional": True},
        {"on": ["4"], "do": "all-discard"},
        {"on": ["4"], "do": "say", "text": LONGEST},
    ]
    ada = dealt({**SHORT, "hand_size": 6, "effects": effects}, 3, leads_holding("44"))
    ada.play(*ada.of_rank("4")[:2])
    ada.expect(".prompt").to_have_text("For your play, you may give up to 2 cards to Otto.")
    ada.expect(".news").to_contain_text(f"For you: {LONGEST}")
    assert ada.page.evaluate(FAULTS) == []
    ada.press("do.keep")
    ada.expect(".prompt").to_have_text("For your play, you may discard up to 2 cards.")
    ada.tap(HAND)
    ada.press("do.discard")
    ada.expect(".prompt").to_have_text("For that play, choose a card to discard.")
    assert (len(ada.cards()), ada.look()["canCommit"]) == (3, False)
    play_until(".results", ada, deals=False)


def test_a_lock_is_a_choice_and_playing_may_be_compulsory(dealt):
    def can_start_a_lock(match):
        view = after_bots(match)
        if view.decision != "answer":
            return False
        match.move(0, view.plays[0] if view.plays else view.moves[0])
        return match.view(0).decision == "lock"

    rules = {**SHORT, "equal": "no", "rank_lock": True, "rank_lock_optional": True}
    ada = dealt({**rules, "must_play": True}, 3, can_start_a_lock, passesAgainstBots=True)
    ada.expect(".prompt").to_have_text(ada.say("prompt.must-play"))
    assert not ada.look()["canPass"]
    ada.play(ada.cards(".slot:not(.dimmed)")[0])
    ada.expect(".pass").to_have_text("No lock")
    assert ada.find(".passing").count() == 0
    ada.press("do.lock")
    ada.expect(".speech").to_contain_text("The ranks are locked")


def test_the_president_picks_from_a_whole_hand_that_fits_the_phone(dealt):
    def picks(match):
        return match.view(0).decision == "take"

    rules = {"base": "trou-du-cul", "opening": "ranks", "exchange_take": "pick"}
    ada = dealt({**rules, "exchange_return": "choice"}, 3, picks)
    ada.expect(".prompt").to_contain_text("’s hand")
    shown = ada.cards(".pick .card")
    assert len(shown) >= 17
    for pick in ada.find(".pick").all():
        ada.expect(f'.pick[data-key="{pick.get_attribute("data-key")}"]').to_be_in_viewport(ratio=1)
    taken = []
    while not ada.look()["canCommit"]:
        ada.tap('.pick[aria-pressed="false"]')
        taken = ada.cards('.pick[aria-pressed="true"] .card')
    ada.press("do.take")
    ada.wait(".received")
    assert ada.cards(".received") == taken
    ada.press("log")
    ada.expect(".log-give >> nth=0").to_contain_text("You take ")
    ada.dismiss()
    stage(ada, {"type": "give", "player": 2, "to": 0, "cards": ["KS"], "count": 1, "by": "timer"})
    ada.expect(".prompt").to_contain_text(ada.words.say("event.by.timer.you"))


def test_swapped_hands_are_counted_and_a_loss_of_points_has_one_sign(dealt):
    ada = dealt({**SHORT, "hand_size": 2, "points": [2, 0, -1]}, 3, leads)
    swap = {"type": "give", "player": 1, "to": 2, "cards": [], "count": 18, "forced": True}
    stage(ada, swap, {**swap, "player": 2, "to": 1})
    ada.expect(".exchange li:last-child").to_contain_text("18 cards")
    assert ada.page.evaluate(FAULTS) == []
    play_until(".results", ada, deals=False)
    assert ada.find(".gain").all_text_contents() == ["+2", "−1"]
