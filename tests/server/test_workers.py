"""The processes that think for the tables."""

import asyncio
import multiprocessing
from contextlib import closing

import pytest

from president import Match
from president.bots import make_bot
from president.rules import load_rules
from president.server.refusals import Refused
from president.server.workers import dispatcher

pytestmark = pytest.mark.anyio


@pytest.fixture
def view():
    match = Match(load_rules(hand_size=5), 3, seed=1)
    match.deal()
    return match.view(match.turn)


@pytest.fixture
def workers():
    with closing(dispatcher.Dispatcher({}, 1)) as workers:
        yield workers


async def test_master_itself_moves_from_a_worker_even_after_one_is_killed(
    workers, view, monkeypatch
):
    monkeypatch.setattr(dispatcher, "make_bot", lambda *_: pytest.fail("a stand-in moved"))
    monkeypatch.setattr(dispatcher.secrets, "randbits", lambda _: 7)
    expected, others = make_bot("master", 7).choose(view), multiprocessing.active_children()
    for _ in range(2):
        assert await workers.move("master", view, "BBBBBB", "", 60) == expected
        (worker,) = set(multiprocessing.active_children()) - set(others)
        worker.kill()
        worker.join()


async def test_under_overload_bots_do_not_queue_and_the_coach_says_no(workers, view):
    workers.is_overloaded = True
    with pytest.raises(Refused, match="busy"):
        workers.check_coach_is_free()
    first, second = (
        asyncio.ensure_future(workers.move("master", view, "BBBBBB", "", 1)) for _ in range(2)
    )
    await asyncio.sleep(0)
    assert (first.done(), second.done()) == (False, True)
    assert view.objection(await first) is view.objection(await second) is None
