"""A person with a browser of their own, who knows only what the page shows."""

import json
import time

from president.rules import OPTIONS, load_rules, rule_sets
from president.text import Words
from president.text.lessons import lessons

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1440, 900)
PATIENCE_SECONDS = 60
LESSONS = [
    *("goal", "lead", "answer", "pass", "give", "flick", "help", *OPTIONS),
    *(f"{key}.{word}" for key, option in OPTIONS.items() for word in option.words),
    *(
        lesson["id"]
        for name in rule_sets()
        for lesson in lessons(load_rules(name), Words(), has_offers=True)
    ),
]
QUIET = {"lessonsSeen": LESSONS, "hasSound": False, "passesAgainstBots": False}
"""The preferences of someone who is not testing them."""
HAND = ".hand .slot"
SELECTED = '.hand .slot[aria-pressed="true"]'

# Where a finger would go for a card: its corner, which nothing else may cover.
_AIM = """async (selector) => {
  const target = document.querySelector(selector);
  if (!target) return null;
  await Promise.allSettled(target.getAnimations().map((animation) => animation.finished));
  const box = target.getBoundingClientRect();
  const [across, down] = target.matches(".slot") ? [0.2, 0.25] : [0.5, 0.5];
  const [x, y] = [box.x + box.width * across, box.y + box.height * down];
  return {x, y, isHit: target.contains(document.elementFromPoint(x, y))};
}"""

_LOOK = """() => {
  const has = (selector) => Boolean(document.querySelector(selector));
  return {
    decision: document.querySelector(".play")?.dataset.decision ?? "",
    canCommit: has('.commit[aria-disabled="false"]'),
    canPass: has('.pass[aria-disabled="false"]'),
    canPlay: has(".slot:not(.dimmed)"),
    hasSelection: has('.slot[aria-pressed="true"]'),
    hasOffer: has(".tray-play"),
    isRefused: has(".objection"),
    isAsked: has(".wild-sheet[open], .confirm-sheet[open]"),
    canGoOn: has(".results:not(.final) .sheet-foot .primary"),
    isOver: has(".results.final"),
  };
}"""


def new_page(browser, scale=1):
    """A page in a context of its own, which shares nothing with any other."""
    context = browser.new_context(has_touch=True, device_scale_factor=scale)
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    return context.new_page()


