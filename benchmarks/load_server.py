"""`president`, with its full garbage collections counted, and forced or timed at a signal."""

import gc
import json
import signal
import sys
from time import perf_counter

from president.cli import main

COLLECT, REPORT = signal.SIGUSR1, signal.SIGUSR2


def full_collections():
    return gc.get_stats()[2]["collections"]


def report(at_start):
    count, began = full_collections() - at_start, perf_counter()
    gc.collect()
    pause = round((perf_counter() - began) * 1000)
    print(json.dumps({"full_collections": count, "one_takes_ms": pause}), flush=True)


if __name__ == "__main__":
    gc.disable()  # As the server does once it has started.
    at_start = full_collections()
    signal.signal(COLLECT, lambda *_: gc.collect())
    signal.signal(REPORT, lambda *_: report(at_start))
    sys.exit(main(sys.argv[1:]))
