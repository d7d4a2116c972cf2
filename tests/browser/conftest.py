"""One server and one Chromium for the whole run. People never share a context."""

import shutil

import pytest

from browser.hosting import Server
from browser.people import PATIENCE_SECONDS, Person, new_page
from browser.seeded_server import host_dealt


@pytest.fixture(scope="package")
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        playwright.expect.set_options(timeout=PATIENCE_SECONDS * 1000)
        yield driver.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("table"))
    yield running
    running.kill()


@pytest.fixture(scope="package")
def spare_pages():
    """Opening a context takes Chromium longer than most tests do, so contexts are handed down."""
    return []


@pytest.fixture
def person(chromium, server, spare_pages):
    """Makes people. Any script error or missing message on their pages fails the test."""
    people, spoiled = [], []

    def make(name, *settings, at=server, script="", **wishes):
        page = spare_pages.pop() if spare_pages else new_page(chromium)
        if script:
            page.add_init_script(script)
        if script or at is not server:
            spoiled.append(page)
        people.append(Person(page, at.url, name, *settings, **wishes))
        return people[-1]

    yield make
    for each in people:
        if each.page in spoiled:
            each.context.close()
        else:
            each.depart()
            spare_pages.append(each.page)
    assert [fault for each in people for fault in each.faults] == []


@pytest.fixture
def dealt(person):
    """Seats someone against `lowest` bots, on a deal that `is_wanted` accepts."""

    def make(rules, players, is_wanted, *settings, table=None, **wishes):
        host = person(host_dealt(rules, players, is_wanted), *settings, **wishes)
        host.host(rules, players - 1, start=True, **(table or {}))
        host.wait(".my-turn")
        return host

    return make
