"""What must never drift: `strong`'s games, the size of the game tree, the environments' numbers.

Run as a script, it prints them as `fingerprints.json` holds them.
"""

import hashlib
import json

from support.playthroughs import every_case

from president import Match, Round, make_bot, play_round
from president.records import record_text

PERFT_DEPTH = 4


def digest(data):
    return hashlib.sha256(data if isinstance(data, bytes) else data.encode()).hexdigest()[:16]


def thoughtful_game(rules, players):
    match = Match(rules, players, seed=3)
    bots = [make_bot("casual" if player == 1 else "strong", player) for player in range(players)]
    play_round(match, bots)
    play_round(match, bots)
    return f"{match.decisions} decisions, record {digest(record_text(match.facts[1:]))}"


def count_lines(position, depth):
    if depth == 0 or position.is_over:
        return 1
    actions = position.actions()
    if depth == 1:
        return len(actions)
    total = 0
    for action in actions:
        after = position.copy()
        after.step(action)
        total += count_lines(after, depth - 1)
    return total


def perft(rules, players):
    """The lines of play from whole hands, which hold pairs, triples, sequences and wilds."""
    start = Round(rules, Round.deal(rules, players, seed=5).hands)
    return [count_lines(start, depth + 1) for depth in range(PERFT_DEPTH)]


def environment_v0(rules, players):
    from president.envs.batch import BatchEnv

    env = BatchEnv(4, rules, players, rounds=2)
    steps = [env.reset(seed=1), *(env.step(env.sample()) for _ in range(300))]
    seen = b"".join(array.tobytes() for step in steps for array in step)
    names = "\n".join(env.encoding.actions)
    return f"{len(env.encoding.actions)} actions {digest(names)}, steps {digest(seen)}"


MEASURES = {"strong": thoughtful_game, "perft": perft, "v0": environment_v0}

if __name__ == "__main__":
    cases = every_case()
    found = {
        key: {name: str(measure(*case)) for name, case in cases.items()}
        for key, measure in MEASURES.items()
    }
    print(json.dumps(found, indent=2))
