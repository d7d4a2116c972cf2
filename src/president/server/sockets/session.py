"""One socket's messages, taken one at a time and no faster than it is allowed."""

import asyncio
from collections.abc import Callable
from time import monotonic

from president.server import limits
from president.server.runtime.registry import Registry
from president.server.sockets.connection import Connection
from president.server.sockets.conversation import PONG, Conversation

_PING = '{"type":"ping"}'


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
        self._services, self._on_close = registry.services, on_close
        self._address = limits.household(client)
        self._conversation = Conversation(registry, connection, self._address, code)
        self._allowance = limits.Bucket(limits.MESSAGES)
        self._inbox: list[str] = []
        self._hello_due: float | None = monotonic() + limits.HELLO_SECONDS
        self._is_gone = self._is_working = False
        if not self._services.limits.open_socket(self._address):
            asyncio.get_running_loop().call_soon(self._conversation.close, "too-many-sockets")

    def check(self, now: float) -> None:
        if self._hello_due is not None and now > self._hello_due:
            self.connection.close()
        self.connection.check(now)

    def hear(self, text: str) -> None:
        if self._is_working:
            self.connection.set_paused(True)  # A client that floods is only made to wait.
            self._inbox.append(text)
        elif text == _PING and self._hello_due is None and self._allowance.take():
            self.connection.send(PONG)
        else:
            self._inbox.append(text)
            self._is_working, self._hello_due = True, None
            self._services.spawn(self._work())

    def hear_close(self) -> None:
        self._is_gone = True
        self._services.limits.close_socket(self._address)
        self._on_close(self)
        if not self._is_working:
            self._conversation.leave()

    async def _work(self) -> None:
        while self._inbox and not self._conversation.is_closed:
            while not self._allowance.take():
                await asyncio.sleep(self._allowance.wait_for())
            await self._conversation.hear(self._inbox.pop(0))
            if self._inbox:
                await asyncio.sleep(0)  # Everyone else gets a turn within a burst.
        self._is_working = False
        self.connection.set_paused(False)
        if self._is_gone:
            self._conversation.leave()
