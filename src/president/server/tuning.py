"""Sets the Python process up for thousands of sockets."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

_SECONDS_BETWEEN_COUNTS = 5
_BLOCKS_EACH = 250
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
    """Collect only when there is garbage, in place of Python's own schedule.

    A collection stops every table, for longer the more there are, and play leaves nothing for it
    to find. So it waits until the memory that tables and sockets do not explain has doubled.
    `load` counts those.
    """
    gc.freeze()
    gc.disable()
    try:
        unexplained = at_start = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_COUNTS)
            if sys.getallocatedblocks() - load() * _BLOCKS_EACH > 2 * unexplained:
                gc.collect()
                unexplained = max(sys.getallocatedblocks() - load() * _BLOCKS_EACH, at_start)
    finally:
        gc.enable()
