"""The same promises, on SQLite and on PostgreSQL."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from promises.comparing import losses
from server.client import Client, open_table, play
from server.rig import ForkedServer

from president.cli import main
from president.server.refusals import Refused
from president.server.storage import copying, queries, retention, schema
from president.server.storage.opening import LATEST, BadDatabase, locate, open_database
from president.server.storage.rows import Step
from president.server.storage.store import Store

pytestmark = pytest.mark.anyio

FIXTURES = Path(__file__).with_name("stored")
DAY = 24 * 60 * 60


@pytest.fixture
def engine(database):
    engine = open_database(locate(database))
    yield engine
    engine.dispose()


@pytest.fixture
def store(engine):
    with closing(Store(engine, 1)) as store:
        yield store


def step(version, body="{}", code="BBBBBB", *, is_checkpoint=False, at=0.0):
    return Step(code, version, at, is_checkpoint or version == 1, body)


def test_the_migrations_make_the_schema(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == LATEST
        assert compare_metadata(context, schema.metadata) == []


async def test_of_two_writers_of_one_version_exactly_one_wins(engine, store):
    assert await store.write(step(1))
    with closing(Store(engine, 2)) as rival:
        for version in range(2, 22):
            won = await asyncio.gather(
                store.write(step(version, "ours")), rival.write(step(version, "theirs"))
            )
            assert sorted(won) == [False, True]
            (stored,) = await store.read(queries.steps_after, "BBBBBB", version - 1)
            assert stored.body == ("ours" if won[0] else "theirs")


async def test_a_step_that_loses_takes_no_other_down_with_it(store):
    assert await store.write(step(1))
    batch = [step(1, code="CCCCCC"), step(1), step(2), step(7, code="DDDDDD"), step(3)]
    assert await asyncio.gather(*map(store.write, batch)) == [True, False, True, False, True]


async def test_a_table_loads_from_its_last_checkpoint(store):
    for version in range(1, 8):
        await store.write(step(version, is_checkpoint=version in (3, 5)))
    assert [each.version for each in await store.read(queries.load, "BBBBBB")] == [5, 6, 7]


async def test_a_server_deletes_only_the_tables_idle_past_the_retention(store, database, tmp_path):
    old = time.time() - 11 * DAY
    for each in (step(1, at=old), step(1, code="CCCCCC", at=old)):
        await store.write(each)
    await store.write(step(2, code="CCCCCC", at=old + 2 * DAY))
    await store.write(step(1, code="DDDDDD", at=time.time()))
    with ForkedServer(tmp_path, "--retention-days", 10, database=database) as server:
        assert server.call("api/info")["retention_days"] == 10
        async with asyncio.timeout(60):
            while await store.read(queries.load, "BBBBBB"):
                await asyncio.sleep(0.02)
    assert await store.read(queries.versions, ["BBBBBB", "CCCCCC"]) == {"CCCCCC": 2}


@pytest.mark.parametrize(
    ("days", "believed"),
    [
        pytest.param([0.5, 1, 1.9], [0.5, 1, 1.9], id="steady"),
        pytest.param([365, 365, 366, 1], [0, 0, 0, 1], id="a year ahead"),
        pytest.param([365, 0.5, 372], [0, 0.5, 0.5], id="ahead twice"),
        pytest.param([-365, 0.5], [0, 0.5], id="behind"),
        pytest.param([30, 36, 37, 38], [0, 0, 37, 38], id="switched off for a month"),
        pytest.param([30, 60, 425, 90], [0, 30, 60, 60], id="started once a month"),
    ],
)
async def test_a_leap_of_the_clock_is_believed_only_after_a_week(store, days, believed):
    start = 1000 * DAY
    await store.write(step(1, at=start))
    readings = [await store.alter(retention.read_clock, start + day * DAY) for day in days]
    assert readings == [start + day * DAY for day in believed]


async def test_a_wrong_clock_neither_deletes_a_table_nor_ages_one(store, monkeypatch):
    today = time.time()
    await store.write(step(1, at=today))
    monkeypatch.setattr("president.server.storage.store.time", lambda: today + 365 * DAY)
    assert await store.read_clock() == today
    await store.write(step(1, code="CCCCCC", at=today - 365 * DAY))
    assert await store.read(retention.idle_since, today - 90 * DAY, 10) == []


async def test_only_the_writers_connection_can_write(store):
    await store.write(step(1))
    with pytest.raises(Refused, match="unavailable"):
        await store.read(retention.delete_if_idle, "BBBBBB", DAY)
    assert await store.alter(retention.delete_if_idle, "BBBBBB", DAY)


def test_a_database_from_a_newer_release_is_refused_untouched(engine, database, capsys):
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '0999'"))
    assert main(["database", "backup", "--database", database, "unwritten.sqlite"]) == 2
    assert "newer President" in capsys.readouterr().err
    with pytest.raises(BadDatabase, match="newer President"):
        open_database(locate(database))
    with engine.connect() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "0999"


async def test_history_is_listed_and_erased_for_one_person_only(database, tmp_path):
    with ForkedServer(tmp_path, database=database) as site:
        ada, bruno = await open_table(site, 2, bots=["casual"], rules={"hand_size": 3})
        await play([ada, bruno])
        alone = site.call("api/tables", {"name": "Ada", "start": True}, token=ada.token)["code"]
        solo, shared = site.call("api/history", token=ada.token)["matches"]
        assert (solo["code"], solo["is_seated"], shared["rounds_played"]) == (alone, True, 1)

        site.call("api/history", token=ada.token, method="DELETE")
        assert site.call("api/history", token=ada.token) == {
            "matches": [],
            "tables": [],
            "name": None,
        }
        assert site.refusal(f"api/matches/{solo['id']}") == (404, "no-match")
        assert site.refusal(f"api/tables/{alone}") == (404, "no-table")
        (kept,) = site.call("api/history", token=bruno.token)["matches"]
        assert (kept["id"], kept["player"]) == (shared["id"], bruno.you["player"])
        await play([ada, bruno], 2)


async def test_a_backup_made_during_play_is_a_database_to_play_on(database, tmp_path):
    backup = tmp_path / "backup.sqlite"
    with ForkedServer(tmp_path, database=database) as site:
        clients = await open_table(site, 3, rules={"hand_size": 5, "rounds": 0})
        await play(clients)
        playing = asyncio.ensure_future(play(clients, 3))
        assert await asyncio.to_thread(copying.back_up, locate(database), backup) == 1
        await playing
    with pytest.raises(BadDatabase, match="exists already"):
        copying.back_up(locate(database), backup)
    with ForkedServer(tmp_path, database=str(backup)) as site:
        for client in clients:
            await client.connect(site, client.code)
        await play(clients, 4)
        assert len(site.call(f"api/matches/{clients[0].table['match']}")["results"]) == 4


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_database_of_each_release_opens_moves_and_plays_on(dump, database, tmp_path):
    """A dump is never regenerated: a change of the stored format adds another."""
    expected, old = json.loads(dump.with_suffix(".json").read_text()), tmp_path / "old.sqlite"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(dump.read_text())
    open_database(locate(str(old))).dispose()
    assert main(["database", "move", "--database", str(old), database]) == 0
    assert main(["database", "move", "--database", str(old), database]) == 2

    with ForkedServer(tmp_path, "--retention-days", 0, database=database) as site:
        clients = [Client(token=token) for token in expected["tokens"]]
        for client, hand in zip(clients, expected["hands"], strict=True):
            await client.connect(site, expected["code"])
            assert client.mine["hand"] == hand
            assert not [*losses(expected["chat"], client.chat)]
        await clients[0].do("pause", is_paused=False)
        await play(clients, 3)
        (match,) = site.call("api/history", token=clients[1].token)["matches"]
        assert match["rounds_played"] == 3
        assert site.call(f"api/matches/{match['id']}/rounds/1")["frames"]
