"""The games that seeds give. Run as a script, it prints them as `playthroughs.json` holds them."""

import hashlib
import json

from president import Match, load_rules, make_bot, play_round
from president.records import record_text
from president.rules import rule_sets, usual_players, variants

MIXES = {
    "two-decks": ({"base": "daifugo", "decks": 2, "sequences": "any", "wild_ranks": ["4"]}, 12),
    "two-players": ({"base": "president", "hand_size": 15, "exchange_take": "ask"}, 2),
    "bombs": ({"base": "asshole", "quad_bomb": True, "transparent": "4", "leftover": "shown"}, 7),
}


def play(rules, players):
    match = Match(rules, players, seed=2)
    bots = [make_bot("lowest" if player == 1 else "random", player) for player in range(players)]
    play_round(match, bots)
    play_round(match, bots)
    # The first line lists the options, and grows with each new one.
    digest = hashlib.sha256(record_text(match.facts[1:]).encode()).hexdigest()[:16]
    orders = " then ".join(str(list(result.order)) for result in match.results)
    return f"{match.decisions} decisions, {orders}, record {digest}"


def every_case():
    """Rules and a number of players, for each rule set, variant and mix."""
    named = {name: load_rules(name) for name in rule_sets()}
    named |= {name: load_rules(variants=[name]) for name in variants()}
    return {
        **{name: (rules, usual_players(rules)) for name, rules in named.items()},
        **{name: (load_rules(mix), players) for name, (mix, players) in MIXES.items()},
    }


def playthroughs():
    return {name: play(*case) for name, case in every_case().items()}


if __name__ == "__main__":
    print(json.dumps(playthroughs(), indent=2))
