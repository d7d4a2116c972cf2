"""Players of one table on different servers, with PostgreSQL between them."""

import asyncio

import pytest
from server.client import Client, in_turn, open_table, play
from server.rig import ForkedServer

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """Three, started at the same moment on an empty database."""
    database = postgres.new_database()
    started = [ForkedServer(tmp_path_factory.mktemp("one"), database=database) for _ in range(3)]
    try:
        for server in started:
            server.launch()
        yield [server.ready() for server in started]
    finally:
        statuses = [server.stop() for server in started]
    assert (statuses, [server.faults() for server in started]) == ([0] * 3, [[]] * 3)


async def test_a_table_spread_over_three_servers_plays_and_talks(servers):
    rules = {"hand_size": 6, "four_clears": True, "complete_out_of_turn": True}
    clients = await open_table(servers[0], 3, sites=servers[1:], bots=["casual"], rules=rules)
    await asyncio.gather(*(client.do("chat", text=client.name) for client in clients))
    await clients[1].do("react", reaction="wow")
    await play(clients, 2)
    for client in clients:
        assert (client.game, client.chat) == (clients[0].game, clients[0].chat)
        assert (len(client.chat), client.reactions) == (3, ["wow"])


async def test_one_move_sent_to_two_servers_at_once_counts_once(servers):
    clients = await open_table(servers[0], 3)
    for _ in range(5):
        mover = await in_turn(clients)
        twin = await Client(token=mover.token).connect(servers[1], mover.code)
        move, id = mover.next_move(), mover.new_id()
        await asyncio.gather(mover.do("move", id=id, **move), twin.do("move", id=id, **move))
    assert sum(event["type"] in ("play", "pass") for event in twin.events) == 5


async def test_a_missed_notification_only_delays_the_news(servers, postgres):
    host, guest = await open_table(servers[0], 2, sites=servers[1:], start=False)
    with postgres.connect(servers[0].database) as connection:
        connection.execute(
            "INSERT INTO steps SELECT code, max(version) + 1, max(at), false, %s FROM steps"
            " WHERE code = %s GROUP BY code",
            ('{"said": {"member": 1, "name": "Ada", "text": "unannounced"}}', host.code),
        )
    for client in (host, guest):
        await client.until(lambda client=client: client.chat)
        assert client.chat[0]["text"] == "unannounced"
