"""Questions about a fresh deal, in which the host is player 0."""

from president.bots import make_bot

SHORT = {"base": "president", "hand_size": 4, "rounds": 1, "finish_ban": []}


def ranks_of(match, player=0):
    return [card.rank for card in match.view(player).hand]


def leads(match):
    return match.turn == 0 and match.view(0).decision == "lead"


def leads_holding(ranks):
    """The host leads, and holds at least these ranks."""
    return lambda match: (
        leads(match) and all(ranks_of(match).count(rank) >= ranks.count(rank) for rank in ranks)
    )


def after_bots(match):
    """The host's view once the `lowest` bots before them have moved."""
    while match.turn not in (0, None):
        match.move(match.turn, make_bot("lowest").choose(match.view(match.turn)))
    return match.view(0)
