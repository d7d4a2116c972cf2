"""The names of plays, and the terms of a score. The page reads the same messages."""

from president.match.events import Scored
from president.match.moves import Shape
from president.rules import Rules
from president.text.words import Words


def play_name(shape: Shape, rules: Rules, words: Words) -> str:
    """What players call a play.

    >>> play_name(Shape("full-house", "9", 5, 0), Rules(), Words())
    'Full house, 9s'
    """
    key = f"play.{shape.kind}"
    closer = f"{key}.{'gang' if shape.kind == 'bomb' and has_gangs(rules) else shape.size}"
    rank, ranks = (words.say(f"rank-name.{shape.rank}", count=count) for count in (1, 2))
    return words.say(closer if closer in words else key, rank=rank, ranks=ranks, count=shape.size)


def kind_name(kind: str, rules: Rules, words: Words) -> str:
    """A kind of play, to head a list."""
    said = words.say("kind.gang" if kind == "bomb" and has_gangs(rules) else f"kind.{kind}")
    return said[0].upper() + said[1:]


def bomb_call(shape: Shape, rules: Rules, words: Words) -> str:
    """What the table shouts at a play that beats other kinds."""
    if rules.chops != "none" and shape.kind in ("set", "pair-run"):
        return words.say("effect.bomb.chop")
    is_gang = shape.kind == "bomb" and has_gangs(rules)
    return words.say("effect.bomb.gang" if is_gang else "effect.bomb")


def has_gangs(rules: Rules) -> bool:
    return rules.bombs == "four-or-more"


def score_term(term: Scored, words: Words) -> str:
    """What some points were for."""
    place = words.say(f"place.{term.count}") if term.reason in ("place", "partner") else ""
    return words.say(f"score.{term.reason}", count=term.count, place=place)
