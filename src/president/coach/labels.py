"""The words and numbers that a study's table and its heat map share."""

from collections.abc import Sequence

from president.coach.estimates import Estimate
from president.coach.phrases import decimal
from president.coach.studies import Study
from president.errors import printable
from president.intervals import printable_margin
from president.rules import Rules, load_rules
from president.rules.notation import spelt
from president.text import Words

_DIGITS = {"persistence": 2, "moves": 1, "lead": 1}
_WORDS = ("title_names", "notes")


def captions(studies: Sequence[Study], words: Words) -> list[str]:
    """Each study's rule set and what was changed in it; A and B, if they are two."""
    named = [_caption(study.rules, words) for study in studies]
    if len(named) == 1:
        return named
    return [f"{letter} · {name}" for letter, name in zip("AB", named, strict=True)]


def _caption(rules: Rules, words: Words) -> str:
    if rules.name.strip():
        return printable(rules.name)
    changes = rules.differences(load_rules(rules.base))
    written = ", ".join(
        f"{key}={_written(value)}" for key, value in changes.items() if key not in _WORDS
    )
    name = words.say(f"ruleset.{rules.base}.label")
    return f"{name} ({written})" if written else name


def _written(value: object) -> str:
    """As `--set` takes it."""
    if isinstance(value, dict):
        return spelt(value)
    if isinstance(value, list):
        return f"[{','.join(map(_written, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def titles(study: Study, words: Words) -> list[str]:
    rules, places = study.rules, range(1, study.players + 1)
    return [f"{n}. {words.place_title(rules, n, study.players)}" for n in places]


def notes(studies: Sequence[Study], words: Words) -> list[str]:
    methods = [study.method.say(words) for study in studies]
    levels = [words.say("coach.study.level", chance=round(100 / s.players)) for s in studies]
    return [*dict.fromkeys([*methods, words.say("coach.study.intervals"), *levels])]


def number(value: float, digits: int, words: Words, *, signed: bool = False) -> str:
    size = decimal(abs(value), digits).say(words) if digits else f"{abs(value):.0f}"
    rounded = round(value, digits)
    return ("−" if rounded < 0 else "+" if signed and rounded else "") + size


def percentage(chance: Estimate, words: Words) -> tuple[str, str]:
    """A chance, and its margin."""
    return f"{chance.value:.0%}", "±" + number(printable_margin(100 * chance.margin, 1), 1, words)


def figure(name: str, estimate: Estimate, words: Words, *, signed: bool = False) -> str:
    """One of a study's `FIGURES`, or a `lead`, with its margin."""
    digits, scale, unit = (_DIGITS[name], 1, "") if name in _DIGITS else (1, 100, "%")
    value = number(scale * estimate.value, digits, words, signed=signed)
    margin = printable_margin(scale * estimate.margin, digits)
    return f"{value}{unit} ±{number(margin, digits, words)}"
