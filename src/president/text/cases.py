"""How the other rules in force change the wording of an option's sentence.

A sentence has a closer wording under `<its key>.<case>`, which is used when that case holds.
"""

from president.cards import JOKER
from president.rules import Rules
from president.rules.relevance import has_mixed_plays
from president.text.words import Words


def in_case(key: str, rules: Rules, words: Words) -> str:
    """The key of the wording that fits these rules."""
    cases = {
        "gang": rules.pack == "gang",
        "carried": rules.triple_with == "one-or-pair" or rules.four_and_one,
        "kinds": rules.triple_with != "none" or rules.poker_hands != "none",
        "runs": rules.wide_runs != "none",
        "bombs": rules.bombs != "none" or rules.quad_bomb or rules.five_ten_king,
        "any-size": has_mixed_plays(rules) and (rules.longer_runs or rules.bigger_sets != "no"),
        "mixed": has_mixed_plays(rules),
    }
    closer = (f"{key}.{case}" for case, holds in cases.items() if holds)
    return next((each for each in closer if each in words), key)


def blanks(rules: Rules, words: Words) -> dict[str, str]:
    """The ranks and kinds that sentences name, which depend on the pack and its order."""
    ranks = rules.ranks.removesuffix(JOKER)
    in_runs = ranks.rstrip("PD")  # Phoenixes and the dragon are in no run.
    return {
        "top": words.say(f"rank-a.{ranks[-1]}"),
        "tops": words.say(f"rank-name.{ranks[-1]}", count=2),
        "below_top": words.say(f"rank-the.{in_runs[-2]}"),
        "runs": words.say(f"summary.runs.{'wide' if rules.sequences == 'none' else 'both'}"),
    }


def prices(rules: Rules, words: Words) -> str:
    """What each card costs in a large hand."""
    steps = enumerate(sorted(set(rules.dearer_from)), 2)
    return words.listed(words.say("summary.price", price=price, cards=n) for price, n in steps)


def card_in_words(card: str, words: Words) -> str:
    """A card of the `gang` pack is spelt out, as its letter may be new to the reader."""
    whole, coloured = f"card.{card}", f"card.gang.{card[1:]}"
    if card[0] == JOKER or (whole not in words and coloured not in words):
        return words.card(card)
    name = words.say(whole if whole in words else coloured, rank=words.card(card[0]))
    return words.say("summary.card", name=name)
