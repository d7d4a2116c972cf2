"""A client as `docs/protocol.md` describes one. It knows no rule of the game."""

import asyncio
import json
import secrets
from contextlib import suppress
from itertools import count
from random import Random

from server.rig import PATIENCE
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

QUICK = {"pace": "instant", "claim_seconds": 0}


def socket_url(site, code):
    return f"ws{site.url.removeprefix('http')}api/tables/{code}/socket"


def choose(mine, game, rng):
    """Some legal move, from what the server sent alone."""
    if mine["decision"] in ("give", "discard"):
        return {"type": mine["decision"], "cards": rng.sample(mine["hand"], game["owed"])}
    if mine["can_pass"] and (not mine["moves"] or rng.random() < 0.1):
        return {"type": "pass"}
    return rng.choice(mine["moves"][:3])


class Client:
    def __init__(self, name="Ada", token=None):
        self.name, self.token = name, token or secrets.token_urlsafe(24)
        self.rng = Random(name)
        self.heard = []
        """Every message, as it came."""
        self.table = self.rules = self.you = self.game = self.mine = self.closed = None
        self.events, self.chat, self.reactions = [], [], []
        self.is_open = False
        self._answers, self._ids, self._tab = {}, count(), secrets.token_hex(4)
        self._news = asyncio.Event()

    async def connect(self, site, code, lang="en", screen=False, **options):
        self.code, self.closed, self._has_state = code, None, False
        url = socket_url(site, code)
        self.socket = await connect(url, proxy=None, ping_interval=None, close_timeout=1, **options)
        self.is_open = True
        self._reader = asyncio.create_task(self._read())
        hello = {"type": "hello", "token": self.token, "lang": lang}
        await self.socket.send(json.dumps(hello | ({"screen": True} if screen else {})))
        await self.until(lambda: self._has_state or self.closed)
        return self

    async def disconnect(self):
        await self.socket.close()
        await self._reader

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.socket:
                    self.heard.append(text)
                    self.take(json.loads(text))
                    self._news.set()
        finally:
            self.is_open = False
            self._news.set()

    def take(self, message):
        kind = message["type"]
        if kind in ("ack", "refused"):
            self._answers[message["id"]] = message
        elif kind == "closed":
            self.closed = message["error"]["code"]
        elif kind == "reaction":
            self.reactions.append(message["reaction"])
        elif kind == "state":
            self.game, self.events, self.chat, self._has_state = None, [], [], True
        if kind in ("state", "update"):
            for part in message.keys() & ("table", "rules", "you", "mine"):
                setattr(self, part, message[part])
            if "game" in message:
                self.game = message["game"] and {**(self.game or {}), **message["game"]}
            for event in message.get("events", ()):
                if event["type"] == "round":
                    self.events = []
                self.events.append(event)
            self.chat += message.get("chat", ())

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                if not self.is_open:
                    raise ConnectionError(f"{self.name}'s socket closed ({self.closed})")
                self._news.clear()
                await self._news.wait()
        return found

    def new_id(self):
        return f"{self._tab}-{next(self._ids)}"

    async def ask(self, type, id=None, **fields):
        """The `ack` or the `refused`."""
        id = id or self.new_id()
        await self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        await self.until(lambda: id in self._answers)
        return self._answers.pop(id)

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "ack", answer
        return answer

    async def refusal(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "refused", answer
        return answer["error"]["code"]

    @property
    def stage(self):
        return self.table["stage"]

    @property
    def has_move(self):
        return bool(self.mine and self.mine["decision"] and not self.mine["held"])

    @property
    def is_ready(self):
        return self.member(self.you["member"])["is_ready"]

    def member(self, id):
        return next(member for member in self.table["members"] if member["id"] == id)

    def next_move(self):
        return {"at": self.mine["at"], "move": choose(self.mine, self.game, self.rng)}

    async def play_round(self):
        while True:
            await self.until(lambda: self.has_move or self.stage != "playing")
            if self.stage != "playing":
                return
            answer = await self.ask("move", **self.next_move())
            assert answer["type"] == "ack" or answer["error"]["code"] == "stale", answer

    async def play_rounds(self, last):
        """Until round `last` is finished, or the match is."""
        while True:
            await self.play_round()
            if self.stage == "over" or self.game["round"] >= last:
                return
            round = self.game["round"]
            await self.ask("ready")
            await self.until(lambda round=round: self.game["round"] > round)


async def open_table(site, people=1, *, sites=(), start=True, settings=None, **fields):
    """Clients at a new table, the host first. Guests take turns at the `sites`."""
    names = ["Ada", "Bruno", "Chloé", "Dario", *(f"Guest {n}" for n in range(8))]
    host, *guests = clients = [Client(name) for name in names[:people]]
    body = {"name": host.name, "settings": QUICK | (settings or {}), **fields}
    code = (await asyncio.to_thread(site.call, "api/tables", body, token=host.token))["code"]
    await host.connect(site, code)
    for number, guest in enumerate(guests):
        await guest.connect(sites[number % len(sites)] if sites else site, code)
        await guest.do("join", name=guest.name)
    if start:
        await host.do("start")
        for client in clients:
            await client.until(lambda client=client: client.game)
    return clients


async def play(clients, rounds=1):
    await asyncio.gather(*(client.play_rounds(rounds) for client in clients))


async def in_turn(clients):
    """Whoever the table waits for, once everyone has heard the same."""
    await clients[0].until(lambda: clients[0].game["turn"] in [c.you["player"] for c in clients])
    for client in clients:
        await client.do("sync")
    return next(client for client in clients if client.you["player"] == client.game["turn"])
