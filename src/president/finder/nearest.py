"""Chooses each question, and turns the answers into rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice
from math import log2
from typing import Any

from president.finder.questions import Question, questions
from president.rules import OPTIONS, Rules, RulesError, load_rules, rule_sets, variants
from president.rules.loading import draft_options
from president.rules.needs import needed

MAX_QUESTIONS = 8
Answers = Mapping[str, str | None]
"""By question. `None` is "not sure"."""

_VARIANT = 0.3
"""How likely a variant is at the start, beside a rule set."""
_ODD_ANSWER = 0.1
"""How much less likely rules become for each answer that is not theirs: families differ."""
_MOOT_ANSWER = 0.5
_WORTH_ASKING = 0.25
"""In bits."""
_BETWEEN_PLAYS = 0.7
"""People are surer of what may be played than of the deck and the exchange."""
_ALWAYS_ASKED = 6
"""Even once the rule set is clear, these may find a family's own twist."""
_COMMON_EDITS: tuple[dict[str, Any], ...] = (
    {"exchange": ()},
    {"exchange": (1,)},
    {"card_order": "23456789TJQKA", "finish_ban": ()},
)
"""What many tables do and no rule set has, so that it is among the answers."""
_MAX_TRIALS = 150


@dataclass(frozen=True)
class Candidate:
    rules: Rules
    prior: float
    answers: Answers


@cache
def candidates() -> tuple[Candidate, ...]:
    """The rule sets, and those variants and edits that some question tells from their base."""
    named = [(load_rules(name), 1.0) for name in rule_sets()]
    named += [(load_rules(variants=[name]), _VARIANT) for name in variants()]
    named += [(_changed(load_rules(), edit), _VARIANT**2) for edit in _COMMON_EDITS]
    found: dict[tuple[str | None, ...], Candidate] = {}
    for rules, prior in named:
        answers = {id: question.answer(rules) for id, question in questions().items()}
        # Rules made for an exact number of players are a tournament's, and seldom a family's.
        prior *= _VARIANT if rules.seats else 1
        found.setdefault(tuple(answers.values()), Candidate(rules, prior, answers))
    return tuple(found.values())


def choices(id: str) -> dict[str, Rules]:
    """Each answer that a question can have, with the first rules that give it."""
    found: dict[str, Rules] = {}
    for each in candidates():
        if (answer := each.answers[id]) is not None:
            found.setdefault(answer, each.rules)
    return dict(sorted(found.items(), key=lambda pair: _order(pair[0])))


def are_possible(answers: Answers) -> bool:
    return len(answers) <= MAX_QUESTIONS and all(
        id in questions() and (answer is None or answer in choices(id))
        for id, answer in answers.items()
    )


def _order(answer: str) -> tuple[bool, bool, str]:
    return answer != "refused", answer != "plain", answer if answer.isdigit() else ""


def _likelihood(candidate: Candidate, answers: Answers) -> float:
    weight = candidate.prior
    for id, answer in answers.items():
        if answer is not None and (theirs := candidate.answers[id]) != answer:
            weight *= _MOOT_ANSWER if theirs is None else _ODD_ANSWER
    return weight


def next_question(answers: Answers) -> Question | None:
    """The one whose answer is the hardest to foresee, while any is worth asking."""
    weights = [_likelihood(each, answers) for each in candidates()]

    def bits(id: str) -> float:
        shares: dict[str | None, float] = defaultdict(float)
        for each, weight in zip(candidates(), weights, strict=True):
            shares[each.answers[id]] += weight / sum(weights)
        meant = 1 - shares.pop(None, 0)
        # Asking a table about cards that it does not have wastes its time.
        weight = meant * (_BETWEEN_PLAYS if id in OPTIONS else 1)
        return -weight * sum(share * log2(share / meant) for share in shares.values())

    best = max((id for id in questions() if id not in answers), key=bits)
    is_clear = len(answers) >= _ALWAYS_ASKED and bits(best) < _WORTH_ASKING
    return None if is_clear or len(answers) >= MAX_QUESTIONS else questions()[best]


def rules_for(answers: Answers) -> Rules:
    """The nearest rules, changed so that the engine gives the same answers, where it can."""
    rules = max(candidates(), key=lambda each: _likelihood(each, answers)).rules
    for id, answer in answers.items():
        if answer is not None and questions()[id].answer(rules) != answer:
            kept = {
                key: answers[key] for key in answers if key == id or _agrees(rules, key, answers)
            }
            trials = islice(_borrowings(rules, id, answer), _MAX_TRIALS)
            rules = next((r for r in trials if all(_agrees(r, key, kept) for key in kept)), rules)
    return rules


def unmet(rules: Rules, answers: Answers) -> list[Question]:
    """The questions to which these rules have another answer."""
    given = (id for id in answers if answers[id] is not None)
    return [questions()[id] for id in given if not _agrees(rules, id, answers)]


def _agrees(rules: Rules, id: str, answers: Answers) -> bool:
    return answers[id] is not None and questions()[id].answer(rules) == answers[id]


def _borrowings(rules: Rules, id: str, answer: str) -> Iterator[Rules]:
    """The rules with one option, then two, taken from any candidate that gives this answer."""
    lenders = [each.rules for each in candidates() if each.answers[id] == answer]
    loans = [_loans(rules, lender, id) for lender in lenders]
    tried = set()
    for size in (1, 2):
        for changes in (pairs for each in loans for pairs in combinations(each, size)):
            if changes not in tried:
                tried.add(changes)
                with suppress(RulesError):
                    yield _changed(rules, dict(changes))


def _loans(rules: Rules, lender: Rules, id: str) -> list[tuple[str, Any]]:
    found = []
    for key in [id] if id in OPTIONS else lender.differences(rules):
        ours, theirs = getattr(rules, key), getattr(lender, key)
        if OPTIONS[key].kind == "ranks":
            found += [(key, (*ours, entry)) for entry in theirs if entry not in ours]
            found += [(key, tuple(e for e in ours if e != gone)) for gone in ours]
        if key == id or OPTIONS[key].group not in ("deal", "exchange", "match"):
            found.append((key, theirs))
    return found


def _changed(rules: Rules, changes: dict[str, Any]) -> Rules:
    more = needed(draft_options(rules.to_dict() | changes), changes)
    return rules.changed(**changes, **more or {})
