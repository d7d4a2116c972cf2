"""One client's socket."""

import asyncio
import hashlib
from collections.abc import Awaitable
from typing import Any

from starlette.types import Receive, Scope, Send

from president.cards import names
from president.errors import PresidentError
from president.match import View
from president.match.moves import read_cards
from president.server import limits
from president.server.identity import person_of
from president.server.inputs import Fields, encode, words_for
from president.server.refusals import Refused, error_json
from president.server.runtime.registry import Registry
from president.server.runtime.runner import Runner
from president.server.sockets.connection import Wire
from president.server.tables import requests, selections, showing, turns
from president.server.tables.audience import Viewer
from president.server.tables.state import TableState

_MAX_ID = 40
_PING, _PONG = '{"type":"ping"}', '{"type":"pong"}'


class _Gone(Exception):
    """The client has disconnected."""


class Session:
    def __init__(self, registry: Registry, scope: Scope, receive: Receive, send: Send) -> None:
        self._registry, self._services = registry, registry.services
        self._address: str = scope["state"]["address"]
        self._code: str = scope["path_params"]["code"]
        self._receive, self._send = receive, send
        self._wire: Wire = scope["state"]["wire"]
        self._allowance = limits.Bucket(limits.MESSAGES)
        self._viewer = Viewer("", words_for(None), self._wire.put, self._close)
        self._names: tuple[str, ...] = ()
        self._is_formal = self._is_closed = False

    async def run(self) -> None:
        await self._receive()
        await self._send({"type": "websocket.accept"})
        self._services.metrics.sockets.inc()
        try:
            await self._converse()
        except PresidentError as error:
            self._say_goodbye(error)
        except (_Gone, TimeoutError):
            pass
        except Exception as error:
            self._services.report(error)
            self._close("unavailable")
        finally:
            self._services.metrics.sockets.dec()
            self._wire.hang_up()

    async def _converse(self) -> None:
        self._services.limits.open_socket(self._address)
        table = None
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = Fields.parse(await self._next())
            self._choose_words(hello)
            self._services.limits.requests.spend(self._address)
            self._viewer.person = person = person_of(hello.data.get("token"))
            table = await self._registry.find(self._code, self._address, person)
            await table.attach(self._viewer)
            if not self._services.peers.runs(table.code):
                self._registry.wake()
            while True:
                text = await self._next()
                if text == _PING:
                    self._wire.put(_PONG)
                else:
                    await self._answer(table, text)
        finally:
            self._services.limits.close_socket(self._address)
            if table:
                table.detach(self._viewer)

    async def _next(self) -> str:
        """A client that floods is only made to wait."""
        while not self._allowance.take():
            await asyncio.sleep(self._allowance.wait_for())
        if not self._wire.queue.empty():
            await asyncio.sleep(0)  # Everyone else gets a turn between two messages of a burst.
        message = await self._receive()
        if message["type"] != "websocket.receive" or self._is_closed:
            raise _Gone
        return message.get("text") or ""

    async def _answer(self, table: Runner, text: str) -> None:
        id = None
        try:
            fields = Fields.parse(text)
            if "id" in fields:
                if len(written := fields.take("id", str)) > _MAX_ID:
                    raise Refused("bad-field", field="id")
                id = written
            kind = fields.take("type", str)
        except PresidentError as error:
            self._refuse(id, error)
            return
        if kind == "ping":
            self._wire.put(_PONG)
        elif kind == "hint":  # Moves and pings do not wait for the coach.
            self._services.spawn(self._reply(id, self._hint(table)))
        else:
            await self._reply(id, self._carry_out(table, kind, fields, id))

    async def _reply(self, id: str | None, answer: Awaitable[dict[str, Any]]) -> None:
        try:
            self._wire.put(encode({"type": "ack", "id": id, **await answer}))
        except PresidentError as error:
            self._refuse(id, error)

    def _refuse(self, id: str | None, error: PresidentError) -> None:
        self._services.metrics.refusals.labels(error.code).inc()
        self._wire.put(encode({"type": "refused", "id": id, "error": self._error(error)}))

    async def _carry_out(
        self, table: Runner, kind: str, fields: Fields, id: str | None
    ) -> dict[str, Any]:
        if kind in requests.CHANGES:
            await self._change(table, kind, fields, id)
        elif kind == "judge":
            return await self._judge(table, fields)
        elif kind == "sync":
            self._choose_words(fields)
            self._services.limits.requests.spend(self._address)
            await table.retell(self._viewer)
        else:
            raise Refused("bad-field", field="type")
        return {}

    async def _change(self, table: Runner, kind: str, fields: Fields, id: str | None) -> None:
        person, services = self._viewer.person, self._services
        if kind in ("chat", "react"):
            services.limits.chat.spend(person)
        elif kind not in ("move", "ready"):
            services.limits.requests.spend(self._address)

        def change(state: TableState, now: float) -> None:
            self._note_wording(state)
            request = requests.Request(state, person, fields, services.workers.bots, now)
            requests.carry_out(kind, request)
            if kind in ("join", "take"):
                table.scheduler.note_presence(state, now)

        name = id and hashlib.blake2s(f"{person}{id}".encode(), digest_size=8).hexdigest()
        await table.change(change, name)

    async def _judge(self, table: Runner, fields: Fields) -> dict[str, Any]:
        cards = read_cards(fields.data.get("cards"), "cards")
        async with table.reading() as state:
            moves, refusal, grown = selections.judge(self._view(state), cards)
            self._note_wording(state)
        return {
            "moves": moves,
            "refusal": refusal and self._error(refusal),
            "grows_into": names(grown),
        }

    async def _hint(self, table: Runner) -> dict[str, Any]:
        async with table.reading() as state:
            view = self._view(state)
            if not showing.has_hints(state):
                raise Refused("no-hints")
            at = turns.position(state, view)
        if view.decision is None:
            raise Refused("not-now")
        self._services.limits.hints.spend(self._viewer.person)
        self._services.limits.address_hints.spend(self._address)
        return {"at": at, "hint": await self._services.workers.hint(view)}

    def _view(self, state: TableState) -> View:
        member = state.room.people.get(self._viewer.person)
        if member is None or member.player is None or state.game is None:
            raise Refused("no-hand")
        return state.game.match.view(member.player)

    def _choose_words(self, fields: Fields) -> None:
        words = self._viewer.words
        lang, polite = (
            fields.take("lang", str, words.lang),
            fields.take("polite", bool, words.polite),
        )
        self._viewer.words = words_for(lang, polite=polite)

    def _note_wording(self, state: TableState) -> None:
        """Keep what a refusal's words need: the players' names, and whether to say *vous*."""
        if state.game:
            match = state.game.match
            self._names, self._is_formal = match.players, match.is_formal(self._viewer.player)

    def _error(self, error: PresidentError) -> dict[str, Any]:
        return error_json(error, self._viewer.words, self._names, formal=self._is_formal)

    def _close(self, reason: str) -> None:
        self._say_goodbye(Refused(reason))

    def _say_goodbye(self, error: PresidentError) -> None:
        self._is_closed = True
        self._wire.put(encode({"type": "closed", "error": self._error(error)}))
        self._wire.hang_up()


class Sockets:
    """The ASGI application of `api/tables/CODE/socket`."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await Session(self._registry, scope, receive, send).run()
