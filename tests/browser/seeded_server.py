"""The real command, but for the shuffle: deals follow from the host's name, and so repeat."""

import sys
import zlib

from president.cli import main
from president.match import Match
from president.rules import load_rules


def _seed(name):
    return zlib.crc32(name.encode())


def host_dealt(rules, players, is_wanted):
    """A name for the host, such that `is_wanted` likes the match as it is first dealt."""
    rules = load_rules(rules)
    for number in range(1, 20_000):
        name = f"Ada {number}"
        match = Match(rules, players, seed=_seed(name))
        match.deal()
        if is_wanted(match):
            return name
    raise AssertionError("No such deal")


if __name__ == "__main__":
    usual_chance = Match._chance

    def chance_by_name(match):
        match._seed = _seed(match.players[0])
        return usual_chance(match)

    Match._chance = chance_by_name
    sys.exit(main())
