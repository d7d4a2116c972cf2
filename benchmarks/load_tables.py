"""The tables of `load.py`, and their players."""

import asyncio
import json
import secrets
import time
from random import Random

from server.client import choose, socket_url
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from president.server.identity import new_code, person_of
from president.server.storage.opening import locate, open_database
from president.server.storage.rows import encoded
from president.server.storage.writing import Writer
from president.table import machine, turns
from president.table.requests import Join, NewTable, Start
from president.table.state import House

MOVE_EVERY, PING_EVERY, TURN_SECONDS = 2, 5, 4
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
    """The codes and tokens of tables at every stage of a round, so that deals are in the load."""
    engine, rng = open_database(locate(database)), Random(1)
    writer, tables, writes = Writer(engine, 0), [], []
    for _ in range(count):
        tokens, now = [secrets.token_urlsafe(24) for _ in range(4)], time.time()
        host, *guests = map(person_of, tokens)
        wanted = NewTable("Player 0", rules={"rounds": 0})
        state, step = machine.open_table(new_code(), House(()), host, wanted, now)
        inputs = [machine.Request(g, Join(f"Player {n}"), 0) for n, g in enumerate(guests, 1)]
        inputs += [machine.Request(host, Start(), 0), machine.Presence(0, ())]
        steps = [step, *(machine.handle(state, each, now) for each in inputs)]
        match, before = state.hosted.match, state.mark()
        for _ in range(rng.randrange(80)):
            if sum(map(bool, match.view(None).counts)) > 2:
                turns.make(state, match.turn, match.view(match.turn).moves[0], now)
        steps.append(machine.step_since(state, before, None, now))
        writes += [writer.write(encoded(step)) for step in steps if step]
        tables.append((state.code, tokens))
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
