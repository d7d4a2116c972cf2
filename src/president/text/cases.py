"""How the other rules in force change the wording of an option's sentence.

A sentence has a closer wording under `<its key>.<case>`, which is used when that case holds.
"""

from president.cards import JOKER
from president.rules import Rules
from president.rules.relevance import (
    RANK_EFFECTS,
    has_hands,
    has_mixed_plays,
    has_reversals,
    has_runs,
    has_wilds,
)
from president.text.words import Words


def in_case(key: str, rules: Rules, words: Words) -> str:
    """The key of the wording that fits these rules."""
    cases = {
        "gang": rules.pack == "gang",
        "carried": rules.triple_with == "one-or-pair" or rules.four_and_one,
        "kinds": has_hands(rules),
        "runs": rules.wide_runs != "none",
        "bombs": rules.bombs != "none" or rules.quad_bomb or rules.five_ten_king,
        "any-size": has_mixed_plays(rules) and (rules.longer_runs or rules.bigger_sets != "no"),
        "several-top-cards": len(rules.top_cards) > 1,
        "mixed": has_mixed_plays(rules),
    }
    closer = (f"{key}.{case}" for case, holds in cases.items() if holds)
    return next((each for each in closer if each in words), key)


def exceptions(rules: Rules, key: str) -> list[str]:
    """The cases, possible under these rules, in which an option's sentence does not hold."""
    mixed, wilds = has_mixed_plays(rules), has_wilds(rules)
    has_more_than_sequences = has_hands(rules) or rules.wide_runs != "none"
    banned_eight = key == "finish_ban" and "8" in rules.finish_ban
    cases = {
        "mixed" if has_more_than_sequences else "sequence": mixed
        and (
            (key == "equal" and not _do_suits_part_every_play(rules))
            or (key in (*RANK_EFFECTS, "effects") and not rules.sequence_effects)
        ),
        "eight-in-mixed" if has_more_than_sequences else "eight-in-sequence": mixed
        and banned_eight
        and not rules.sequence_effects,
        "wild": wilds
        and (
            key in ("quad_bomb", "four_clears", "complete_out_of_turn")
            or (key == "suit_lock" and not rules.wild_locks)
        ),
        "reversed": has_reversals(rules) and key in ("twos", "beats"),
    }
    return [case for case, applies in cases.items() if applies]


def _do_suits_part_every_play(rules: Rules) -> bool:
    runs_agree = not has_runs(rules) or rules.sequence_beats == "top-card"
    return "suit" in rules.equal and runs_agree and rules.triple_with == "none"


def plain_ranks(rules: Rules) -> str:
    """The ranks of the pack from low to high, without the joker."""
    return rules.ranks.removesuffix(JOKER)


def blanks(rules: Rules, words: Words) -> dict[str, str]:
    """The ranks and kinds that sentences name, which depend on the pack and its order."""
    ranks = plain_ranks(rules)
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
