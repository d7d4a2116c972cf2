"""The part of Playwright's interface that our main tests use, over WebDriver.

Playwright drives only its own builds of Firefox and WebKit. With this, the same tests run in the
browsers that people install. Clicks and keys are the browser's real input, not script events.
"""

import json
import math
import re
import time
from pathlib import Path
from types import SimpleNamespace

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.select import Select

from browser.people import PATIENCE_SECONDS

_FIND = Path(__file__).with_name("webdriver_find.js").read_text("utf-8")
_NOTE_FAULTS = """
if (window.noteFault) return;
window.noteFault = (text) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`);
addEventListener("error", ({message, filename}) => {
  // That one says only that a second resize is left for the next frame.
  if (!message.startsWith("ResizeObserver loop")) noteFault(`${message} at ${filename}`);
});
addEventListener("unhandledrejection", ({reason, defaultPrevented}) => {
  if (!defaultPrevented) noteFault(`${reason} ${reason?.stack}`);
});
addEventListener("securitypolicyviolation", (event) => noteFault(event.violatedDirective));
console.error = (...words) => noteFault(words.join(" "));
"""
_DOUBLE_CLICK_SECONDS = 0.55
_PAGE_MOVED = (
    exceptions.StaleElementReferenceException,
    exceptions.NoSuchElementException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


def _until(attempt, describe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return result


def _key(name):
    return name if len(name) == 1 else getattr(Keys, name.replace("Arrow", "").upper())


class Locator:
    """A way to find elements, followed afresh at each use."""

    def __init__(self, driver, steps=()):
        self._driver, self._steps = driver, steps

    def _then(self, *step):
        return Locator(self._driver, (*self._steps, step))

    def locator(self, selector):
        return self._then("css", selector)

    def get_by_role(self, role, name, exact=False):
        return self._then("role", role, name, exact)

    def get_by_label(self, label, exact=False):
        return self._then("label", label, exact)

    def nth(self, index):
        return self._then("nth", index)

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def evaluate_all(self, function):
        script = f"{_FIND}\nreturn ({function})(find(arguments[0]));"
        return self._driver.execute_script(script, self._steps)

    def _once(self, function):
        return _until(lambda: self.evaluate_all(function), lambda: f"{self._steps}: {function}")

    def evaluate(self, function):
        return self._once(f"([one]) => one && [({function})(one)]")[0]

    def count(self):
        return self.evaluate_all("(all) => all.length")

    def all_inner_texts(self):
        return self.evaluate_all("(all) => all.map((each) => each.innerText)")

    def inner_text(self):
        return self.evaluate("(one) => one.innerText")

    def input_value(self):
        return self.evaluate("(one) => one.value")

    def get_attribute(self, name):
        return self.evaluate(f"(one) => one.getAttribute({name!r})")

    def wait_for(self, state="visible"):
        self._once({"visible": "(all) => all.some(isShown)", "detached": "([one]) => !one"}[state])

    def _act(self, action):
        def attempt():
            try:
                action(self._once("(all) => inView(all.find(isReady))"))
            except _PAGE_MOVED:
                return False
            return True

        _until(attempt, lambda: f"{self._steps} is covered, or keeps moving")

    def click(self):
        self._act(lambda element: element.click())

    def dblclick(self):
        self._act(lambda element: ActionChains(self._driver, 0).double_click(element).perform())

    def dispatch_event(self, kind, details):
        event = f"new MouseEvent({kind!r}, {json.dumps({'bubbles': True, **details})})"
        self.evaluate(f"(one) => one.dispatchEvent({event})")

    def check(self):
        self._act(lambda element: element.is_selected() or element.click())

    def fill(self, text):
        self._act(lambda element: (element.clear(), element.send_keys(text)))

    def press(self, key):
        self._act(lambda element: element.send_keys(_key(key)))

    def select_option(self, value):
        self._act(lambda element: Select(element).select_by_value(value))


class Expectation:
    def __init__(self, locator):
        self._locator = locator

    def _texts(self):
        texts = self._locator.evaluate_all("(all) => all.map((each) => each.textContent)")
        return [" ".join(text.split()) for text in texts]

    def _holds(self, is_right, wanted):
        _until(lambda: is_right(self._texts()), lambda: f"Wanted {wanted}, found {self._texts()}")

    def to_have_count(self, count):
        self._holds(lambda texts: len(texts) == count, f"{count} elements")

    def not_to_have_count(self, count):
        self._holds(lambda texts: len(texts) != count, f"anything but {count} elements")

    def to_have_text(self, text):
        wanted = [" ".join(each.split()) for each in ([text] if isinstance(text, str) else text)]
        self._holds(lambda texts: texts == wanted, wanted)

    def to_contain_text(self, text):
        pattern = re.escape(" ".join(text.split())) if isinstance(text, str) else text
        self._holds(lambda texts: texts and re.search(pattern, texts[0]), text)

    def not_to_contain_text(self, text):
        self._holds(lambda texts: texts and " ".join(text.split()) not in texts[0], f"no {text}")

    def to_have_attribute(self, name, value):
        _until(lambda: self._locator.get_attribute(name) == value, lambda: f"{name} is not {value}")

    def to_be_visible(self):
        self._locator.wait_for()


class _Mouse:
    def __init__(self, driver):
        self._driver, self._at, self._last_click = driver, (0, 0), ((0, 0), 0)

    def _do(self, gesture):
        actions = ActionBuilder(self._driver, duration=0)
        gesture(actions.pointer_action)
        actions.perform()

    def click(self, x, y):
        # WebKit's driver makes a double click of two on one spot, whatever was clicked between.
        spot, when = self._last_click
        if math.dist(spot, (x, y)) < 20:
            time.sleep(max(0, when + _DOUBLE_CLICK_SECONDS - time.monotonic()))
        self._do(lambda pointer: pointer.move_to_location(x, y).pointer_down().pointer_up())
        self._last_click = (x, y), time.monotonic()

    def move(self, x, y, steps=1):
        (left, top), self._at = self._at, (x, y)
        for share in (step / steps for step in range(1, steps + 1)):
            spot = left + (x - left) * share, top + (y - top) * share
            self._do(lambda pointer, spot=spot: pointer.move_to_location(*spot))

    def down(self):
        self._do(lambda pointer: pointer.pointer_down())

    def up(self):
        self._do(lambda pointer: pointer.pointer_up())


class Page(Locator):
    """One browser, which stands for a page and its context."""

    expect = Expectation

    def __init__(self, driver):
        super().__init__(driver)
        self.mouse = _Mouse(driver)
        self.keyboard = SimpleNamespace(press=self._press)
        self.context = SimpleNamespace(
            clear_cookies=self._clear_cookies, set_offline=self._stay_online
        )
        self._listeners = {}
        self._has_bidi = "webSocketUrl" in driver.capabilities

    url = property(lambda self: self._driver.current_url)

    def title(self):
        return self._driver.title

    def goto(self, url):
        self._driver.get(url)
        self._driver.execute_script(_NOTE_FAULTS)

    def reload(self):
        self._driver.refresh()
        self._driver.execute_script(_NOTE_FAULTS)

    def go_back(self):
        self._driver.back()

    def evaluate(self, source, argument=None):
        script = f"const it = ({source}); return it instanceof Function ? it(arguments[0]) : it;"
        return self._driver.execute_script(script, argument)

    def set_viewport_size(self, size):
        driver = self._driver
        if self._has_bidi:
            driver.browsing_context.set_viewport(driver.current_window_handle, size)
        else:  # WebKit's window has a toolbar, and is at least 447 pixels wide.
            toolbar = driver.get_window_size()["height"] - self.evaluate("innerHeight")
            driver.set_window_size(size["width"], size["height"] + toolbar)

    def emulate_media(self, reduced_motion, color_scheme):
        assert (reduced_motion, color_scheme) == ("reduce", "light"), "Only Chromium can change"

    def on(self, event, listener):
        self._listeners[event] = listener

    def remove_listener(self, event, listener):
        """WebDriver sends no events, so a listener hears of the page's faults when it leaves."""
        del self._listeners[event]
        if event == "pageerror":
            if faults := self.evaluate("sessionStorage.faults"):
                listener(SimpleNamespace(stack=faults))
            self.evaluate("sessionStorage.clear()")

    def _clear_cookies(self):
        if self._has_bidi:
            self._driver.storage.delete_cookies()  # Those of other paths too.
        else:
            self._driver.delete_all_cookies()

    def _press(self, key):
        ActionChains(self._driver).send_keys(_key(key)).perform()

    def _stay_online(self, is_offline):
        assert not is_offline, "Only Chromium can go offline"
