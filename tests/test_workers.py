import os
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from arena.arena_kit import assert_all_gone, wait_until

from president import PresidentError, load_rules
from president.workers import Pool, WorkerFailed

psutil = pytest.importorskip("psutil")


def run(pool, source):
    return pool.submit(eval, source).result(timeout=120)


def test_a_pool_outlives_whatever_happens_to_a_worker():
    with closing(Pool(1)) as pool:
        first = pool.submit(os.getpid).result()
        with pytest.raises(PresidentError, match="no-such-rules"):
            pool.submit(load_rules, "no-such-rules").result()
        with pytest.raises(WorkerFailed):
            run(pool, "1 / 0")
        assert pool.submit(os.getpid).result() == first

        psutil.Process(first).kill()  # While it is idle: the next job must not pay for that.
        second = pool.submit(os.getpid).result()
        assert second != first

        with pytest.raises(WorkerFailed):
            pool.submit(os._exit, 1).result()
        last = pool.submit(os.getpid).result()
    assert_all_gone([first, second, last])


def test_a_worker_that_cannot_start_is_not_tried_for_ever():
    with closing(Pool(1, prepare=partial(os._exit, 1))) as pool, pytest.raises(WorkerFailed):
        run(pool, "1")


def test_a_silent_worker_is_killed():
    with closing(Pool(1, silence_seconds=0.1)) as pool, pytest.raises(WorkerFailed):
        pool.submit(time.sleep, 600).result(timeout=120)


def test_closing_stops_a_job_and_drops_those_that_wait(tmp_path):
    begun = tmp_path / "begun"
    with closing(Pool(1)) as pool:
        pid = pool.submit(os.getpid).result()
        running = pool.submit(exec, f"import time; open({str(begun)!r}, 'w'); time.sleep(600)")
        waiting = pool.submit(Path.touch, tmp_path / "never")
        wait_until(begun.exists)
    assert isinstance(running.exception(), WorkerFailed)
    assert waiting.cancelled()
    assert_all_gone([pid])
