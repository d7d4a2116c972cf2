"""Sets the Python process up for thousands of sockets."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

_SWEEP_SECONDS = 0.05
_SWEEPS_TO_A_COUNT = 200
_BLOCKS_EACH = 400
"""The memory that a table or a socket explains, on the high side."""
_MOST_FILES = 65536


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The usual loop there stops listening after one failed accept, and psycopg cannot use it.
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


async def collect_garbage(load: Callable[[], int]) -> None:
    """Collect little and often, in place of Python's own schedule.

    That one counts objects made less objects freed. In steady play the count stands still while
    young objects pile up, and then every table waits a tenth of a second. A full collection takes
    longer still, so it is left until the memory that tables and sockets do not explain has doubled.
    `load` counts those.
    """
    gc.freeze()
    gc.disable()
    try:
        unexplained = at_start = sys.getallocatedblocks()
        while True:
            for _ in range(_SWEEPS_TO_A_COUNT):
                await asyncio.sleep(_SWEEP_SECONDS)
                gc.collect(1)
            if sys.getallocatedblocks() - load() * _BLOCKS_EACH > 2 * unexplained:
                gc.collect()
                unexplained = max(sys.getallocatedblocks() - load() * _BLOCKS_EACH, at_start)
    finally:
        gc.enable()
