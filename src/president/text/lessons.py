"""What a newcomer is told, one thing to a turn, built from the rules in force."""

from typing import TypedDict

from president.rules import OPTIONS, Rules
from president.text.plain_rules import sentence
from president.text.words import Words

_TAUGHT = (
    *("finish_ban", "equal", "joker", "twos", "trump_cards", "clear_ranks", "clear_pairs"),
    *("sequences", "revolution", "president_falls", "wild_ranks", "transparent", "quad_bomb"),
    *("bigger_sets", "four_clears", "complete_out_of_turn", "suit_lock", "rank_lock"),
    *("jack_back", "skip_ranks", "reverse_ranks", "seven_pass", "ten_discard", "queen_bomber"),
    "spade_three",
)
"""The options that change a player's choices, the costliest to be ignorant of first."""
_TURNS = ("lead", "answer")


class Lesson(TypedDict):
    id: str
    """The same wherever the lesson is, so that a new rule set teaches only what is new."""
    when: tuple[str, ...]
    """The decisions that it suits. `pass` is an answer with nothing to play."""
    text: str


def lessons(rules: Rules, words: Words) -> list[Lesson]:
    """In the order of teaching."""
    passing = f"{words.say('lesson.pass')} {sentence(rules, 'passing', words)}"
    return [
        Lesson(id="goal", when=(*_TURNS, "pass"), text=_goal(rules, words)),
        Lesson(id="lead", when=("lead",), text=words.say("lesson.lead")),
        Lesson(id="answer", when=("answer",), text=words.say("lesson.answer")),
        Lesson(id="pass", when=("pass",), text=passing),
        Lesson(id="give", when=("give", "discard"), text=words.say("lesson.give")),
        *_house_rules(rules, words),
        Lesson(id="flick", when=_TURNS, text=words.say("lesson.flick")),
        Lesson(id="help", when=_TURNS, text=words.say("lesson.help")),
    ]


def _goal(rules: Rules, words: Words) -> str:
    low, high = (words.say(f"rank-the.{rules.card_order[end]}") for end in (0, -1))
    return words.say("lesson.goal.jokers" if rules.jokers else "lesson.goal", low=low, high=high)


def _house_rules(rules: Rules, words: Words) -> list[Lesson]:
    found = []
    for key in _TAUGHT:
        text = sentence(rules, key, words)
        if text and (key != "joker" or rules.jokers):
            id = f"{key}.{getattr(rules, key)}" if OPTIONS[key].kind == "choice" else key
            found.append(Lesson(id=id, when=_TURNS, text=text))
    return found
