"""What goes wrong around a database: wrong clocks, damaged rows, full disks, stale logs."""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa
from server.client import Client, in_turn, open_table, play
from server.ordeals import full_disk
from server.rig import ForkedServer, free_port, wait_until

from president.cli import main
from president.server.storage.opening import BadDatabase, locate, open_database, sole_use

pytestmark = pytest.mark.anyio

SHORT = {"hand_size": 3, "rounds": 0}


def spoil(server, statement, *values):
    with closing(sqlite3.connect(server.database)) as connection, connection:
        assert connection.execute(statement, values).rowcount == 1


async def test_a_backup_is_restored_over_whatever_a_kill_left(tmp_path, capsys):
    backup, server = tmp_path / "backup.sqlite", ForkedServer(tmp_path)

    def database(*arguments):
        status = main(["database", *map(str, arguments), "--database", server.database])
        return status, "".join(capsys.readouterr())

    with server:
        (early,) = await open_table(server, bots=["casual"] * 2, rules=SHORT)
        await early.play_round()
        assert database("backup", backup)[0] == 0
        (late,) = await open_table(server, bots=["casual"] * 2, rules=SHORT)
        await late.play_round()
        assert "Another President" in database("restore", backup)[1]
        server.kill()

        (tmp_path / "notes").write_text("Dear diary, " * 100)
        for wrong in (tmp_path / "notes", tmp_path / "missing", server.database):
            assert database("restore", wrong)[0] == 2
        shutil.copy(f"{server.database}-wal", tmp_path / "by-hand.sqlite-wal")
        by_hand = shutil.copy(backup, tmp_path / "by-hand.sqlite")
        with pytest.raises(BadDatabase, match="president database restore"):
            open_database(locate(str(by_hand)))

        report = json.loads(database("restore", backup, "--json")[1])
        server.start()
        assert server.refusal(f"api/tables/{late.code}") == (404, "no-table")
        await early.connect(server, early.code)
        await play([early], 2)
    with closing(sqlite3.connect(report["replaced"])) as replaced:
        assert (report["tables"], *replaced.execute("SELECT count(*) FROM tables")) == (1, (2,))


def test_a_backup_is_restored_over_a_ruin_or_over_nothing(tmp_path):
    open_database(locate(backup := str(tmp_path / "backup.sqlite"))).dispose()
    (tmp_path / "ruin.sqlite").write_text("Dear diary, " * 100)
    for target in (str(tmp_path / "ruin.sqlite"), str(tmp_path / "new" / "tables.sqlite")):
        assert main(["database", "restore", backup, "--database", target]) == 0
        open_database(locate(target)).dispose()


async def test_a_damaged_row_costs_only_itself(tmp_path):
    with ForkedServer(tmp_path) as server:
        token, matches = Client().token, []
        for _ in range(4):
            body = {"name": "Ada", "rules": SHORT, "bots": ["lowest"] * 2, "start": True}
            code = server.call("api/tables", body, token=token)["code"]
            await (ada := await Client(token=token).connect(server, code)).play_rounds(2)
            matches.append((ada.table["match"], code))
        server.stop()
        (cut, _), (garbled, _), (rounds, _), (_, table) = matches
        spoil(server, "UPDATE matches SET summary = substr(summary, 1, 30) WHERE id = ?", cut)
        spoil(server, "UPDATE matches SET summary = CAST(x'7bc3' AS TEXT) WHERE id = ?", garbled)
        first = "WHERE match = ? AND number = 1"
        spoil(server, f"UPDATE rounds SET result = '[]', lines = '' {first}", rounds)
        last = "SELECT max(rowid) FROM steps WHERE code = ?"
        spoil(server, f"UPDATE steps SET body = '{{' WHERE rowid = ({last})", table)
        server.start()

        listed = server.call("api/history", token=token)["matches"]
        assert [match["id"] for match in listed] == [matches[3][0], rounds]
        assert server.refusal(f"api/matches/{cut}") == (404, "damaged")
        assert server.fetch(f"api/matches/{cut}/record")[0] == 200
        results = server.call(f"api/matches/{rounds}")["results"]
        assert [len(result["order"]) for result in results] == [0, 3]
        assert server.refusal(f"api/matches/{rounds}/rounds/1") == (404, "damaged")
        assert server.call(f"api/matches/{rounds}/rounds/2")["frames"]
        assert (await Client(token=token).connect(server, table)).closed == "damaged"

        server.call("api/history", token=token, method="DELETE")
        for match, code in matches:
            assert server.refusal(f"api/matches/{match}") == (404, "no-match")
            assert server.refusal(f"api/tables/{code}") == (404, "no-table")


async def test_a_request_sent_again_much_later_still_counts_once(database, tmp_path):
    with ForkedServer(tmp_path, database=database) as server:
        host, *_ = clients = await open_table(server, 3)
        mover = await in_turn(clients)
        move = mover.next_move()
        await mover.do("move", id="move", **move)
        await mover.do("chat", id="chat", text="Once")
        for number in range(120):
            await host.do("pause", is_paused=number % 2 == 0)
        await mover.do("move", id="move", **move)
        await mover.do("chat", id="chat", text="Once")
        await mover.do("chat", text="More")
        assert [entry["text"] for entry in mover.chat] == ["Once", "More"]
        assert await mover.refusal("move", **move) == "stale"


def health_turns(server, status):
    wait_until(lambda: server.fetch("healthz")[0] == status, f"a health of {status}")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_unhealthy_even_with_nobody_playing(tmp_path):
    with ForkedServer(tmp_path) as server:
        with full_disk(server):
            health_turns(server, 503)
        health_turns(server, 200)


def test_a_server_that_cannot_hold_its_locks_is_unhealthy(postgres, tmp_path):
    database = postgres.new_database()
    name = database.rpartition("/")[2]
    with ForkedServer(tmp_path, database=database) as server, postgres.connect() as admin:
        health_turns(server, 200)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON database = oid"
            " WHERE locktype = 'advisory' AND datname = %s",
            (name,),
        )
        health_turns(server, 503)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        health_turns(server, 200)


@pytest.mark.parametrize("form", ["{dead},{live}/{name}", "/{name}?host={dead}&host={live}"])
async def test_bots_play_on_a_database_named_by_several_hosts(postgres, tmp_path, form):
    live, name = postgres.new_database().partition("@")[2].split("/")
    places = form.format(dead=f"127.0.0.1:{free_port()}", live=live, name=name)
    with ForkedServer(tmp_path, database=f"postgresql://president@{places}") as server:
        (host,) = await open_table(server, bots=["casual"] * 2, rules=SHORT)
        await host.play_round()
        assert await asyncio.to_thread(server.call, "healthz") == {"status": "ok"}


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_link_lets_no_second_server_in(site, tmp_path):
    (link := tmp_path / "link.sqlite").symlink_to(site.database)
    with pytest.raises(BadDatabase, match="Another President"), sole_use(locate(str(link))):
        pass


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(BadDatabase, match=r"3\.35"):
        open_database(locate(str(tmp_path / "tables.sqlite")))
    assert [*tmp_path.iterdir()] == []


def test_a_backup_keeps_the_format_of_its_source(tmp_path):
    old, backup = str(tmp_path / "old.sqlite"), str(tmp_path / "backup.sqlite")
    open_database(locate(old), "0001").dispose()
    assert main(["database", "backup", backup, "--database", old]) == 0
    engine = open_database(locate(backup), "0001")
    with engine.connect() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "0001"
    engine.dispose()
