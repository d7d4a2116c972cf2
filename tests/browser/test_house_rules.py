"""The decisions and the effects that house rules bring."""

from browser.deals import after_bots, leads, leads_holding, ranks_of
from browser.people import SELECTED, play_until
from president.match import Move

DAIFUGO = {"base": "daifugo"}


def test_a_revolution_is_announced_and_stays_in_view(dealt):
    ada = dealt(DAIFUGO, 4, leads_holding("6666"))
    ada.play(*ada.of_rank("6"))
    ada.expect(".speech").to_contain_text("Revolution!")
    ada.wait(".force.revolution")
    ada.page.reload()
    ada.wait(".reversed .force.revolution")


def test_a_lock_stays_in_view_and_dims_the_other_suits(dealt):
    def is_locked(match):
        view = after_bots(match)
        return view.locked_suits == ("H",) and view.plays and "X" not in ranks_of(match)

    ada = dealt(DAIFUGO, 4, is_locked)
    ada.expect(".force.suit-lock .chip").to_have_attribute("aria-label", "hearts")
    assert {card[1] for card in ada.cards(".slot:not(.dimmed)")} == {"H"}


def test_a_wild_is_asked_about_only_when_it_matters(dealt):
    def holds_a_run(match):
        held = {str(card) for card in match.view(0).hand}
        return leads(match) and {"5H", "6H", "X1", "KS"} <= held

    ada = dealt(DAIFUGO, 4, holds_a_run)
    ada.play("KS", "X1")
    ada.press("undo")
    ada.wait('.slot[data-card="X1"]')
    ada.play("5H", "6H", "X1")
    ada.wait(".reading")
    assert sorted(ada.cards(".reading .card")) == ["4H", "7H"]
    ada.find('.reading:has([data-card="4H"])').click()
    ada.expect(".speech").to_contain_text("standing for the 4 of hearts")


def test_handing_on_discarding_and_naming(dealt):
    rules = {**DAIFUGO, "seven_pass": True, "ten_discard": True, "queen_bomber": True}
    ada = dealt(rules, 4, leads_holding("37TQ"))
    hand = ada.cards()
    for rank, decision, words in (
        ("7", "give", "you give the 3"),
        ("T", "discard", "you discard the 3"),
        ("Q", "name", "you name 3s"),
    ):
        ada.play(ada.of_rank(rank)[0])
        ada.wait(f'[data-decision="{decision}"]')
        ada.expect(".prompt").to_contain_text(
            f"For your {ada.words.say(f'rank-name.{rank}', count=1)}"
        )
        ada.tap('.key[data-key="3"]' if decision == "name" else ".slot")
        ada.tap(".commit")
        ada.expect(".speech").to_contain_text(words)
        assert hand[0] not in ada.cards()
        while len(ada.cards()) != len(hand) or ada.look()["decision"] != "lead":
            held = ada.look()["decision"], ada.cards()
            ada.press("undo")
            play_until(lambda held=held: (ada.look()["decision"], ada.cards()) != held)


def test_the_president_asks_for_cards(dealt):
    rules = {"base": "president", "opening": "ranks", "exchange_take": "ask"}
    ada = dealt(rules, 4, lambda match: match.ranks[0] == 0)
    ada.expect(".prompt").to_contain_text("for a rank")
    play_until('[data-decision="give"]', ada)
    assert (len(ada.cards()), len(ada.cards(".slot.received"))) == (15, 2)


def test_a_four_is_completed_out_of_turn(dealt):
    def can_jump_in(match):
        if match.turn != 1:
            return False
        low = [card for card in match.view(1).hand if card.rank == "3"]
        return len(low) == 2 and ranks_of(match).count("3") == 2 and match.move(1, Move.play(low))

    rules = {"base": "president", "four_clears": True, "complete_out_of_turn": True}
    ada = dealt(rules, 4, can_jump_in, table={"claim_seconds": 10})
    assert ada.look()["decision"] == "claim"
    assert ada.cards(SELECTED) == ada.of_rank("3")
    ada.tap(".commit")
    ada.expect(".speech").to_contain_text("You jump in")
    ada.wait('[data-decision="lead"]')
