"""The bottom of a socket: frames, and the checks that the passing of time brings."""

import asyncio
from time import monotonic

import pytest
from server.client import open_table, socket_url
from server.rig import ForkedServer
from websockets.asyncio.client import connect

from president.server import access, limits
from president.server.config import Config
from president.server.sockets.connection import Connection

pytestmark = pytest.mark.anyio


async def test_fragments_are_joined_and_what_is_not_text_is_refused(site):
    (host,) = await open_table(site, start=False)
    await host.socket.send(['{"type": "chat", "te', 'xt": "Caffè"}'])
    await host.until(lambda: host.chat)
    await host.socket.send(b'{"type": "chat", "text": "binary"}')
    await host.do("sync")
    assert [entry["text"] for entry in host.chat] == ["Caffè"]
    await host.socket.send(b"\xff", text=True)
    await host.socket.wait_closed()
    assert host.socket.close_code == 1007


async def test_one_address_has_only_so_many_sockets(tmp_path):
    with ForkedServer(tmp_path, scale=1) as server:
        url = socket_url(server, "BBBBBB")
        count = limits.MAX_SOCKETS_OF_AN_ADDRESS + 1
        *allowed, extra = [await connect(url, proxy=None) for _ in range(count)]
        assert "too-many-sockets" in await extra.recv()
        await asyncio.gather(*(each.close() for each in allowed))
        await open_table(server, start=False)


class Ear:
    def __init__(self):
        self.heard, self.closed = asyncio.Queue(), asyncio.Event()
        self.hear, self.hear_close = self.heard.put_nowait, self.closed.set


@pytest.fixture
async def ends():
    """A connection, what listens to it, and its client."""
    ear = Ear()
    connection = Connection(lambda *_: ear, Connection.flush)
    async with await asyncio.get_running_loop().create_server(lambda: connection, "127.0.0.1") as s:
        client = await connect(f"ws://127.0.0.1:{s.sockets[0].getsockname()[1]}/", proxy=None)
        yield connection, ear, client
        client.transport.abort()


async def test_a_silent_client_is_pinged_and_then_given_up(ends):
    connection, ear, client = ends
    pinged = asyncio.Event()
    client.process_event = lambda frame: pinged.set()
    connection.check(monotonic() + 8)
    await asyncio.wait_for(pinged.wait(), 60)
    assert not ear.closed.is_set()
    connection.check(monotonic() + 18)
    await asyncio.wait_for(ear.closed.wait(), 60)


async def test_a_client_that_reads_nothing_for_long_is_cut_off(ends):
    connection, ear, client = ends
    client.transport.pause_reading()
    while not connection._transport.get_write_buffer_size():
        connection.send(b"x" * 60_000)
    connection.check(now := monotonic())
    connection.check(now + limits.UNREAD_SECONDS - 1)
    await asyncio.sleep(0)
    assert not ear.closed.is_set()
    connection.check(now + limits.UNREAD_SECONDS + 1)
    await asyncio.wait_for(ear.closed.wait(), 60)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1, 203.0.113.9:5000", "10.0.0.2"], "203.0.113.9"),
        ("::ffff:10.0.0.1", ["[2001:db8::1]:5000"], "2001:db8::1"),
        ("10.0.0.1", ["2001:db8::1"], "2001:db8::1"),
    ],
)
def test_the_client_is_the_nearest_address_that_is_not_a_trusted_proxy(peer, forwarded, client):
    assert access.client_of(Config(trusted_proxies=("10.0.0.0/8",)), peer, forwarded) == client
