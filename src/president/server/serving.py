"""Starts the server, and stops it cleanly."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

import uvicorn

from president.server import limits
from president.server.app import make_app
from president.server.config import Config
from president.server.network import listen
from president.server.services import Services
from president.server.sockets.connection import Wire
from president.server.storage.opening import locate, open_database, sole_use
from president.server.tuning import allow_many_sockets, collect_garbage

log = logging.getLogger("president.server")


class _Server(uvicorn.Server):
    def __init__(self, services: Services, on_ready: Callable[[], None]) -> None:
        proxies = list(services.config.trusted_proxies)
        settings = uvicorn.Config(
            make_app(services),
            ws=Wire,
            ws_max_size=limits.MAX_MESSAGE,
            ws_per_message_deflate=False,  # It has broken on iOS.
            ws_ping_interval=7,
            ws_ping_timeout=10,
            timeout_keep_alive=limits.KEEP_ALIVE_SECONDS,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            timeout_graceful_shutdown=3,
        )
        super().__init__(settings)
        self._services, self._on_ready = services, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._services.spawn(collect_garbage())
        log.info("started", extra={"server": self._services.peers.me})
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.is_stopping = True
        await super().shutdown(sockets)
        log.info("stopped")


def serve(config: Config, on_ready: Callable[[Config], None]) -> None:
    """Run until told to stop. `on_ready` gets the settings with the port that was bound."""
    url = locate(config.database)
    with closing(listen(config.host, config.port)) as listener, sole_use(url):
        bound = replace(config, port=listener.getsockname()[1])
        engine = open_database(url)
        server = _Server(Services(bound, engine), lambda: on_ready(bound))
        allow_many_sockets()
        # Once it has shut down, uvicorn raises the signal again, which is then no failure.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        # The usual event loop of Windows stops listening after one failed accept, and psycopg
        # cannot work with it.
        loop = asyncio.SelectorEventLoop
        try:
            with asyncio.Runner(loop_factory=loop) as runner:
                runner.run(server.serve([listener]))
        finally:
            engine.dispose()
