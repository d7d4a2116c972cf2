"""One client's socket."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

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
from president.server.sockets.connection import Connection
from president.server.tables import requests, selections, showing, turns
from president.server.tables.audience import Viewer
from president.server.tables.state import TableState

_MAX_ID = 40
_PING, _PONG = '{"type":"ping"}', b'{"type":"pong"}'


class Session:
    """It has a task only while there are messages to work through."""

    def __init__(
        self,
        registry: Registry,
        connection: Connection,
        client: str,
        code: str,
        on_close: Callable[["Session"], None],
    ) -> None:
        self.connection = connection
        self._registry, self._services = registry, registry.services
        self._address, self._code, self._on_close = limits.household(client), code, on_close
        self._allowance = limits.Bucket(limits.MESSAGES)
        self._viewer = Viewer(
            "", words_for(None), lambda text: connection.send(text.encode()), self._close
        )
        self._table: Runner | None = None
        self._inbox: list[str] = []
        self._hello_due: float | None = monotonic() + limits.HELLO_SECONDS
        self._names: tuple[str, ...] = ()
        self._is_formal = self._is_closed = self._is_gone = self._is_working = False
        if not self._services.limits.open_socket(self._address):
            asyncio.get_running_loop().call_soon(self._close, "too-many-sockets")

    def check(self, now: float) -> None:
        if self._hello_due is not None and now > self._hello_due:
            self.connection.close()
        self.connection.check(now)

    def hear(self, text: str) -> None:
        if self._is_working:
            self.connection.set_paused(True)  # A client that floods is only made to wait.
            self._inbox.append(text)
        elif text == _PING and self._table and self._allowance.take():
            self.connection.send(_PONG)
        else:
            self._inbox.append(text)
            self._is_working = True
            self._services.spawn(self._work())

    def hear_close(self) -> None:
        self._is_gone = True
        self._services.limits.close_socket(self._address)
        self._on_close(self)
        if not self._is_working:
            self._leave()

    def _leave(self) -> None:
        table, self._table = self._table, None
        if table:
            table.detach(self._viewer)

    async def _work(self) -> None:
        try:
            while self._inbox and not self._is_closed:
                while not self._allowance.take():
                    await asyncio.sleep(self._allowance.wait_for())
                text = self._inbox.pop(0)
                await (self._answer(self._table, text) if self._table else self._greet(text))
                if self._inbox:
                    await asyncio.sleep(0)  # Everyone else gets a turn within a burst.
        except PresidentError as error:
            self._say_goodbye(error)
        except Exception as error:
            self._services.report(error)
            self._close("unavailable")
        self._is_working = False
        self.connection.set_paused(False)
        if self._is_gone:
            self._leave()

    async def _greet(self, text: str) -> None:
        self._hello_due = None
        hello = Fields.parse(text)
        self._choose_words(hello)
        self._services.limits.requests.spend(self._address)
        self._viewer.person = person = person_of(hello.data.get("token"))
        self._table = await self._registry.find(self._code, self._address, person)
        await self._table.attach(self._viewer)
        if not self._services.peers.runs(self._table.code):
            self._registry.wake()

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
            self.connection.send(_PONG)
        elif kind == "hint":  # Moves and pings do not wait for the coach.
            self._services.spawn(self._reply(id, self._hint(table)))
        else:
            await self._reply(id, self._carry_out(table, kind, fields, id))

    async def _reply(self, id: str | None, answer: Awaitable[dict[str, Any]]) -> None:
        try:
            self._send({"type": "ack", "id": id, **await answer})
        except PresidentError as error:
            self._refuse(id, error)

    def _refuse(self, id: str | None, error: PresidentError) -> None:
        self._services.metrics.refusals.labels(error.code).inc()
        self._send({"type": "refused", "id": id, "error": self._error(error)})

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
        self._send({"type": "closed", "error": self._error(error)})
        self.connection.close()

    def _send(self, message: object) -> None:
        self.connection.send(encode(message).encode())
