"""Processes for whatever thinks. Compiled code holds the GIL, so a thread would not do."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from president.errors import PresidentError
from president.server.logs import set_up_logs
from president.server.refusals import Refused

T = TypeVar("T")

_SILENCE_SECONDS = 60

on_exit: list[Callable[[], None]] = []
"""In a worker: what to release when the server has gone."""


class Workers:
    """Up to `size` processes, started when first needed and replaced if they die."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size, self._niceness = size, niceness
        self.jobs = 0
        """How many are running or waiting."""
        self._threads = ThreadPoolExecutor(size, "worker")
        self._mine = threading.local()
        self._processes: set[BaseProcess] = set()

    async def run(
        self,
        job: Callable[..., T],
        *args: object,
        progress: Callable[[float], None] | None = None,
    ) -> T:
        """With `progress`, the job gets a `progress(done, total)` keyword of its own."""
        loop = asyncio.get_running_loop()
        report = progress and (lambda share: loop.call_soon_threadsafe(progress, share))
        self.jobs += 1
        try:
            result: T = await loop.run_in_executor(self._threads, self._ask, job, args, report)
        finally:
            self.jobs -= 1
        return result

    def _ask(
        self, job: object, args: tuple[object, ...], report: Callable[[float], object] | None
    ) -> Any:
        if not getattr(self._mine, "worker", None):
            self._mine.worker = self._start()
        process, pipe = self._mine.worker
        with suppress(EOFError, OSError):
            pipe.send((job, args, report is not None))
            while pipe.poll(_SILENCE_SECONDS):
                kind, value = pipe.recv()
                if kind == "result":
                    return value
                if kind == "error":
                    raise value
                if report:
                    report(value)
        self._mine.worker = None
        self._processes.discard(process)
        process.kill()
        process.join()
        raise Refused("busy")

    def _start(self) -> tuple[BaseProcess, Any]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, self._niceness))
        process.start()
        theirs.close()
        self._processes.add(process)
        return process, ours

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self._processes):
            process.terminate()


def _work(pipe: "Connection[Any, Any]", niceness: int) -> None:
    """A worker's life. It ends when the pipe does, so that a killed server leaves nothing."""

    def progress(done: int, total: int) -> None:
        pipe.send(("progress", done / max(total, 1)))

    def stop(*_: object) -> None:
        raise EOFError

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    set_up_logs("warning")
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            job, args, is_followed = pipe.recv()
            try:
                answer = "result", job(*args, progress=progress) if is_followed else job(*args)
            except PresidentError as error:
                answer = "error", error
            except (EOFError, BrokenPipeError):
                raise
            except Exception:
                logging.getLogger("president.server").exception("fault")
                answer = "error", Refused("busy")
            pipe.send(answer)
    for release in on_exit:
        release()
