"""The caps on the search, for an install whose engine is hundreds of times slower."""

import sys

from president.engine import COMPILED

REVIEW_SECONDS = 20
STUDY_SECONDS = 60
MASTER_EFFORT = 0.01


def warn(consequence: str) -> None:
    print(
        "president: installed without a C compiler, so strong, master and the coach are hundreds"
        f" of times slower. {consequence} Install a compiler and reinstall to speed them up.",
        file=sys.stderr,
    )


def seconds_for(job: str, given: int | None, cap: int) -> int | None:
    """The `--seconds` that were given; or else none if compiled, and `cap` if not."""
    if COMPILED:
        return given
    seconds = given or cap
    warn(f"{job} gets about {seconds} s, and is the rougher for it: --seconds sets that.")
    return seconds


def effort_for(bots: list[str], given: float | None) -> float:
    """The `--effort` that was given; or else 1, but far less for an uncompiled `master`."""
    if COMPILED or "master" not in map(str.lower, bots):
        return given or 1.0
    effort = given or MASTER_EFFORT
    warn(f"master plays at --effort {effort:g}; its full strength, 1, takes minutes a move.")
    return effort


def warn_server() -> None:
    if not COMPILED:
        warn("Here master, hints and reviews are cut short, and studies are played by casual.")
