"""Worker processes that can be stopped in the middle of a batch, and tidy up their bots."""

import multiprocessing
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import cast

from president.arena.spreading import Batch, Job, timed
from president.errors import PresidentError

_SECONDS_TO_LEAVE = 10
_NOT_IMPORTABLE = (
    "Workers cannot import one of these bots. Put its class in a file and name it "
    "my_bot.py:MyBot, or use one worker."
)
_WORKER_LOST = (
    "A worker process ended suddenly. A Python bot that can end its process is safer as "
    "exec:COMMAND; a script that uses workers needs if __name__ == '__main__'."
)


class Processes:
    batch_seconds = 0.2

    def __init__(self, job: Job[object], count: int) -> None:
        try:
            self._job = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise PresidentError("bad-bot", _NOT_IMPORTABLE) from None
        self.slots = count
        self._workers: dict[Connection, BaseProcess] = {}
        self._idle: list[Connection] = []

    def start(self, games: range) -> None:
        line = self._idle.pop() if self._idle else self._hire()
        with suppress(OSError):  # `wait` finds out that it is gone.
            line.send(games)

    def wait(self) -> Batch:
        line = cast(Connection, wait(list(self._workers))[0])
        try:
            answer: Batch | Exception = line.recv()
        except (EOFError, OSError):
            raise PresidentError("worker-lost", _WORKER_LOST) from None
        if isinstance(answer, Exception):
            raise answer
        self._idle.append(line)
        return answer

    def close(self) -> None:
        for line, worker in self._workers.items():
            if line not in self._idle:
                worker.terminate()
            line.close()
        for worker in self._workers.values():
            worker.join(_SECONDS_TO_LEAVE)
            worker.kill()
            worker.join()

    def _hire(self) -> Connection:
        # A fork would copy the locks of the progress bar's thread, and of any bot's library.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        worker = context.Process(target=_work, args=(theirs, self._job))
        with _ctrl_c_ignored():
            worker.start()
            self._workers[ours] = worker
        theirs.close()
        return ours


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(line: Connection, pickled_job: bytes) -> None:
    for stop in {signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)}:
        signal.signal(stop, signal.SIG_IGN)  # The parent hears these too, and stops us tidily.
    signal.signal(signal.SIGTERM, _leave)
    sys.stdout = sys.stderr  # A bot's prints must not end up in the report.
    with suppress(EOFError, OSError, KeyboardInterrupt):
        try:
            job: Job[object] = pickle.loads(pickled_job)
        except (AttributeError, ImportError):
            line.recv()
            line.send(PresidentError("bad-bot", _NOT_IMPORTABLE))
            return
        with closing(job):
            while True:
                games = line.recv()
                try:
                    line.send(timed(job, games))
                except (PresidentError, OSError) as error:
                    line.send(error)


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt
