"""The bottom of a socket: sending without waiting, and cutting off who floods or never reads."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from president.server import limits


class Wire(WebSocketsSansIOProtocol):
    """The application finds it in its scope's state, as `wire`.

    ASGI's `send` waits for a slow reader, so it would take a queue and a task for each socket.
    Here the transport's buffer is that queue.
    """

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._allowance = limits.Bucket(limits.BYTES)
        self._cutoff: asyncio.TimerHandle | None = None
        self._is_flush_due = self._has_spoken = False
        self.transport.set_write_buffer_limits(0)

    async def run_asgi(self) -> None:
        self.scope["state"]["wire"] = self
        await super().run_asgi()

    def put(self, text: str) -> None:
        """What is put in one turn of the loop, such as an update and its ack, is one write."""
        if self.conn.state is State.OPEN:
            self.conn.send_text(text.encode())
            self._flush_soon()

    def hang_up(self) -> None:
        """Close once everything has been sent. The application then hears of a disconnection."""
        if self.conn.state is State.OPEN:
            self.conn.send_close(1000)
            self.close_sent = True
            self._flush()
            self.close_timer = self.loop.call_later(2, self.transport.abort)

    def _flush_soon(self) -> None:
        if not self._is_flush_due:
            self._is_flush_due = True
            self.loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._is_flush_due = False
        data = b"".join(self.conn.data_to_send())
        if data and not self.transport.is_closing():
            self.transport.write(data)
            if self.transport.get_write_buffer_size() > limits.MAX_UNSENT:
                self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._has_spoken = True
        if not self._allowance.take(len(data)):
            self.transport.abort()
        elif self.queue.empty() and not self.read_paused:
            # uvicorn stops reading after each message, at two system calls a time. That is
            # needed only once the application has fallen behind.
            self.read_paused = True
            super().data_received(data)
            self.read_paused = False
        else:
            super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last one needs no asking."""
        has_spoken, self._has_spoken = self._has_spoken, False
        if has_spoken and not self.transport.is_closing():
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cutoff = self.loop.call_later(limits.UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._cutoff:
            self._cutoff.cancel()