class Person:
    def __init__(self, page, url, name, size=PHONE, language="en", **wishes):
        self.page, self.context = page, page.context
        self.url, self.name, self.words = url, name, Words(language)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        motion, theme = wishes.pop("motion", "reduce"), wishes.pop("theme", "light")
        page.emulate_media(reduced_motion=motion, color_scheme=theme)
        stored = {"name": name, "language": language, **QUIET, **wishes}
        page.goto(f"{url}healthz")
        page.evaluate("(text) => { localStorage['president.1'] = text; }", json.dumps(stored))
        self.faults = []
        """Script errors, missing words and breaches of the content security policy."""
        page.on("pageerror", self._note_error)
        page.on("console", self._note)

    def depart(self):
        """Leave the page fit for someone else."""
        self.page.remove_listener("pageerror", self._note_error)
        self.page.remove_listener("console", self._note)
        self.context.set_offline(False)
        self.page.goto(f"{self.url}healthz")
        self.context.clear_cookies()

    def _note_error(self, error):
        self.faults.append(error.stack or str(error))

    def _note(self, message):
        is_network = message.text.startswith(("Failed to load resource", "WebSocket"))
        if message.type == "error" and not is_network:
            self.faults.append(message.text)

    def say(self, key, **blanks):
        return self.words.say(f"web.{key}", **blanks)

    def find(self, selector):
        return self.page.locator(selector)

    def wait(self, selector):
        self.find(selector).first.wait_for()

    def press(self, key, **blanks):
        """Click the button with that message on it, in the foremost sheet if there is one."""
        area = self.find("body:not(:has(dialog[open])) main, dialog[open]:last-of-type")
        area.get_by_role("button", name=self.say(key, **blanks), exact=True).click()

    def menu(self, key):
        self.press("menu")
        self.press(key)

    def dismiss(self):
        sheets = self.find("dialog")
        count = sheets.count()
        self.page.keyboard.press("Escape")
        sheets.nth(count - 1).wait_for(state="detached")

    def tap(self, selector):
        spot = self.page.evaluate(_AIM, selector)
        if spot:
            assert spot["isHit"], f"{selector} is covered or off the screen"
            self.page.mouse.click(spot["x"], spot["y"])

    def cards(self, selector=HAND):
        return self.find(selector).evaluate_all("(all) => all.map((each) => each.dataset.card)")

    def select(self, *cards):
        """Select exactly these cards, whatever a first tap picks up with it."""
        for card in cards:
            if card not in self.cards(SELECTED):
                self.tap(f'.slot[data-card="{card}"]')
        for card in set(self.cards(SELECTED)) - set(cards):
            self.tap(f'.slot[data-card="{card}"]')
        assert sorted(self.cards(SELECTED)) == sorted(cards)

    def of_rank(self, rank):
        return [card for card in self.cards() if card[0] == rank]

    def play(self, *cards):
        self.select(*cards)
        self.tap(".commit")

    def expect(self, selector):
        # Imported here, so that a machine with no Playwright can still collect the tests.
        from playwright.sync_api import expect

        return getattr(self.page, "expect", expect)(self.find(selector))

    def go_home(self):
        self.page.goto(f"{self.url}#/")
        self.wait(".home")

    def host(self, rules, bots=0, start=False, **settings):
        """Open a table as the first screen would, without going through the forms."""
        self.go_home()
        plan = {"name": self.name, "rules": rules, "bots": ["lowest"] * bots, "start": start}
        self.page.evaluate(
            """async (plan) => {
              const app = document.querySelector("script").src;
              await (await import(new URL("core/api.js", app))).openTable(plan);
            }""",
            {**plan, "settings": {"claim_seconds": 0, **settings}},
        )
        self.wait(".play" if start else ".lobby")
        return self.page.url

    def join(self, invite, how="sit"):
        self.page.goto(invite)
        self.press(how)
        self.wait(".lobby, .play")

    def look(self):
        return self.page.evaluate(_LOOK)

    def step(self, deals=True):
        """Do the next thing that the page asks for, plainly. Returns whether there was one."""
        seen = self.look()
        decision = seen["decision"]
        if seen["isAsked"]:
            self.find("dialog[open] :is(.reading, .danger)").first.click()
        elif seen["canGoOn"] and deals:
            self.page.evaluate("document.querySelector('.results .sheet-foot .primary')?.click()")
        elif not decision:
            return False
        elif seen["canCommit"]:
            self.tap(".commit")
        elif decision in ("name", "ask"):
            self.tap(".rank-picker .key:last-child")
        elif decision == "take":
            self.tap('.pick[aria-pressed="false"]')
        elif seen["hasOffer"]:
            self.page.evaluate("document.querySelector('.tray-play')?.click()")
        elif seen["isRefused"]:
            self.page.keyboard.press("Escape")
        elif seen["canPlay"]:
            self.tap('.slot[aria-pressed="false"]:not(.dimmed)')
        else:
            self.tap(".pass")
        return True


def play_until(is_done, *people, deals=True):
    """Everyone plays until `is_done`: a function, or a selector on the first person's page."""
    if isinstance(is_done, str):
        is_done = people[0].find(is_done).count
    deadline = time.monotonic() + PATIENCE_SECONDS * 3
    while not is_done():
        assert time.monotonic() < deadline, f"Stuck: {[person.look() for person in people]}"
        if not [person for person in people if person.step(deals)]:
            time.sleep(0.015)
