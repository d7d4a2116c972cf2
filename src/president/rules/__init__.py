"""The options, the rule sets made of them, and rules files."""

from president.rules.conflicts import MAX_PLAYERS, MIN_PLAYERS
from president.rules.kinds import Option, RulesError
from president.rules.loading import (
    RuleSet,
    Variant,
    find_conflicts,
    load_rules,
    parse_rules,
    rule_sets,
    usual_players,
    variants,
)
from president.rules.options import GROUPS, OPTIONS
from president.rules.ruleset import Rules, Title

__all__ = [
    "GROUPS",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "OPTIONS",
    "Option",
    "RuleSet",
    "Rules",
    "RulesError",
    "Title",
    "Variant",
    "find_conflicts",
    "load_rules",
    "parse_rules",
    "rule_sets",
    "usual_players",
    "variants",
]
