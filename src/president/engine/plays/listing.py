"""Lists the plays that the actor may make, by asking each kind's builder."""

from president.engine import codes
from president.engine.action import Actions
from president.engine.plays import attached, patterns, ranking, runs, sets, traits
from president.engine.state import State


def fill(s: State, out: Actions, by_suit: bool) -> None:
    """One play for each shape, in its lowest legal suits; or with `by_suit`, the finer list."""
    sets.add(s, out, by_suit)
    for kind in s.book.kinds.others:
        if not ranking.may_answer(s, kind):
            continue
        if kind.builder == traits.RUNS:
            runs.add(s, kind, out, by_suit)
        elif kind.builder == traits.ATTACHED:
            attached.add(s, kind, out, by_suit)
        elif kind.builder == traits.FLUSHES:
            patterns.add_flushes(s, kind, out, by_suit)
        else:
            patterns.add_named(s, kind, out, by_suit)


def fill_claims(s: State, out: Actions) -> None:
    """The plays that the actor may make out of turn."""
    out.begin(codes.PLAY, 0, 0)
    sets.add_level(s, out, s.pile_level, False)
