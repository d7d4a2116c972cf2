"""A socket to the server, which reads whole messages however they arrive."""

import socket
from collections.abc import Container

from president.errors import PresidentError, quoted
from president.uecda import grids
from president.uecda.grids import Garbled, Grid

JOIN_SECONDS = 30.0
"""How long a server may take to give us a number. After that it sets the pace, with no limit."""


class Connection:
    """Joins a server. `player` is the number that it gave us."""

    def __init__(self, host: str, port: int, name: str) -> None:
        try:
            self._socket = socket.create_connection((host, port), JOIN_SECONDS)
        except (OSError, UnicodeError) as error:
            message = (
                f"No server answers at {quoted(host)}, port {port} ({_cause(error)}).\n"
                "Start the server first, or give its address with --host and --port."
            )
            raise PresidentError("uecda-no-server", message) from None
        self._incoming = self._socket.makefile("rb", buffering=1 << 16)
        try:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            self.send(grids.greeting(name))
            self.player = self.number(range(grids.PLAYERS), "a player's number")
            self._socket.settimeout(None)
        except BaseException:
            self.close()
            raise

    def send(self, message: bytes) -> None:
        try:
            self._socket.sendall(message)
        except OSError as error:
            raise _lost(_cause(error)) from None

    def grid(self) -> Grid:
        return Grid(self._read(grids.LAYOUT.size))

    def number(self, allowed: Container[int], meaning: str) -> int:
        if (number := int.from_bytes(self._read(4), "big")) not in allowed:
            raise Garbled(f"{number} for {meaning}")
        return number

    def close(self) -> None:
        self._incoming.close()
        self._socket.close()

    def _read(self, size: int) -> bytes:
        try:
            message = self._incoming.read(size)
        except OSError as error:
            if isinstance(error, TimeoutError) and self._socket.gettimeout():
                text = f"The server gave us no seat within {JOIN_SECONDS:g} s. Is its table full?"
                raise PresidentError("uecda-no-seat", text) from None
            raise _lost(_cause(error)) from None
        if len(message) < size:
            raise _lost("closed by the server")
        return message


def _lost(cause: str) -> PresidentError:
    message = (
        f"The connection ended before the match did ({cause}).\n"
        "A match cannot be rejoined: start the server and its clients again."
    )
    return PresidentError("uecda-lost", message)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
