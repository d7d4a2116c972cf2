"""Matches for the coach to look at."""

from president import Match, load_rules, make_bot

LIGHT = 0.02
"""An effort that keeps tests quick."""

RELATIVES = [
    *[(load_rules(name), 4) for name in ("zheng-shangyou", "zheng-fen", "gang", "big-two")],
    *[(load_rules("tien-len"), 4), (load_rules(variants=["mainland"]), 4)],
    (load_rules(variants=["teams"]), 6),
]


def played(rules, bots, seed, *, rounds=1, moves=None, ranks=None):
    """A match between built-in bots, cut short after so many `moves` if they are given."""
    match = Match(rules, len(bots), seed=seed, ranks=ranks)
    seats = [make_bot(name, seed + player) for player, name in enumerate(bots)]
    for _ in range(rounds):
        match.deal()
        while (player := match.actor) is not None and moves != 0:
            match.move(player, seats[player].choose(match.view(player)))
            moves = moves and moves - 1
    return match
