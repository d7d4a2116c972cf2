"""One client's socket."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from time import monotonic

from president.cards import names
from president.errors import PresidentError
from president.match.moves import read_cards
from president.server import codec, limits
from president.server.identity import person_of
from president.server.refusals import Refused, error_json, words_for
from president.server.runtime.registry import Registry
from president.server.runtime.runner import Client, Runner
from president.server.sockets.connection import Connection
from president.table import machine, requests, selections
from president.table.messages import Ack, Closed, Problem, Refusal, ServerMessage
from president.table.state import TableState

_Answered = requests.Sync | requests.Judge | requests.Hint | requests.Command | requests.Unreadable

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
        self._viewer = Client(words_for(None), connection.send, self._close)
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
        data = codec.parse(text)
        token, hello = data.pop("token", None), codec.read(requests.Hello, data)
        self._choose_words(hello)
        self._viewer.is_screen = hello.screen
        self._services.limits.requests.spend(self._address)
        self._viewer.person = person = person_of(token)
        self._table = await self._registry.find(self._code, self._address, person)
        await self._table.attach(self._viewer)
        if not self._services.peers.runs(self._table.code):
            self._registry.wake()

    async def _answer(self, table: Runner, text: str) -> None:
        id = None
        try:
            data = codec.parse(text)
            id = codec.read_id(data)
            request = codec.read_request(data)
        except PresidentError as error:
            self._refuse(id, error)
            return
        if isinstance(request, requests.Ping):
            self.connection.send(_PONG)
        elif isinstance(request, requests.Hint):  # Moves and pings do not wait for the coach.
            self._services.spawn(self._reply(id, self._carry_out(table, request, id)))
        else:
            await self._reply(id, self._carry_out(table, request, id))

    async def _reply(self, id: str | None, answer: Awaitable[Ack]) -> None:
        try:
            self._send(await answer)
        except PresidentError as error:
            self._refuse(id, error)

    def _refuse(self, id: str | None, error: PresidentError) -> None:
        self._services.metrics.refusals.labels(error.code).inc()
        self._send(Refusal(type="refused", id=id, error=self._error(error)))

    async def _carry_out(self, table: Runner, request: _Answered, id: str | None) -> Ack:
        if isinstance(request, requests.Sync):
            self._choose_words(request)
            self._services.limits.requests.spend(self._address)
            await table.retell(self._viewer)
        elif self._viewer.is_screen:
            raise Refused("only-a-screen")
        elif isinstance(request, requests.Judge):
            return await self._judge(table, request, id)
        elif isinstance(request, requests.Hint):
            return await self._hint(table, id)
        else:
            await self._change(table, request, id)
        return Ack(type="ack", id=id)

    async def _change(
        self, table: Runner, command: requests.Command | requests.Unreadable, id: str | None
    ) -> None:
        person, services = self._viewer.person, self._services
        if command.type in ("chat", "react"):
            services.limits.chat.spend(person)
        elif command.type not in ("move", "ready"):
            services.limits.requests.spend(self._address)
        key = id and hashlib.blake2s(f"{person}{id}".encode(), digest_size=8).hexdigest()

        def request(state: TableState) -> machine.Request:
            self._note_wording(state)
            return machine.Request(person, command, services.peers.me, key or None)

        await table.change(request)

    async def _judge(self, table: Runner, request: requests.Judge, id: str | None) -> Ack:
        cards = read_cards(request.cards, "cards")
        async with table.reading() as state:
            view = machine.view_of(state, self._viewer.person)
            self._note_wording(state)
        moves, objection, grown = selections.judge(view, cards)
        refusal = self._error(objection) if objection else None
        return Ack(type="ack", id=id, moves=moves, refusal=refusal, grows_into=names(grown))

    async def _hint(self, table: Runner, id: str | None) -> Ack:
        async with table.reading() as state:
            at, view = machine.to_hint(state, self._viewer.person)
        self._services.limits.hints.spend(self._viewer.person)
        self._services.limits.address_hints.spend(self._address)
        return Ack(type="ack", id=id, at=at, hint=await self._services.workers.hint(view))

    def _choose_words(self, asked: requests.Hello | requests.Sync) -> None:
        words = self._viewer.words
        lang = words.lang if asked.lang is None else asked.lang
        polite = words.polite if asked.polite is None else asked.polite
        self._viewer.words = words_for(lang, polite=polite)

    def _note_wording(self, state: TableState) -> None:
        """Keep what a refusal's words need: the players' names, and whether to say *vous*."""
        if state.hosted:
            match = state.hosted.match
            self._names, self._is_formal = match.players, match.is_formal(self._viewer.player)

    def _error(self, error: PresidentError) -> Problem:
        return error_json(error, self._viewer.words, self._names, formal=self._is_formal)

    def _close(self, reason: str) -> None:
        self._say_goodbye(Refused(reason))

    def _say_goodbye(self, error: PresidentError) -> None:
        self._is_closed = True
        self._send(Closed(type="closed", error=self._error(error)))
        self.connection.close()

    def _send(self, message: ServerMessage) -> None:
        self.connection.send(codec.encode(message))
