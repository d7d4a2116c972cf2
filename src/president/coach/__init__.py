"""The bots' judgement, for people: hints, reviews, luck or skill, and studies of the rules."""

from president.coach.estimates import Estimate
from president.coach.grading import Decision
from president.coach.heatmap import heat_map
from president.coach.hints import Hint, hint
from president.coach.luck_or_skill import Luck, PlayerLuck, luck
from president.coach.moments import retry_facts
from president.coach.phrases import Phrase
from president.coach.reviews import Review, review
from president.coach.studies import QUICK_ROUNDS, Comparison, Study, compare, study

__all__ = [
    "QUICK_ROUNDS",
    "Comparison",
    "Decision",
    "Estimate",
    "Hint",
    "Luck",
    "Phrase",
    "PlayerLuck",
    "Review",
    "Study",
    "compare",
    "heat_map",
    "hint",
    "luck",
    "retry_facts",
    "review",
    "study",
]
