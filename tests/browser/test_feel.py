"""Fingers, keys and screen readers on the cards; sounds, ceremonies, and a screen that stays on."""

import pytest

from browser.deals import SHORT, after_bots, leads, leads_holding
from browser.people import SELECTED
from browser.staging import stage_each

PLAIN = {"base": "president", "equal": "no"}

# Touch events of our own carry exact times, so that a flick is one on any machine.
_SWIPE = """async ([selector, path]) => {
  const slot = document.querySelector(selector);
  const box = slot.getBoundingClientRect();
  const start = performance.now();
  const send = (type, [across, up, ms]) => {
    const at = {clientX: box.x + 12 + across, clientY: box.y + 60 - up};
    const event = new PointerEvent(type, {...at, pointerType: "touch", bubbles: true});
    slot.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: start + ms}));
  };
  send("pointerdown", [0, 0, 0]);
  for (const point of path) send("pointermove", point);
  send("pointerup", path.at(-1));
}"""


def swipe(person, card, *path):
    """Each point of the path is so far across, so far up, and so many milliseconds in."""
    person.page.evaluate(_SWIPE, [f'.slot[data-card="{card}"]', path])


def test_thirteen_cards_lie_in_one_row_and_answer_to_a_slide_a_flick_and_a_drag(dealt):
    ada = dealt(PLAIN, 4, leads)
    hand = ada.cards()
    tops = [slot.bounding_box()["y"] for slot in ada.find(".slot").all()]
    assert len(tops) == 13
    assert max(tops) - min(tops) < 12

    swipe(ada, hand[0], (25, 0, 50), (50, 0, 100))
    assert (ada.cards(), ada.cards(SELECTED)) == (hand, [hand[2]])
    ada.page.keyboard.press("Escape")
    swipe(ada, hand[0], (0, 150, 200), (0, 30, 600), (0, 30, 900))  # Brought back again.
    assert (ada.cards(), ada.look()["decision"]) == (hand, "lead")

    swipe(ada, hand[0], (2, 20, 30), (4, 45, 60))
    ada.expect(".slot").to_have_count(12)
    ada.press("undo")
    ada.expect(".slot").to_have_count(13)
    ada.wait(".my-turn")
    ada.find(".slot").nth(5).drag_to(ada.find(".pile"), source_position={"x": 10, "y": 40})
    ada.expect(".slot").to_have_count(12)
    assert hand[5] not in ada.cards()


def test_one_flick_answers_a_pair(dealt):
    def answers_a_pair(match):
        view = after_bots(match)
        return view.table and len(view.table.cards) == 2 and view.plays

    ada = dealt(PLAIN, 4, answers_a_pair)
    swipe(ada, ada.cards(".slot:not(.dimmed)")[0], (0, 30, 30), (0, 60, 60))
    ada.expect(".slot").to_have_count(11)


@pytest.mark.every_browser
def test_a_click_with_no_pointer_selects_plays_and_passes(dealt):
    ada = dealt({**PLAIN, "leader_may_pass": True, "stalemate": 20}, 4, leads)

    def click(selector):  # As NVDA and JAWS do in Firefox.
        ada.find(selector).first.dispatch_event("click", {"detail": 1})

    click(".slot")
    click(".commit")
    ada.expect(".slot").to_have_count(12)
    ada.wait('.pass[aria-disabled="false"]')
    click(".pass")
    ada.expect(".speech").to_contain_text("You pass.")


def test_enter_names_the_rank_that_it_is_pressed_on(dealt):
    ada = dealt({**PLAIN, "queen_bomber": True}, 4, leads_holding("Q"))
    ada.play(ada.of_rank("Q")[0])
    ada.expect(".prompt").to_contain_text("For your queen")
    ada.find('.key[data-key="3"]').press("Enter")
    ada.find('.key[data-key="5"]').press("Enter")
    ada.expect('.key[aria-pressed="true"]').to_have_text("5")
    ada.page.keyboard.press("Enter")
    ada.expect(".speech").to_contain_text("you name 5s")


