"""The hand, the buttons and the table, for one person against bots."""

import pytest

from browser.deals import SHORT, after_bots, leads, leads_holding, ranks_of
from browser.people import DESKTOP, PHONE, SELECTED, SIDEWAYS

PLAIN = {"base": "president", "equal": "no"}

_FAULTS_OF_LAYOUT = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = all(".seat").map((seat) => seat.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOutside = (box) =>
    box.left < 0 || box.top < -1 || box.right > innerWidth || box.bottom > innerHeight;
  const widthToHit = (slot) => {
    const {x, y, width, height} = slot.getBoundingClientRect();
    const at = (_, step) => document.elementFromPoint(x + step, y + height / 3);
    return Array.from({length: width}, at).filter((found) => slot.contains(found)).length;
  };
  return [
    boxes.some((a, index) => boxes.slice(index + 1).some((b) => overlap(a, b))) && "seats overlap",
    boxes.some(isOutside) && "a seat is off the screen",
    all(".slot").some((slot) => widthToHit(slot) < 24) && "a card is hard to hit",
    document.documentElement.scrollHeight > innerHeight && "the page scrolls",
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
  ].filter(Boolean);
}"""

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.every_browser
def test_one_tap_deals_and_a_newcomer_is_taught(person):
    ada = person("", lessonsSeen=[])
    ada.go_home()
    ada.find(".choice.primary").dblclick()
    ada.expect(".slot").to_have_count(13)
    ada.expect(".lesson").to_contain_text("Be first to empty your hand")
    assert ada.say("your-turn") in ada.page.title()
    ada.press("got-it")
    ada.expect(".prompt").not_to_contain_text("Be first")
    ada.menu("home")
    ada.expect(".resume").to_have_count(1)


@pytest.mark.parametrize("players", [2, 3, 8, 12])
@pytest.mark.every_browser
def test_every_seat_and_card_fits_every_screen(dealt, players):
    rules = {**PLAIN, "decks": 1 + (players > 8), "hand_size": 15 * (players == 2)}
    ada = dealt(
        rules, players, lambda match: leads(match) and (players != 3 or len(ranks_of(match)) == 18)
    )
    assert ada.find(".seats .seat").count() == players - 1
    for width, height in (PHONE, SIDEWAYS, DESKTOP):
        ada.page.set_viewport_size({"width": width, "height": height})
        ada.page.evaluate(_TWO_FRAMES)
        assert ada.page.evaluate(_FAULTS_OF_LAYOUT) == [], (width, height)


@pytest.mark.every_browser
def test_a_tap_selects_a_pair_whose_suits_can_be_changed_and_a_refusal_says_why(dealt):
    def answers_a_pair_with_three_aces(match):
        table = after_bots(match).table
        is_middling = table and len(table.cards) == 2 and table.cards[0].rank in "56789TJ"
        return is_middling and [ranks_of(match).count(rank) for rank in "3A"] == [2, 3]

    ada = dealt(PLAIN, 4, answers_a_pair_with_three_aces)
    aces, threes = ada.of_rank("A"), ada.of_rank("3")
    assert set(threes) <= set(ada.cards(".slot.dimmed"))
    ada.tap(f'.slot[data-card="{aces[0]}"]')
    assert ada.cards(SELECTED) == aces[:2]
    ada.tap(f'.slot[data-card="{aces[2]}"]')
    assert ada.cards(SELECTED) == aces[1:]

    ada.select(*threes)
    ada.expect(".objection").to_contain_text("higher")
    assert not ada.look()["canCommit"]


def test_a_move_can_be_taken_back(dealt):
    ada = dealt(PLAIN, 4, leads)
    hand = ada.cards()
    ada.play(hand[0])
    ada.expect(".slot").to_have_count(12)
    ada.press("undo")
    ada.expect(".slot").to_have_count(13)
    assert (ada.cards(), ada.cards(".pile .card")) == (hand, [])


@pytest.mark.every_browser
def test_a_banned_finish_asks_first_and_the_results_give_the_reason(dealt):
    rules = {"base": "president", "hand_size": 2, "first_lead": "left"}
    ada = dealt(rules, 3, leads_holding("22"))
    ada.play(*ada.cards())
    ada.press("cancel")
    ada.wait('.commit[aria-disabled="false"]')
    assert len(ada.cards()) == 2
    ada.tap(".commit")
    ada.press("offend.yes")
    ada.expect(".standing.own .penalty").to_contain_text("banned card")


def test_a_finger_that_came_down_before_the_turn_makes_no_move(person):
    ada, bruno = person("Ada"), person("Bruno")
    bruno.join(ada.host({**SHORT, "equal": "no"}))
    ada.press("start")
    for each in (ada, bruno):
        each.wait(".slot")
    first, second = (ada, bruno) if ada.look()["decision"] else (bruno, ada)
    second.select(second.cards()[-1])
    second.find(".pass").hover(force=True)
    second.page.mouse.down()
    first.play(first.cards()[0])
    second.wait(".my-turn")
    second.page.mouse.up()
    assert second.look()["decision"] == "answer"
    assert second.cards(SELECTED) == second.cards()[-1:]


def test_the_hand_sorts_either_way_and_by_dragging(dealt):
    ada = dealt(PLAIN, 4, leads, DESKTOP)
    hand = ada.cards()
    corner = {"x": 20, "y": 50}
    slots = ada.find(".slot")
    slots.first.drag_to(slots.nth(3), source_position=corner, target_position=corner)
    assert (ada.cards(), ada.cards(SELECTED)) == ([*hand[1:4], hand[0], *hand[4:]], [])
    ada.menu("settings")
    ada.page.get_by_label(ada.say("settings.high-first")).check()
    assert ada.cards() == hand[::-1]


def test_the_page_passes_for_someone_who_cannot_play(dealt):
    def cannot_answer(match):
        view = after_bots(match)
        return view.decision == "answer" and not view.plays

    ada = dealt(SHORT, 3, cannot_answer, passesForMe=True)
    ada.press("log")
    ada.expect(".log").to_contain_text("You pass.")


def test_the_opening_is_shown_and_can_be_skipped(person):
    ada = person("Ada", motion="no-preference")
    ada.host({"base": "trou-du-cul", "hand_size": 3}, bots=5, start=True, pace="slow")
    ada.wait(".opening")
    ada.page.evaluate("document.querySelector('.opening + button')?.click()")
    ada.expect(".opening").to_have_count(0)
    ada.expect(".slot").to_have_count(3)


def test_once_only_bots_hold_cards_the_round_can_be_skipped(dealt):
    rules = {**SHORT, "hand_size": 2, "exchange": [], "first_lead": "left"}
    ada = dealt(rules, 8, leads_holding("55"), table={"pace": "slow"}, motion="no-preference")
    ada.play(*ada.cards())
    ada.press("skip-round")
    ada.expect(".standing:first-child bdi").to_have_text(ada.name)


def test_french_has_its_own_cards_titles_and_manners(dealt):
    def presides(match):
        return match.ranks[0] == 0 and "K" in ranks_of(match)

    ada = dealt({"base": "trou-du-cul"}, 4, presides)
    king = ada.find('.slot[data-card^="K"]').first
    english_face = king.inner_html()
    ada.menu("settings")
    ada.find(".settings-sheet select").first.select_option("fr")
    ada.expect(".prompt").to_contain_text("À vous")
    assert king.inner_html() != english_face
    assert king.get_attribute("aria-label").startswith("roi de")
    ada.expect(".seats").to_contain_text("Trou du cul")
    ada.page.get_by_label("Titres polis").check()
    ada.expect(".seats").not_to_contain_text("Trou du cul")
