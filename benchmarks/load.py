"""Many tables of four connected players on one server, beside a bare relay, on loopback.

Each table moves every two seconds and each client pings every five. The time is from a move being
sent to the last of the four being told. Server and relay take turns of a few seconds, so that
both meet the same machine. Both sides run on one core and the clients on another, so it needs two
idle ones. `share_without_a_core` is the time that a side's event loop waited for its core, behind
its own threads or other work. Linux only, as it reads /proc.
"""

import argparse
import asyncio
import gc
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import quantiles

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from server.client import choose, socket_url
from server.rig import Server, Site

from president.rules import load_rules
from president.server.identity import new_code, person_of
from president.server.runtime.runner import step_of
from president.server.storage.opening import locate, open_database
from president.server.storage.writing import Writer
from president.server.tables import seating, turns
from president.server.tables.state import TableState
from president.server.tuning import allow_many_sockets

MOVE_EVERY, PING_EVERY, TURN_SECONDS = 2, 5, 4
CORES = sorted(os.sched_getaffinity(0))
RELAYED = {"type": "move", "id": "1", "at": "1.10", "move": {"type": "play", "cards": ["7D"]}}


class Player(asyncio.Protocol):
    """A lean client, since 8,000 of them share the machine with what they measure."""

    def __init__(self, table, url, token):
        self.table, self.token = table, token
        self.wire = ClientProtocol(parse_uri(url))
        self.unread, self.game, self.mine = [], {}, None
        self.is_seated = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport
        self.wire.send_request(self.wire.connect())
        self._flush()

    def send(self, message):
        self.wire.send_text(json.dumps(message, separators=(",", ":")).encode())
        self._flush()

    def _flush(self):
        if data := b"".join(self.wire.data_to_send()):
            self.transport.write(data)

    def data_received(self, data):
        self.wire.receive_data(data)
        for event in self.wire.events_received():
            if not isinstance(event, Frame):
                self.send({"type": "hello", "token": self.token})
            elif event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
        self._flush()

    def _hear(self, text):
        if text.startswith((b'{"type":"pong"', b'{"type":"ack"')):
            return
        if text.startswith((b'{"type":"refused"', b'{"type":"closed"')):
            self.table.troubles.append(text)
        self.unread.append(text)
        if self.is_seated.done():
            self.table.told(self)
        else:
            self.is_seated.set_result(None)

    def catch_up(self):
        for message in map(json.loads, self.unread):
            self.game |= message.get("game") or {}
            self.mine = message.get("mine", self.mine)
        self.unread.clear()


class Table:
    def __init__(self, code, tokens, *, is_relayed):
        self.code, self.tokens, self.is_relayed = code, tokens, is_relayed
        self.players, self.untold, self.delays, self.troubles = [], set(), [], []
        self.rng = Random(code)

    async def connect(self, site):
        loop, url = asyncio.get_running_loop(), socket_url(site, self.code)
        for token in self.tokens:
            player = Player(self, url, token)
            await loop.create_connection(lambda p=player: p, "127.0.0.1", parse_uri(url).port)
            await player.is_seated
            self.players.append(player)

    def move(self):
        if self.untold:
            self.troubles.append("the last move was still untold")
            return
        mover, message = self._next()
        self.untold, self.sent = set(self.players), time.perf_counter()
        mover.send({**message, "id": secrets.token_hex(6)})

    def _next(self):
        for player in self.players:
            player.catch_up()
        if self.is_relayed:
            return self.rng.choice(self.players), RELAYED
        for player in self.players:
            if player.mine["decision"]:
                move = choose(player.mine, player.game, self.rng)
                return player, {"type": "move", "at": player.mine["at"], "move": move}
        return self.players[0], {"type": "start"}

    def told(self, player):
        if player in self.untold:
            self.untold.remove(player)
            if not self.untold:
                self.delays.append(time.perf_counter() - self.sent)


