"""The five relatives on a phone: whole plays in a tap, the face-up exchange, and scores as sums."""

from browser.deals import leads
from browser.people import HAND, PHONE, SELECTED, play_until
from browser.staging import played, stage
from president import load_rules

READY = '.commit[aria-disabled="false"]'


def leads_with(kind, wilds=0):
    def is_wanted(match):
        shapes = (play.shape for play in match.view(0).plays)
        return leads(match) and any((s.kind, s.wilds) == (kind, wilds) for s in shapes)

    return is_wanted


def offer(person, name):
    return person.find(".tray-play").filter(has_text=name).first


def test_five_cards_of_eighteen_take_one_tap_and_a_hand_can_be_arranged(dealt):
    ada = dealt({"base": "big-two"}, 3, leads_with("full-house"))
    ada.expect(".exchange").to_contain_text("You get the odd card")
    by_rank = ada.cards()
    ada.press("tray.by-suit")
    assert ada.cards() == sorted(by_rank, key=lambda card: "DCHS".index(card[1]))
    ada.page.keyboard.press("s")

    offer(ada, "Full house").click()
    ada.expect(".prompt").to_contain_text("Full house, ")
    house = ada.cards(SELECTED)
    ada.press("tray.group")
    assert ada.cards() == house + [card for card in by_rank if card not in house]
    ada.tap(HAND)
    assert ada.cards(SELECTED) == house
    ada.wait(READY)
    ada.tap(".commit")
    ada.expect(HAND).to_have_count(13)
    ada.expect(".speech").to_contain_text("Full house, ")


def test_a_wild_is_read_as_its_offer_says_and_otherwise_as_the_player_does(dealt):
    def holds_both_jokers(match):
        return leads(match) and {"7H", "X1", "X2"} <= {*map(str, match.view(0).hand)}

    ada = dealt({"base": "zheng-shangyou"}, 4, holds_both_jokers)
    assert ada.find('.slot[data-card="X2"]').get_attribute("aria-label") == "big joker"
    ada.select("7H", "X1", "X2")
    ada.wait(READY)
    ada.tap(".commit")
    ada.expect(".reading").to_have_count(4)
    ada.dismiss()
    ada.press("tray.clear")
    ada.select("X1", "X2")
    name = offer(ada, "Suited sequence").locator(".tray-name").text_content()
    offer(ada, name).click()
    ada.expect(".prompt").to_have_text(name)
    ada.tap(".commit")
    ada.expect(".speech").to_contain_text(name)


def test_partners_score_together_and_exchange_face_up(dealt):
    rules = {**load_rules(variants=["teams"]).to_dict(), "hand_size": 2, "target": 12}
    ada = dealt(rules, 6, leads)
    assert ada.find(".seat.partner .team").all_text_contents() == ["A", "A"]
    decisions = set()

    def has_laid_and_taken():
        decisions.add(ada.look()["decision"])
        return {"lay", "take"} <= decisions

    play_until(".results", ada, deals=False)
    ada.expect(".results").to_contain_text("partner 1st: 3")
    ada.expect(".results h2").to_contain_text(" the round")
    play_until(has_laid_and_taken, ada)
    play_until(".results.final", ada)
    (best, *_) = ada.find(".standing .caption small").all_text_contents()
    ada.expect(".results h2").to_contain_text(f"{best[:6]} wins")
    assert ada.find(".standing .place").all_text_contents() == list("111444")
    place = ada.words.say(f"place.{ada.find('.standing.own .place').text_content()}")
    ada.page.goto(f"{ada.url}#/history")
    ada.expect(".past-match").to_contain_text(ada.say("your-place", place=place))


def test_a_later_round_of_gang_is_summed_replayed_and_reviewed(dealt):
    ada = dealt({"base": "gang", "hand_size": 4, "dearer_from": [2]}, 3, leads)
    play_until(".results", ada, deals=False)
    ada.expect(".results-note").to_contain_text("The lowest total wins")
    ada.expect(".standing:last-child .sum").to_contain_text("left × ")
    ada.press("next-round")
    ada.wait(".my-turn")
    play_until(".results", ada, deals=False)
    ada.press("replay")
    ada.expect(".replay-stage .force").to_have_text("Clockwise")
    ada.dismiss()
    ada.press("review")
    ada.wait("dialog .chart")


def test_a_bomb_shakes_the_table_and_tricks_are_counted(dealt):
    ada = dealt({"base": "zheng-fen"}, 4, leads, PHONE, motion="no-preference")
    assert {card[0] for card in ada.cards(".scoring")} <= set("5TK")
    special = played(1, "5D TC KH", "K", "five-ten-king")
    facts = {"trick": [special], "table": special, "at_stake": 25, "captured": [0, 0, 15, 0]}
    ada.menu("table-settings")
    ada.find("dialog select").first.select_option("fast")
    ada.dismiss()
    ada.page.evaluate(
        """() => { window.blast = new Promise((done) => new MutationObserver(
          () => document.querySelector(".blast") && done(true)
        ).observe(document.querySelector(".board"), {childList: true})); }"""
    )
    stage(ada, special, {"type": "effect", "player": 1, "effect": "bomb"}, game=facts)
    assert ada.page.evaluate("blast")
    ada.expect(".force.stake").to_have_text("25 points")
    ada.expect('.seat[data-player="2"] .takings').to_have_text("15")
    ada.expect(".play-name").to_have_text("5, 10 and king")
