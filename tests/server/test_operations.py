"""Starting, stopping and watching a server, and what it says when it cannot start."""

import asyncio
import gzip
import json
import re
import socket
import sqlite3
from contextlib import closing

import pytest
from server.client import Client, open_table
from server.rig import ForkedServer, Server, president

from president.cli import table
from president.server import network
from president.server.config import Config
from president.server.refusals import Refused
from president.server.runtime import registry, upkeep
from president.server.storage.opening import BadDatabase, locate, open_database, sole_use
from president.table import machine
from president.table.requests import NewTable
from president.table.state import House

pytestmark = pytest.mark.anyio


def test_the_page_names_versioned_files_of_the_right_type(site):
    _, headers, page = site.fetch("")
    assert headers["Cache-Control"] == "no-cache"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    script = re.search(r'"(static/[0-9a-f]{12}/[\w/]+\.js)"', page.decode())[1]
    _, headers, packed = site.fetch(script, headers={"Accept-Encoding": "gzip"})
    assert headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert "immutable" in headers["Cache-Control"]
    assert gzip.decompress(packed) == site.fetch(script)[2]
    assert site.refusal("static/x/..%2Fserver%2Fapp.py") == (404, "not-found")


def test_rules_are_described_checked_and_written_as_toml(site):
    assert site.call("api/rules")["rule_sets"][0]["name"] == "president"
    good = site.call("api/rules/check?lang=it", {"rules": {"base": "buco", "joker": "wild"}})
    assert (good["differences"], len(good["summary"]) >= 3) == ({"joker": "wild"}, True)
    again = site.call("api/rules/check", {"toml": "\ufeff" + good["toml"].replace("\n", "\r\n")})
    assert again["rules"] == good["rules"]
    bad = site.call("api/rules/check", {"rules": {"spade_three": True, "points": [], "target": 5}})
    assert sorted(error["options"][0] for error in bad["errors"]) == ["spade_three", "target"]
    assert bad["rules"]["target"] == 5


def test_a_qr_code_is_the_librarys_own_matrix(site):
    import segno

    text = "http://example.org/#/t/BBBBBB"
    drawn = site.call("api/qr", {"text": text})
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", drawn["path"])]
    dark = {(x + step, y) for x, y, length in runs for step in range(length)}
    rows = segno.make_qr(text, error="m", mask=2).matrix_iter()
    assert dark == {(x, y) for y, row in enumerate(rows) for x, on in enumerate(row) if on}


async def test_the_plain_command_is_private_and_stops_cleanly(tmp_path, monkeypatch):
    monkeypatch.setenv("PRESIDENT_RETENTION_DAYS", "7")
    server = Server(tmp_path, command=("--no-browser", "--log-level", "info")).start()
    try:
        assert "president --lan" in server.process.stdout.readline()
        info = server.call("api/info")
        assert (info["reach"], info["retention_days"]) == ("local", 7)
        assert server.refusal("api/info", headers={"Host": "example.org"}) == (403, "unknown-host")
        (host,) = await open_table(server, start=False)
        assert (server.call("healthz"), server.metric("president_sockets")) == ({"status": "ok"}, 1)
    finally:
        assert await asyncio.to_thread(server.stop) == 0
    await host.socket.wait_closed()
    assert host.socket.close_code == 1012
    events = [json.loads(line)["event"] for line in server.log.read_text().splitlines()]
    assert events == ["started", "table opened", "stopped"]


def test_the_network_invite_is_printed_with_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.20")
    config = Config(host="0.0.0.0", is_personal=True)
    table._print_invitation(config)
    printed = capsys.readouterr().out
    assert "Friends can join at http://192.168.1.20:8000/" in printed
    assert printed.count("█") > 50
    assert network.invite_base(config, "192.168.1.20:8000") is None  # A guest's own address works.


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = president("serve", "--port", taken.getsockname()[1])
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "--port" in refused.stderr


def damaged(path):
    open_database(locate(str(path))).dispose()
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * (len(content) - 8192))


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (damaged, "restore a backup"),
        (lambda path: path.write_text("Dear diary, " * 100), "restore a backup"),
        (foreign, "another program"),
    ],
)
def test_a_bad_database_is_explained_and_left_as_it_was(tmp_path, spoil, advice):
    spoil(path := tmp_path / "tables.sqlite")
    before = path.read_bytes()
    with pytest.raises(BadDatabase, match=advice):
        open_database(locate(str(path)))
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadDatabase, match="writable"):
        open_database(locate(str(tmp_path / "file" / "tables.sqlite")))


def test_a_second_server_stays_off_a_sqlite_file(site):
    with pytest.raises(BadDatabase, match="Another President"), sole_use(locate(site.database)):
        pass


def test_no_message_shows_the_databases_password(postgres):
    url = postgres.new_database().replace("president@", "president:hunter2@") + "_missing"
    with pytest.raises(BadDatabase, match="does not exist") as refusal:
        open_database(locate(url))
    assert "hunter2" not in str(refusal.value)


async def test_a_full_server_refuses_new_tables_and_its_games_go_on(tmp_path):
    with ForkedServer(tmp_path, "--max-tables", 1) as server:
        (host,) = await open_table(server, bots=["casual"] * 2, rules={"hand_size": 4})
        assert server.refusal("api/tables", {"name": "Bo"}, token=Client().token) == (503, "busy")
        await host.play_round()


def against_masters(code, now):
    wanted = NewTable("Ada", start=True, bots=["master"] * 2)
    return machine.open_table(code, House(("master",), "instant"), "ada", wanted, now)[1]


async def state_of(house, code):
    async with (await house.find(code, "here", "ada")).reading() as state:
        return state


async def test_an_idle_table_leaves_memory_and_comes_back(services, monkeypatch):
    monkeypatch.setattr(upkeep, "IDLE_SECONDS", 0)
    house = registry.Registry(services)
    code = await house.create(against_masters)
    before = await state_of(house, code)
    await upkeep.start(house)
    async with asyncio.timeout(60):
        while house.tables:
            await asyncio.sleep(0.01)
    after = await state_of(house, code)
    assert after is not before
    assert after.hosted.match.view(0) == before.hosted.match.view(0)


async def test_an_overloaded_server_opens_no_table(services):
    services.workers.is_overloaded = True
    with pytest.raises(Refused, match="busy"):
        await registry.Registry(services).create(against_masters)


BOT = """
from pathlib import Path
from president import Bot

class Diarist(Bot):
    def choose(self, view):
        with Path(__file__).with_name("diary").open("a") as diary:
            print(view.player, file=diary)
        return view.moves[0]
"""


async def test_whoever_starts_the_server_can_offer_their_own_bot(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    with ForkedServer(tmp_path, "--bots", f"{tmp_path / 'mine.py'}:Diarist") as server:
        assert server.call("api/info")["bots"][-1] == "Diarist"
        (host,) = await open_table(server, bots=["casual", "Diarist"], rules={"hand_size": 4})
        await host.play_round()
        assert set((tmp_path / "diary").read_text().split()) == {"2"}
        assert "mine.py" not in "".join(host.heard)
