"""What to call some rules, so that a variant or an edit never passes for its base."""

from functools import lru_cache
from typing import TypedDict

from president.rules.loading import load_rules, variants
from president.rules.ruleset import Rules


class Label(TypedDict):
    base: str
    name: str
    variant: str | None
    """The largest named variant that the rules hold."""
    is_edited: bool
    """Whether they differ from that variant, or with none from the base."""


def label(rules: Rules) -> Label:
    """
    >>> label(load_rules(variants=["elysee"], rounds=3))
    {'base': 'trou-du-cul', 'name': '', 'variant': 'elysee', 'is_edited': True}
    """
    return _label(rules, rules.base, rules.name).copy()


@lru_cache(maxsize=256)
def _label(rules: Rules, base: str, name: str) -> Label:
    """Rules are equal whatever their base and name, so the cache needs those too."""
    options, changed = rules.options(), rules.differences(load_rules(rules.base)).keys()
    held = [
        variant
        for variant in variants().values()
        if variant.base == rules.base and variant.options.items() <= options.items()
    ]
    largest = max(held, key=lambda variant: len(variant.options), default=None)
    return {
        "base": rules.base,
        "name": rules.name,
        "variant": largest.name if largest else None,
        "is_edited": bool(changed - set(largest.options if largest else ())),
    }
