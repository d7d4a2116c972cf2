"""Starts Firefox and WebKit, each with a profile of its own, and the screen that WebKit needs."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

_FIREFOX_SETTINGS = {
    "ui.prefersReducedMotion": 1,
    "devtools.jsonview.enabled": False,
    # The rest save processor time.
    "layout.frame_rate": 15,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
}


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on the PATH")


def start_firefox():
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.enable_bidi = True  # Only this can make the page as narrow as a phone.
    options.add_argument("--headless")
    for name, value in _FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def start_webkit(display, folder):
    webdriver = pytest.importorskip("selenium.webdriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    settings = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "CACHE")}
    settings |= {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=os.environ | settings)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def virtual_screen():
    """Yields the name of a new display."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
