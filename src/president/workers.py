"""The pool of worker processes. Compiled code holds the GIL, so threads would not do.

`ProcessPoolExecutor` cannot stop a job, and one death breaks it for good. Here each process has
a thread that waits for it alone, which also keeps clear of the 63 handles that Windows can wait on.
"""

import logging
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from president.errors import PresidentError

T = TypeVar("T")
Report = Callable[[float], object]
Preparation = Callable[[], object]

_SECONDS_TO_LEAVE = 10

on_exit: list[Callable[[], None]] = []
"""In a worker: what to release when it ends."""


class WorkerFailed(PresidentError):
    """The worker died or fell silent, or its job raised an error that it has logged."""

    def __init__(self) -> None:
        super().__init__("worker-lost", "A worker process failed.")


class _NeverBegun(WorkerFailed):
    """The worker was gone before it took the job."""


class Pool:
    """Up to `size` processes, started when first needed and replaced if they die.

    Each runs `prepare` first. One that says nothing for `silence_seconds` of a job is killed.
    """

    def __init__(
        self, size: int, *, prepare: Preparation | None = None, silence_seconds: float | None = None
    ) -> None:
        self.size = size
        self._prepare, self._silence_seconds = prepare, silence_seconds
        self._threads = ThreadPoolExecutor(size, "worker")
        self._lock = threading.Lock()
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._is_closed = False

    def submit(
        self, job: Callable[..., T], *args: object, progress: Report | None = None
    ) -> Future[T]:
        """The result of `job(*args)`, its `PresidentError` or `OSError`, or `WorkerFailed`.

        With `progress`, the job gets a `progress(done, total)` keyword, and ours is told the
        share that is done, on one of the pool's threads.
        """
        return self._threads.submit(self._run, job, args, progress)

    def close(self, wait: bool = True) -> None:
        """Stop every worker, even in the middle of a job. Each runs its `on_exit` first."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_closed = True
            workers, idle = list(self._workers), self._idle.copy()
        for worker in workers:
            if worker in idle:
                worker.dismiss()
            else:
                worker.interrupt()
        if wait:
            for worker in workers:
                worker.end(_SECONDS_TO_LEAVE)
            self._threads.shutdown()

    def _run(self, job: object, args: tuple[object, ...], progress: Report | None) -> Any:
        while True:
            worker = self._take()
            try:
                is_error, value = worker.ask(job, args, progress, self._silence_seconds)
            except WorkerFailed as failure:
                self._discard(worker)
                if isinstance(failure, _NeverBegun) and worker.has_worked:
                    continue  # It died while idle, which is no fault of this job.
                raise
            except Exception:  # The job or its result cannot be pickled.
                self._discard(worker)
                raise
            self._put_back(worker)
            if is_error:
                raise value
            return value

    def _take(self) -> "_Worker":
        with self._lock:
            if self._is_closed:
                raise WorkerFailed
            if self._idle:
                return self._idle.pop()
            worker = _Worker(self._prepare)
            self._workers.add(worker)
            return worker

    def _put_back(self, worker: "_Worker") -> None:
        with self._lock:
            if self._is_closed:
                worker.dismiss()
            else:
                self._idle.append(worker)

    def _discard(self, worker: "_Worker") -> None:
        worker.dismiss()
        worker.end(_SECONDS_TO_LEAVE if self._is_closed else 0)
        with self._lock:
            self._workers.remove(worker)


class _Worker:
    """One process, as its parent sees it."""

    def __init__(self, prepare: Preparation | None) -> None:
        # A fork would copy the locks of other threads, and of any bot's library.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, prepare))
        self._ending = threading.Lock()
        self.has_worked = False
        with theirs, _ctrl_c_held_back():
            self._process.start()

    def ask(
        self, job: object, args: object, progress: Report | None, silence_seconds: float | None
    ) -> tuple[bool, Any]:
        """Whether the job raised an error, and that error or its result."""
        has_begun = False
        with suppress(EOFError, OSError):
            self._pipe.send((job, args, progress is not None))
            while self._pipe.poll(silence_seconds):
                kind, value = self._pipe.recv()
                has_begun = True
                if kind == "progress" and progress:
                    progress(value)
                elif kind in ("result", "error"):
                    self.has_worked = True
                    return kind == "error", value
        raise WorkerFailed if has_begun else _NeverBegun

    def dismiss(self) -> None:
        self._pipe.close()

    def interrupt(self) -> None:
        self._process.terminate()

    def end(self, grace_seconds: float) -> None:
        with self._ending:
            self._process.join(grace_seconds)
            self._process.kill()
            self._process.join()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Starting it lets the signal through again.
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _work(pipe: "Connection[Any, Any]", prepare: Preparation | None) -> None:
    """A worker's life. It ends when the pipe does, so that a killed parent leaves nothing."""
    for stop in {signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)}:
        signal.signal(stop, signal.SIG_IGN)  # The parent hears these too, and stops us tidily.
    try:
        with suppress(EOFError, OSError, KeyboardInterrupt):
            signal.signal(signal.SIGTERM, _leave)
            if prepare:
                prepare()
            while True:
                job, args, is_followed = pipe.recv()
                pipe.send(("begun", None))
                pipe.send(_outcome(job, args, pipe if is_followed else None))
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for release in on_exit:
            release()


def _outcome(
    job: Callable[..., object], args: tuple[object, ...], follower: "Connection[Any, Any] | None"
) -> tuple[str, object]:
    try:
        if follower is None:
            return "result", job(*args)
        send = follower.send
        return "result", job(*args, progress=lambda n, total: send(("progress", n / max(total, 1))))
    except (PresidentError, OSError) as error:
        return "error", error
    except Exception:
        logging.getLogger("president.workers").exception("fault")
        return "error", WorkerFailed()


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt
