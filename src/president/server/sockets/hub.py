"""All the open sockets: who is let in, and the flushing and checking that they share."""

import asyncio
import re
from itertools import cycle
from time import monotonic
from urllib.parse import unquote

from websockets.frames import CloseCode
from websockets.http11 import Request

from president.server import access
from president.server.refusals import Refused
from president.server.runtime.registry import Registry
from president.server.sockets.connection import Connection
from president.server.sockets.session import Session

_PATH = re.compile(r"/api/tables/([^/]+)/socket")
_GROUPS = 10
"""Sockets are checked a group at a time, so that no check holds the tables up."""


class Hub:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._services = registry, registry.services
        self._groups: list[set[Session]] = [set() for _ in range(_GROUPS)]
        self._unflushed: list[Connection] = []
        self._services.metrics.sockets.set_function(self.count)

    def count(self) -> int:
        return sum(map(len, self._groups))

    def new_connection(self, **_: object) -> Connection:
        """uvicorn's `ws` setting: the protocol that takes over a request to upgrade."""
        return Connection(self._admit, self._flush_soon)

    def _admit(self, connection: Connection, request: Request) -> Session | None:
        config, headers = self._services.config, request.headers
        path = access.without_base(config, unquote(request.path.partition("?")[0]))
        if self._services.is_stopping or not (found := _PATH.fullmatch(path)):
            return None
        try:
            host = ",".join(headers.get_all("host"))
            access.check_host(config, host)
            for origin in headers.get_all("origin"):
                access.check_origin(config, host, origin)
        except Refused as refusal:
            self._services.metrics.refusals.labels(refusal.code).inc()
            return None
        client = access.client_of(config, connection.peer, headers.get_all("x-forwarded-for"))
        group = min(self._groups, key=len)
        session = Session(self._registry, connection, client, found[1], group.discard)
        group.add(session)
        return session

    def _flush_soon(self, connection: Connection) -> None:
        if not self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unflushed.append(connection)

    def _flush(self) -> None:
        connections, self._unflushed = self._unflushed, []
        for connection in connections:
            connection.flush()

    async def check_for_ever(self) -> None:
        for group in cycle(self._groups):
            await asyncio.sleep(1 / _GROUPS)
            now = monotonic()
            for session in list(group):
                session.check(now)

    def close(self) -> None:
        for group in self._groups:
            for session in list(group):
                session.connection.abandon(CloseCode.SERVICE_RESTART)
