"""Play that goes on while servers are killed, and the audit of what was stored meanwhile."""

import asyncio
import json
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

from server.client import QUICK, Client
from server.rig import PATIENCE, president
from websockets.exceptions import WebSocketException

from president.match.events import Gave
from president.records import parse_record, to_line

RULES = (
    {"base": "president", "rounds": 0},
    {"base": "daifugo", "rounds": 0, "seven_pass": True, "ten_discard": True, "queen_bomber": True},
    {"base": "trou-du-cul", "exchange_take": "ask", "exchange_return": "choice"},
)
_LOST = (OSError, EOFError, WebSocketException)


class Stubborn(Client):
    """Reconnects to any server, and sends a request again until it is answered."""

    def __init__(self, name, servers, leisure):
        super().__init__(name)
        self.leisure = leisure
        self.servers, self.acknowledged, self.resent = servers, [], 0

    async def recover(self):
        async with asyncio.timeout(PATIENCE):
            while not self.is_open or self.closed:
                with suppress(*_LOST):
                    await self.connect(self.rng.choice(self.servers), self.code)
                assert self.closed in (None, "unavailable"), self.closed
                if not self.is_open or self.closed:
                    await asyncio.sleep(0.05)

    async def insist(self, type, **fields):
        id = self.new_id()
        while True:
            await self.recover()
            with suppress(*_LOST):
                answer = await self.ask(type, id, **fields)
                if answer["type"] == "ack" or answer["error"]["code"] != "unavailable":
                    return answer
            self.resent += 1
            await asyncio.sleep(0.05)

    def _is_awaited(self):
        return self.has_move or (self.stage == "between" and not self.is_ready)

    async def await_turn(self):
        while True:
            await self.recover()
            with suppress(ConnectionError):
                await self.until(self._is_awaited)
                return

    async def play_on(self):
        while True:
            await self.await_turn()
            self.heard.clear()
            await asyncio.sleep(self.rng.uniform(0, self.leisure))
            if self.stage == "between":
                await self.insist("ready")
                continue
            round, request = self.game["round"], self.next_move()
            answer = await self.insist("move", **request)
            # Nobody else can move in this player's turn, so a refusal would be the server's fault.
            assert answer["type"] == "ack", answer
            self.acknowledged.append((round, request["move"]))


class Crowd:
    """Tables of two people and two bots, who take up to `leisure` seconds over a move."""

    def __init__(self, servers, tables, leisure=0):
        self.servers = servers
        self.tables = [
            [Stubborn(f"{name} {number}", servers, leisure) for name in ("Ada", "Bruno")]
            for number in range(tables)
        ]
        self.clients = [client for table in self.tables for client in table]

    async def __aenter__(self):
        for number, (host, guest) in enumerate(self.tables):
            body = {"name": host.name, "rules": RULES[number % len(RULES)], "settings": QUICK}
            body["bots"] = ["casual", "random"]
            code = self.servers[0].call("api/tables", body, token=host.token)["code"]
            await host.connect(self.servers[0], code)
            await guest.connect(self.servers[-1], code)
            await guest.do("join", name=guest.name)
            await host.do("start")
        self._tasks = [asyncio.create_task(client.play_on()) for client in self.clients]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.gather(*(client.disconnect() for client in self.clients))

    @property
    def moves(self):
        return sum(len(client.acknowledged) for client in self.clients)

    async def _every_table(self, measure):
        """Wait until `measure` has grown at every table, which shows that none is stuck."""
        before = [measure(table) for table in self.tables]
        async with asyncio.timeout(PATIENCE):
            while any(measure(t) <= was for t, was in zip(self.tables, before, strict=True)):
                for task in self._tasks:
                    if task.done():
                        task.result()
                await asyncio.sleep(0.01)

    async def moves_on(self):
        await self._every_table(lambda table: sum(len(client.acknowledged) for client in table))

    async def audit(self, folder):
        """Finish the rounds, then compare the records with what each client was promised."""
        await self._every_table(lambda table: min(client.game["round"] for client in table))
        paths = []
        for table in self.tables:
            last = min(client.game["round"] for client in table) - 1
            path = f"api/matches/{table[0].table['match']}/record"
            status, _, record = await asyncio.to_thread(self.servers[0].fetch, path)
            assert status == 200
            for client in table:
                promised = [(r, _essence(move)) for r, move in client.acknowledged if r <= last]
                _compare(promised, _moves_in(record, client.you["player"], last))
            paths.append(Path(folder) / f"{table[0].code}.jsonl")
            paths[-1].write_bytes(record)
        checked = await asyncio.to_thread(president, "check", *paths)
        assert checked.returncode == 0, checked.stdout + checked.stderr


def _essence(move):
    return move["type"], tuple(sorted(move.get("cards", ()))), move.get("rank")


def _moves_in(record, player, last):
    """A player's decisions in a record, with their rounds. A forced gift is nobody's decision."""
    round, moves = 0, []
    for fact in parse_record(record.decode()).match.facts:
        round += fact.type == "round"
        is_forced = isinstance(fact, Gave) and fact.forced
        if getattr(fact, "player", None) == player and round <= last and not is_forced:
            moves.append((round, _essence(json.loads(to_line(fact)))))
    return moves


def _compare(promised, stored):
    lost, extra = Counter(promised) - Counter(stored), Counter(stored) - Counter(promised)
    assert not lost, f"acknowledged but lost: {lost}"
    assert not extra, f"stored but never asked for, or stored twice: {extra}"
    assert promised == stored
    assert promised


async def kill_and_restart(server):
    server.kill()
    await asyncio.to_thread(server.start)


@contextmanager
def full_disk(server):
    """Forbid the server's process to write any file."""
    import resource

    pid = server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


async def fill_the_disk(server):
    """Until some commits have failed."""
    failures = "president_database_failures"
    before = await asyncio.to_thread(server.metric, failures)
    with full_disk(server):
        async with asyncio.timeout(PATIENCE):
            while await asyncio.to_thread(server.metric, failures) == before:
                await asyncio.sleep(0.02)
        await asyncio.sleep(0.3)
