"""History says who earned what, in whichever format it was stored, and leads back to tables."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from server.client import Client, open_table
from server.rig import ForkedServer

pytestmark = pytest.mark.anyio

SAMPLES = sorted((Path(__file__).parent / "stored/handovers").glob("*.sql"))


def earners(match):
    names = {score["id"]: score["name"] for score in match["scores"]}
    return [[names[id] for id in result["by"]] for result in match["results"]]


@pytest.mark.parametrize("dump", SAMPLES, ids=lambda path: path.stem)
async def test_a_match_in_which_hands_changed_holders(dump, tmp_path):
    """Ada left in round 2, and Late took Margot's place for round 3. Never regenerate a dump."""
    stored = json.loads(dump.with_suffix(".json").read_text())
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    points = Counter()
    for names in stored["earned"]:
        points.update({name: len(names) - place for place, name in enumerate(names, 1)})

    with ForkedServer(tmp_path, "--retention-days", 0) as site:
        path = f"api/matches/{stored['match']}"
        match = site.call(path)
        assert earners(match) == stored["earned"]
        assert {score["name"]: score["points"] for score in match["scores"]} == dict(points)
        for name, token in stored["tokens"].items():
            history = site.call("api/history", token=token)
            (entry,) = history["matches"]
            assert [s["name"] for s in entry["scores"] if s["id"] == entry["score"]] == [name]
            assert history["name"] == name
        frames = site.call(f"{path}/rounds/2")["frames"]
        events = [event for frame in frames for event in frame["events"]]
        assert [event["was"] for event in events if event["type"] == "replace"] == ["Ada"]

        bruno, late = [
            await Client(name, stored["tokens"][name]).connect(site, stored["code"])
            for name in ("Bruno", "Late")
        ]
        assert earners(late.table) == stored["earned"]
        assert late.game["points"][late.you["player"]] == points["Late"]
        await late.do("join", name="Later")
        await bruno.do("end")
        renamed = [[name.replace("Late", "Later") for name in names] for names in stored["earned"]]
        assert earners(site.call(path)) == earners(bruno.table) == renamed


async def test_history_leads_back_to_a_lobby_until_its_match_does(site):
    host, guest = await open_table(site, 2, start=False, bots=["casual"])
    history = site.call("api/history", token=guest.token)
    (way,) = history["tables"]
    assert (history["name"], way["code"], way["stage"], way["host"]) == (
        "Bruno",
        host.code,
        "lobby",
        "Ada",
    )
    await guest.do("leave")
    assert site.call("api/history", token=guest.token)["tables"] == []
    await host.do("add_bot", bot="casual")
    await host.do("start")
    history = site.call("api/history", token=host.token)
    assert (history["tables"], history["matches"][0]["is_seated"]) == ([], True)