async def stock(database, count):
    """Tables at every stage of a round, so that deals and results are part of the load."""
    engine, rng, rules = open_database(locate(database)), Random(1), load_rules(rounds=0)
    writer, tables, writes = Writer(engine, 0), [], []
    for _ in range(count):
        state, now = TableState(new_code(), rules), time.time()
        before, tokens = state.mark(), [secrets.token_urlsafe(24) for _ in range(4)]
        for number, token in enumerate(tokens):
            seating.join(state, person_of(token), f"Player {number}", watch=False)
        seating.begin_match(state, now)
        match = state.game.match
        for _ in range(rng.randrange(80)):
            if sum(map(bool, match.view(None).counts)) > 2:
                turns.make(state, match.turn, match.view(match.turn).moves[0], now)
        writes.append(writer.write(step_of(state, before, None, now)))
        tables.append(Table(state.code, tokens, is_relayed=False))
    assert all(await asyncio.gather(*writes))
    writer.close()
    engine.dispose()
    return tables


async def take_turn(tables, rng):
    loop = asyncio.get_running_loop()
    for table in tables:
        phase = rng.uniform(0, MOVE_EVERY)
        for at in range(0, TURN_SECONDS, MOVE_EVERY):
            loop.call_later(0.1 + phase + at, table.move)
        for player in table.players:
            if (at := rng.uniform(0, PING_EVERY)) < TURN_SECONDS:
                loop.call_later(0.1 + at, player.send, {"type": "ping"})
    await asyncio.sleep(TURN_SECONDS + 0.3)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def seconds_without_a_core(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


async def measure(count, turns_each, folder):
    server = Server(folder / "server")
    ours = await stock(server.database, count)
    theirs = [Table(table.code, table.tokens, is_relayed=True) for table in ours]
    script = Path(__file__).with_name("load_relay.py")
    command = [sys.executable, script, folder / "relay.sqlite"]
    # Left alone, Linux puts two processes that wake each other on one core.
    os.sched_setaffinity(0, CORES[-1:])
    with server, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        os.sched_setaffinity(0, CORES[:1])
        try:
            sides = {
                "server": (server, server.process.pid, ours),
                "relay": (Site(relay.stdout.readline().strip()), relay.pid, theirs),
            }
            for site, _, tables in sides.values():
                for start in range(0, count, 20):
                    await asyncio.gather(*(t.connect(site) for t in tables[start : start + 20]))
            return await compare(sides, turns_each)
        finally:
            relay.kill()


async def compare(sides, turns_each):
    rng, cpu, starved = Random(2), dict.fromkeys(sides, 0.0), dict.fromkeys(sides, 0.0)
    for _, _, tables in [*sides.values()] * 2:  # Turns to warm up, which are not counted.
        await take_turn(tables, rng)
        for table in tables:
            table.delays.clear()
    for _ in range(turns_each):
        for name, (_, pid, tables) in sides.items():
            used, waited = cpu_seconds(pid), seconds_without_a_core(pid)
            await take_turn(tables, rng)
            cpu[name] += cpu_seconds(pid) - used
            starved[name] += seconds_without_a_core(pid) - waited
    report = {}
    for name, (_, pid, tables) in sides.items():
        delays = [delay * 1000 for table in tables for delay in table.delays]
        cuts = quantiles(delays, n=100)
        report[name] = {
            "moves": len(delays),
            "troubles": sum(len(table.troubles) + bool(table.untold) for table in tables),
            "p50_ms": round(cuts[49], 2),
            "p99_ms": round(cuts[98], 2),
            "cpu_ms_a_move": round(cpu[name] * 1000 / len(delays), 2),
            "share_without_a_core": round(starved[name] / turns_each / TURN_SECONDS, 2),
            "peak_mb": round(peak_megabytes(pid)),
        }
        for table in tables:
            for player in table.players:
                player.transport.abort()
    report["p99_ratio"] = round(report["server"]["p99_ms"] / report["relay"]["p99_ms"], 2)
    return report


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=int, default=32, help="of load on each side")
    args = parser.parse_args()
    allow_many_sockets()
    gc.disable()
    is_met = True
    for count in args.tables:
        with tempfile.TemporaryDirectory() as folder:
            report = asyncio.run(measure(count, args.seconds // TURN_SECONDS, Path(folder)))
        print(json.dumps({"tables": count, **report}), flush=True)
        ours = report["server"]
        is_met &= report["p99_ratio"] <= 3 and ours["peak_mb"] < 1024 and not ours["troubles"]
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
