"""A long match with people coming and going: does a move, or a reconnect, come to cost more?

The last rounds of the long match are played in turn with the first rounds of a new table on the
same server, so that both meet the same machine.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from server.client import Client, open_table
from server.rig import Server, president

RULES = {"rounds": 0}
MEASURED_ROUNDS, NEWCOMER_EVERY = 10, 4


class Evening:
    def __init__(self, server, clients):
        self.server, self.clients = server, clients
        self.moves, self.reconnects = [], []

    async def round(self):
        host = self.clients[0]
        while host.stage == "playing":
            mover = next(c for c in self.clients if c.you["player"] == host.game["turn"])
            before, request = [c.mine["at"] for c in self.clients], mover.next_move()
            began = perf_counter()
            await mover.do("move", **request)
            for client, at in zip(self.clients, before, strict=True):
                await client.until(lambda client=client, at=at: client.mine["at"] != at)
            self.moves.append(perf_counter() - began)
        for client in self.clients[1:]:
            await client.disconnect()
            began = perf_counter()
            await client.connect(self.server, client.code)
            self.reconnects.append(perf_counter() - began)
        await self._deal(host.game["round"] + 1)

    async def _deal(self, round):
        if round % NEWCOMER_EVERY == 0:
            leaver = self.clients.pop(1)
            await leaver.do("leave")
            await leaver.disconnect()
            newcomer = await Client(f"Guest {round}").connect(self.server, leaver.code)
            await newcomer.do("join", name=newcomer.name)
            await newcomer.do("chat", text="Good evening!")
            self.clients.append(newcomer)
        await self.clients[0].do("start")
        for client in self.clients:
            await client.until(lambda client=client: client.game["round"] == round)
            client.heard.clear()


def milliseconds(seconds):
    return round(median(seconds) * 1000, 2)


async def run(rounds, folder):
    with Server(folder) as server:
        long = Evening(server, await open_table(server, 4, rules=RULES))
        for _ in range(rounds - MEASURED_ROUNDS):
            await long.round()
        long.moves, long.reconnects = [], []
        new = Evening(server, await open_table(server, 4, rules=RULES))
        for _ in range(MEASURED_ROUNDS):
            await long.round()
            await new.round()
        host, record = long.clients[0], folder / "evening.jsonl"
        record.write_bytes(server.fetch(f"api/matches/{host.table['match']}/record")[2])
    return {
        "rounds": rounds,
        "people": len(host.game["players"]),
        "move_ms": {"start": milliseconds(new.moves), "end": milliseconds(long.moves)},
        "reconnect_ms": {
            "start": milliseconds(new.reconnects),
            "end": milliseconds(long.reconnects),
        },
        "database_mb": round(Path(server.database).stat().st_size / 1e6, 1),
        "record_is_legal": president("check", record).returncode == 0,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(run(parser.parse_args().rounds, Path(folder)))))


if __name__ == "__main__":
    main()
