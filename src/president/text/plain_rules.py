"""Any rules in plain words, option by option.

An option speaks through `summary.<key>.<value>` if its value has a sentence, or else through
`summary.<key>` if it is not at its default. A new option needs only its messages.
"""

from typing import Any, get_args

from president.rules import GROUPS, OPTIONS, Rules, Title
from president.text.words import Words

_SPECIALS = (
    *("sequences", "revolution", "trump_cards", "quad_bomb", "transparent", "wild_ranks"),
    *("suit_lock", "rank_lock", "four_clears", "complete_out_of_turn", "jack_back"),
    *("clear_ranks", "clear_pairs", "skip_ranks", "reverse_ranks", "seven_pass", "ten_discard"),
    *("queen_bomber", "spade_three", "finish_ban", "president_falls"),
)
"""What the three lines name, so that nobody sits down unwarned."""
_HEADLINES = (("card_order", "joker"), ("equal",), ("exchange", "rounds"))


def summary(rules: Rules, lang: str = "en", polite: bool = False) -> list[str]:
    """The rules in plain words. The first three lines stand alone."""
    words = Words(lang, polite=polite)
    said = _sentences(rules, words)
    lines = [" ".join(said.pop(key) for key in keys if key in said) for keys in _HEADLINES]
    labels = [words.say(f"option.{key}.label") for key in _SPECIALS if key in said]
    if labels:
        lowered = (label[0].lower() + label[1:] for label in labels)
        lines[1] += " " + words.say("summary.specials", value=", ".join(lowered))
    return [*lines, *said.values()]


def explanation(rules: Rules, words: Words) -> dict[str, list[str]]:
    """The same sentences by group of options, without the groups that have nothing to say."""
    said = _sentences(rules, words)
    found = {group: [said[k] for k in said if OPTIONS[k].group == group] for group in GROUPS}
    return {group: sentences for group, sentences in found.items() if sentences}


def _sentences(rules: Rules, words: Words) -> dict[str, str]:
    moot = _moot(rules)
    said = {key: _sentence(rules, key, words) for key in OPTIONS if key not in moot}
    said["equal"] = f"{words.say('summary.beat')} {said['equal']}".strip()
    said["passing"] = f"{words.say('summary.trick')} {said['passing']}"
    return {key: text[0].upper() + text[1:] for key, text in said.items() if text}


def _moot(rules: Rules) -> set[str]:
    """The options that are not worth a word, given the others."""
    matters = {
        ("joker",): rules.jokers,
        ("suit_order",): rules.equal == "suit" or rules.suit_order != OPTIONS["suit_order"].default,
        ("sequence_beats", "sequence_effects", "extra_ranks"): rules.sequences != "none",
        ("offenders",): rules.finish_ban,
        ("leftover",): not rules.hand_size,
        ("first_lead", "first_lead_plays_it"): rules.opening != "ranks"
        or rules.later_lead == "first",
        ("exchange_take", "exchange_return"): any(rules.exchange),
        ("vice_from",): rules.vice_from > 4,
    }
    return {key for keys, does_matter in matters.items() if not does_matter for key in keys}


def _sentence(rules: Rules, key: str, words: Words) -> str:
    value = getattr(rules, key)
    if key == "card_order":
        return words.say("summary.deck", count=len(rules.deck), value=words.cards(rules.ranks))
    if key == "exchange":
        return _exchange(rules, words)
    if key == "rounds":
        return _ending(rules, words)
    first = words.title(rules.titles, "first")
    if (own := f"summary.{key}.{'none' if value == () else value}") in words:
        return words.say(own, first=first, length=rules.revolution_sequence)
    is_silent = value == OPTIONS[key].default and key not in ("suit_order", "titles")
    if is_silent or f"summary.{key}" not in words:
        return ""
    return words.say(f"summary.{key}", first=first, count=value, value=_value(key, value, words))


def _value(key: str, value: Any, words: Words) -> str:
    kind = OPTIONS[key].kind
    if key == "titles":
        return ", ".join(words.title(value, role) for role in get_args(Title))
    if key == "suit_order":
        return ", ".join(words.say(f"suit.{suit}") for suit in value)
    if key == "clear_pairs":
        return words.listed((words.say(f"rank-name.{rank}", count=2) for rank in value), "or")
    if kind in ("card", "rank", "ranks"):
        entries = value if kind == "ranks" else [value]
        return words.listed((_entry(key, entry, words) for entry in entries), "or")
    return ", ".join(map(str, value)) if kind == "numbers" else str(value)


def _entry(key: str, entry: str, words: Words) -> str:
    if entry == "top":
        return words.say("summary.top")
    if len(entry) == 1:
        return words.say(f"rank-a.{entry}")
    card = words.card(entry)
    return words.say("summary.alone", card=card) if key == "finish_ban" else card


def _exchange(rules: Rules, words: Words) -> str:
    if not any(rules.exchange):
        return words.say("summary.exchange.none")
    top, *others = rules.exchange
    key = "summary.exchange" + ("", ".two", ".more")[min(len(others), 2)]
    cards = words.say("card.count", count=top)
    return words.say(key, value=cards, others=words.listed(map(str, others)))


def _ending(rules: Rules, words: Words) -> str:
    way = ("agreed", "rounds", "target", "both")[bool(rules.rounds) + 2 * bool(rules.target)]
    return words.say(f"summary.end.{way}", count=rules.rounds, target=rules.target)
