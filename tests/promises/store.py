"""Stores what this build promises, once it is released: `python -m promises.store COMMIT`.

Run it from `tests`. The folder that it writes is never changed afterwards.
"""

import asyncio
import io
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from promises import commands, python_names, visits
from promises.comparing import fields
from promises.stored_files import record_contents, rules_contents
from server.client import Client, open_table, play
from server.rig import ForkedServer

from president import Match, load_rules, make_bot, play_round, write_record
from president.rules import rule_sets, variants

BY_HAND = {
    "windows.toml": '\ufeffbase = "Buco"\r\n\r\nname = "Dalla nonna"\r\nrounds = 3\r\n'.encode(),
    "powershell.toml": 'base = "trou-du-cul"\r\nname = "Chez Mémé"\r\n'.encode("utf-16"),
}


def store_rules_and_records(folder):
    (folder / "rules").mkdir()
    (folder / "records").mkdir()
    for name, content in BY_HAND.items():
        (folder / "rules" / name).write_bytes(content)
    named = {name: load_rules(name) for name in rule_sets()}
    named |= {name: load_rules(each.base, variants=[name]) for name, each in variants().items()}
    for name in (*rule_sets(), "party-daifugo", "ta-gueule"):
        (folder / "rules" / f"{name}.toml").write_text(named[name].to_toml(), encoding="utf-8")
        write_record(_match_with_changes(named[name]), folder / "records" / f"{name}.jsonl")
    return {name: rules.to_dict() for name, rules in named.items()}


def _match_with_changes(rules):
    """Two rounds with a seat changing hands between them, and the start of a third."""
    match = Match(rules, ["Ada", "Bruno", "Chloé", "Dario", "Elena"], seed=1)
    bots = [make_bot("casual", seed=seed) for seed in range(5)]
    play_round(match, bots)
    match.replace(1, "Farid")
    play_round(match, bots)
    match.deal()
    for _ in range(12):
        match.move(match.actor, bots[0].choose(match.view(match.actor)))
    return match


def store_terminal_game(folder):
    """Somebody who leads, passes twice and then closes the terminal."""
    typed = io.StringIO("4C\npass\npass\n")
    with patch.dict(os.environ, PRESIDENT_DATA=str(folder)), patch.object(sys, "stdin", typed):
        commands.printed("play", "--names", "Ada", "--seed", 3, "--pace", "instant")


async def _fill(site):
    """A finished match, one in mid-round with somebody waiting, and a lobby."""
    rules = {"base": "buco", "rounds": 2, "hand_size": 5}
    finished = await open_table(site, 2, bots=["casual"], rules=rules)
    await play(finished, 2)
    await finished[1].do("chat", text="Bien joué <b>Ada</b> 👑")

    rules = load_rules("daifugo", variants=["party-daifugo"], name="Friday").to_dict()
    playing = await open_table(site, 3, bots=["strong"], rules=rules)
    await play(playing, 1)
    await playing[0].do("start")
    late = await Client("Dario").connect(site, playing[0].code)
    await late.do("join", name=late.name)
    while not _waits_for_a_play(playing):
        for client in playing:
            await client.do("sync")
        mover = next((client for client in playing if client.has_move), None)
        if mover and not _waits_for_a_play(playing):
            await mover.ask("move", **mover.next_move())

    lobby = await open_table(site, 1, start=False, rules={"base": "trou-du-cul", "joker": "wild"})
    return {"finished": finished, "playing": [*playing, late], "lobby": lobby}


def _waits_for_a_play(clients):
    return any(
        client.mine["decision"] == "answer" and client.mine["moves"] and len(client.events) > 12
        for client in clients
    )


async def store_database(folder, scratch):
    keys = {"tokens": {}, "tables": {}}
    with ForkedServer(scratch, "--cover-seconds", 3600) as site:
        for name, clients in (await _fill(site)).items():
            people = [f"{client.name} ({name})" for client in clients]
            keys["tokens"] |= {who: each.token for who, each in zip(people, clients, strict=True)}
            host = clients[0]
            keys["tables"][name] = {
                "code": host.code,
                "match": host.table["match"],
                "people": people,
            }
    assert not Path(f"{site.database}-wal").exists()
    shutil.copyfile(site.database, folder / "tables.sqlite")
    return keys


async def _visit(folder, keys, visit):
    with TemporaryDirectory() as scratch, visits.server_on(folder, Path(scratch)) as site:
        return await visit(site, keys)


def _save(path, entries):
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in entries.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def store(folder):
    folder.mkdir()
    _save(folder / "rule-sets.json", store_rules_and_records(folder))
    store_terminal_game(folder / "terminal")
    with TemporaryDirectory() as scratch:
        commands.printed("train", scratch, "--steps", 1, "--seed", 1)
        shutil.copyfile(Path(scratch, "weights.bin"), folder / "weights.bin")
        keys = asyncio.run(store_database(folder, scratch))
    readers = {
        "rules/*": rules_contents,
        "records/*": record_contents,
        "terminal/*/*.jsonl": record_contents,
    }
    files = {
        path.relative_to(folder).as_posix(): read(path)
        for pattern, read in readers.items()
        for path in sorted(folder.glob(pattern))
    }
    _save(folder / "files.json", files)
    _save(folder / "keys.json", keys)
    _save(folder / "database.json", asyncio.run(_visit(folder, keys, visits.read_everything)))
    _save(
        folder / "protocol.json",
        asyncio.run(_visit(folder, keys, lambda *at: visits.Tour(*at).run())),
    )
    _save(
        folder / "python.json", {name: python_names.describe(name) for name in python_names.MODULES}
    )
    printed = {
        run: sorted(fields(commands.printed_json(run, folder))) for run in commands.JSON_RUNS
    }
    _save(folder / "commands.json", {"flags": commands.flags(), **printed})


if __name__ == "__main__":
    store(Path(__file__).with_name(sys.argv[1]))
