"""How `president simulate` starts, scales with workers, and uses memory. Needs Linux or macOS."""

import argparse
import json
import os
import subprocess
import sys
import time

from president.arena.batches import cores


def simulate(matches: int, workers: int) -> tuple[float, float, float]:
    """The whole command's seconds, decisions a second, and the megabytes of its largest process."""
    words = f"simulate --bots random,random,random,random --seed 1 --json --workers {workers}"
    command = [sys.executable, "-m", "president", *words.split(), "--matches", str(matches)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - start
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return seconds, report["decisions"] / seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300_000)
    matches = parser.parse_args().matches
    seconds, _, megabytes = min(simulate(1, 1) for _ in range(5))
    print(f"{1:>9,} match   on 1: {seconds:5.2f} s, {megabytes:.0f} MB")
    alone = 0.0
    for workers in sorted({1, 2, cores()}):
        seconds, speed, megabytes = simulate(matches, workers)
        alone = alone or speed
        print(
            f"{matches:>9,} matches on {workers}: {seconds:5.2f} s, {megabytes:.0f} MB,"
            f" {speed / 1e6:.1f} million decisions a second ({speed / alone:.2f}x)"
        )


if __name__ == "__main__":
    main()