def test_against_bots_a_forced_pass_is_made_in_plain_sight(dealt):
    def cannot_answer(match):
        view = after_bots(match)
        return view.decision == "answer" and not view.plays

    # `None` is no preference, which leaves the page to its default.
    ada = dealt(SHORT, 3, cannot_answer, passesAgainstBots=None)
    ada.expect(".speech").to_contain_text(ada.say("prompt.passing"))
    ada.expect(".speech").to_contain_text("You pass.")


_LISTEN = """() => {
  window.felt = {sounds: 0, vibrations: 0};
  for (const {prototype} of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const {start} = prototype;
    prototype.start = function (...times) { felt.sounds += 1; start.apply(this, times); };
  }
  navigator.vibrate = () => { felt.vibrations += 1; };
}"""
_TAKE = "() => { const taken = felt; felt = {sounds: 0, vibrations: 0}; return taken; }"


def test_the_table_is_heard_and_felt_until_the_switch_says_no(dealt):
    ada = dealt(SHORT, 3, leads, hasSound=False)
    ada.page.evaluate(_LISTEN)
    moments = [
        {"type": "play", "player": 1, "cards": ["5H"]},
        {"type": "effect", "player": 1, "effect": "revolution"},
        {"type": "finished", "player": 0, "how": "out", "place": 1},
        {
            "type": "round",
            "dealer": 1,
            "hands": [[]] * 3,
            "counts": [0] * 3,
            "aside": [],
            "draw": [],
        },
    ]
    updates = [{"events": [event]} for event in moments]
    silent = stage_each(ada, updates, _TAKE)
    assert [each["sounds"] for each in silent] == [0] * 4
    assert silent[1]["vibrations"] > silent[0]["vibrations"]
    ada.press("settings.sound")
    ada.page.evaluate(
        """async () => {
          const sounds = new URL("table/sounds.js", document.querySelector("script").src);
          await (await import(sounds)).audio().resume();
        }"""
    )
    assert all(each["sounds"] > 2 for each in stage_each(ada, updates, _TAKE))


def test_toppling_a_president_is_a_moment(dealt):
    rules = {"base": "trou-du-cul", "hand_size": 1, "exchange": [], "later_lead": "last"}
    ada = dealt(rules, 8, leads, table={"pace": "fast"})
    president = ada.find('.seat:has(.seat-title:text-is("President")) .seat-name').inner_text()
    ada.play(*ada.cards())
    ada.expect(".ceremony").to_have_text(f"You topple {president}, and are President!")
    assert ada.find(".seat:has(.crown) .seat-name").all_inner_texts() == [ada.name]


def test_the_screen_is_kept_awake_with_no_wake_lock(person):
    ada = person("Ada", script="delete Navigator.prototype.wakeLock")
    ada.host(SHORT, bots=2, start=True)
    ada.expect("video").to_have_js_property("videoWidth", 2)
    ada.expect("video").to_have_js_property("paused", False)
    ada.expect("video").to_be_in_viewport(ratio=1)
    ada.menu("home")
    ada.expect("video").to_have_count(0)


_NEEDS_A_TOUCH = """
  window.locks = [];
  let isTouched = false;
  addEventListener("pointerdown", () => (isTouched = true), true);
  WakeLock.prototype.request = async () => {
    if (!isTouched) throw new DOMException("Touch first", "NotAllowedError");
    locks.push({released: false, release() { this.released = true; }});
    return locks.at(-1);
  };"""


def test_a_wake_lock_that_needs_a_touch_is_taken_at_the_first_and_only_once(person):
    ada = person("Ada", script=_NEEDS_A_TOUCH)
    ada.host(SHORT, bots=2, start=True)
    assert ada.page.evaluate("locks") == []
    ada.menu("home")
    ada.wait(".home")
    assert ada.page.evaluate("locks.map(({released}) => released)") == [True]
