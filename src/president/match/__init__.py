"""Rounds, ranks, scores, events and views."""

from president.match.deal_check import Inconsistent
from president.match.match import Match
from president.match.moves import PASS, Move, Shape
from president.match.refusals import IllegalMove
from president.match.view import View

__all__ = ["PASS", "IllegalMove", "Inconsistent", "Match", "Move", "Shape", "View"]
