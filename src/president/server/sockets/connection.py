"""One WebSocket, from its handshake to its close. `websockets` reads and writes the frames.

Under ASGI each socket would cost a task, a queue and two timers, and sending would wait for a slow
reader. Here the transport's buffer is the queue, and whoever floods or never reads is cut off.
"""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from time import monotonic
from typing import Protocol, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import Protocol as Frames
from websockets.protocol import Side, State
from websockets.server import ServerProtocol

from president.server import limits

_QUIET_SECONDS, _DEAD_SECONDS = 7, 17
"""The silence after which a client is pinged, and given up."""
_CLOSING_SECONDS = 2
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class Listener(Protocol):
    def hear(self, text: str) -> None: ...

    def hear_close(self) -> None: ...


Admit = Callable[["Connection", Request], Listener | None]


class Connection(asyncio.Protocol):
    """`admit` gives the listener for a handshake, or `None` to refuse it."""

    def __init__(self, admit: Admit, unflushed: Callable[["Connection"], None]) -> None:
        self._admit, self._unflushed = admit, unflushed
        self._frames: Frames = ServerProtocol()
        self._listener: Listener | None = None
        self._allowance = limits.Bucket(limits.BYTES)
        self._fragments, self._is_text = b"", True
        self._is_flush_due = self._is_pinged = self._is_paused = False
        self._heard_at = self._read_at = monotonic()
        self._written = self._read = 0
        self._deadline: float | None = None

    @property
    def peer(self) -> str:
        return str((self._transport.get_extra_info("peername") or [""])[0])

    def send(self, text: bytes) -> None:
        """What is sent in one turn of the loop, such as an update and its ack, is one write."""
        if self._frames.state is State.OPEN:
            self._frames.send_text(text)
            if not self._is_flush_due:
                self._is_flush_due = True
                self._unflushed(self)

    def flush(self) -> None:
        self._is_flush_due = False
        writes, transport = self._frames.data_to_send(), self._transport
        if not writes or transport.is_closing():
            return
        data = b"".join(writes)
        transport.write(data)
        self._written += len(data)
        if transport.get_write_buffer_size() > limits.MAX_UNSENT:
            transport.abort()
        elif not writes[-1]:  # The end of the stream.
            transport.close()

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        """Close once everything has been sent."""
        if self._frames.state is State.OPEN:
            self._frames.send_close(code)
            self.flush()
            self.set_paused(False)
            self._deadline = monotonic() + _CLOSING_SECONDS

    def abandon(self, code: int) -> None:
        """Close without waiting for the client to agree."""
        self._frames.fail(code)
        self.flush()

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused and not self._transport.is_closing():
            self._is_paused = is_paused
            (self._transport.pause_reading if is_paused else self._transport.resume_reading)()

    def check(self, now: float) -> None:
        """Look, about once a second, whether the client is still there and still reading."""
        unread = self._transport.get_write_buffer_size()
        if not unread or self._written - unread > self._read:
            self._read, self._read_at = self._written - unread, now
        if self._is_paused:
            self._heard_at = now
        silence = now - self._heard_at
        is_overdue = self._deadline is not None and now > self._deadline
        if is_overdue or silence > _DEAD_SECONDS or now - self._read_at > limits.UNREAD_SECONDS:
            self._transport.abort()
        elif silence > _QUIET_SECONDS and not self._is_pinged and self._frames.state is State.OPEN:
            self._is_pinged = True
            self._frames.send_ping(b"")
            self.flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.hear_close()

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._is_pinged = monotonic(), False
        frames = self._frames
        if isinstance(frames, ServerProtocol):
            self._shake_hands(frames, data)
            return
        if not self._allowance.take(len(data)):
            self._transport.abort()
            return
        self._is_flush_due = True
        frames.receive_data(data)
        for frame in frames.events_received():
            if isinstance(frame, Frame) and frame.opcode in _DATA and self._deadline is None:
                self._take(frame)
        self.flush()

    def _take(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._fragments += frame.data
        if not frame.fin or self._listener is None or self._transport.is_closing():
            return
        data, self._fragments = self._fragments, b""
        try:
            text = data.decode() if self._is_text else ""
        except UnicodeDecodeError:
            self.abandon(CloseCode.INVALID_DATA)
        else:
            self._listener.hear(text)

    def _shake_hands(self, handshake: ServerProtocol, data: bytes) -> None:
        """The HTTP server hands the connection over with the whole request."""
        handshake.receive_data(data)
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request):
            response = handshake.reject(HTTPStatus.BAD_REQUEST, "")
        else:
            response = handshake.accept(request)  # With no compression: it has broken on iOS.
            if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
                self._listener = self._admit(self, request)
                if self._listener is None:
                    response = handshake.reject(HTTPStatus.FORBIDDEN, "")
        self._transport.write(response.serialize())
        if self._listener is None:
            self._transport.close()
        else:
            self._frames = Frames(Side.SERVER, max_size=limits.MAX_MESSAGE)
