"""The server collects garbage seldom, which is sound only if play makes none."""

import asyncio
import gc
import json
from types import SimpleNamespace

import pytest
from server.client import QUICK, Client

from president.server import codec, tuning
from president.server.identity import person_of
from president.server.runtime.registry import Registry
from president.server.sockets.conversation import Conversation
from president.table import machine
from president.table.requests import NewTable

pytestmark = pytest.mark.anyio


@pytest.fixture
def no_collector():
    gc.collect()
    gc.freeze()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


async def visit(registry):
    """A round against bots, with refusals, at a table that is then unloaded."""
    client, heard, house = Client(), asyncio.Queue(), registry.services.house
    body = {"name": "Ada", "start": True, "rules": {"hand_size": 5}, "settings": QUICK}
    wanted, person = codec.read(NewTable, body), person_of(client.token)
    code = await registry.create(
        lambda c, now: machine.open_table(c, house, person, wanted, now)[1]
    )
    talk = Conversation(registry, SimpleNamespace(send=heard.put_nowait), "here", code)
    await talk.hear(json.dumps({"token": client.token}))
    while not client.table or client.stage == "playing":
        client.take(json.loads(await heard.get()))
        if heard.empty() and client.has_move:
            for request in ({"move": 7}, {**client.next_move(), "at": "0.0"}, client.next_move()):
                await talk.hear(json.dumps({"type": "move", "id": client.new_id(), **request}))
    talk.leave()
    registry.drop(code, "unavailable")


async def test_play_leaves_no_cycles(services, no_collector):
    registry = Registry(services)
    await visit(registry)  # What is made once, such as compiled queries, does not count.
    gc.collect()
    for _ in range(3):
        await visit(registry)
    assert gc.collect() < 100


async def test_memory_that_no_table_explains_is_collected(no_collector, monkeypatch):
    monkeypatch.setattr(tuning, "_SECONDS_BETWEEN_COUNTS", 0)
    counts, load = iter([1000, 1900, 50_000, 50_000, 400, 400]), iter([0, 1000, 0, 0, 0])
    monkeypatch.setattr(tuning.sys, "getallocatedblocks", lambda: next(counts))
    watching, collections = asyncio.create_task(tuning.collect_garbage(lambda: next(load))), []
    for _ in range(5):
        await asyncio.sleep(0)
        collections.append(gc.get_stats()[2]["collections"])
    watching.cancel()
    assert [count - collections[0] for count in collections] == [0, 0, 0, 1, 1]
