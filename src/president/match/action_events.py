"""Takes the engine's actions, and tells what happened as events."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from president.cards import Cards
from president.engine import codes, exchange, payoffs, steps, triggers
from president.engine.action import Action
from president.engine.state import State
from president.match import sayings, translation
from president.match.events import (
    Asked,
    Captured,
    Cleared,
    Clearing,
    Discarded,
    Effect,
    Event,
    Finished,
    Gave,
    Laid,
    Locked,
    Lost,
    Named,
    Passed,
    Played,
    Scored,
    Shown,
    Skipped,
    Took,
)
from president.match.moves import Move

_CLEARINGS: dict[object, Clearing] = {
    codes.BY_PASSES: "passes",
    codes.BY_TRUMP: "trump",
    codes.BY_SPADE_THREE: "spade-three",
    codes.BY_RANK: "rank",
    codes.BY_PAIR: "pair",
    codes.BY_FOUR: "four",
    codes.BY_GOING_OUT: "out",
}
# Rounds share their commonest events, which are then quick to make, to compare and to look up.
_played = lru_cache(maxsize=8192, typed=True)(Played)
_passed = lru_cache(maxsize=256, typed=True)(Passed)
_cleared = lru_cache(maxsize=256, typed=True)(Cleared)


def take(
    s: State, seat: int, move: Move, actions: Sequence[Action], seating: Sequence[int]
) -> list[Event]:
    """Take the judged actions of any move but an asking. Returns its fact, then the notices."""
    fact = _fact(s, seat, move, actions[0], seating)
    is_pick, lower = s.phase == codes.PICKING, s.partner
    texts = triggers.sayings(s, actions[0]) if move.kind == "play" else []
    log = s.log = []
    for action in actions:
        steps.take(s, seat, action)
    s.log = None
    events = [fact, *(_notice(seating[at], what, detail) for what, at, detail in log)]
    if is_pick:
        left = s.book.unpack(s.hands[lower], s.twins[lower])
        events.insert(1, Shown(seating[lower], seating[seat], left))
    return sayings.among(events, s.book.rules, texts) if s.book.rules.effects else events


def ask(s: State, seat: int, action: Action, seating: Sequence[int]) -> tuple[Asked, Cards]:
    """Ask for a rank. Returns the fact, and the card that it obtained, if any."""
    lower = s.partner
    before = Counter(s.book.unpack(s.hands[lower], s.twins[lower]))
    steps.take(s, seat, action)
    found = tuple((before - Counter(s.book.unpack(s.hands[lower], s.twins[lower]))).elements())
    return Asked(seating[seat], seating[lower], str(action.rank), bool(found)), found


def score(s: State, seating: Sequence[int]) -> list[Event]:
    """Score a finished round, and return the terms of any score that is more than a place."""
    log: list[Any] = []
    s.log = log
    payoffs.score(s)
    s.log = None
    return [Scored(seating[at], reason, *sums) for reason, at, sums in log]


def _fact(s: State, seat: int, move: Move, action: Action, seating: Sequence[int]) -> Event:
    player = seating[seat]
    is_shown = s.book.exchange_shown and codes.is_exchange(s.phase) and not s.swapping
    if s.phase == codes.LOCKING:
        return Locked(player, move.kind == "lock")
    match move.kind:
        case "play":
            read = translation.to_move(s.book, action)
            out_of_turn, transparent = seat != s.turn, action.role == codes.TRANSPARENT
            if read.stands_for is None:
                return _played(player, read.cards, None, read.shape, out_of_turn, transparent)
            declared = tuple(sorted(move.stands_for or read.stands_for))
            return Played(player, move.cards, declared, read.shape, out_of_turn, transparent)
        case "give":
            to = seating[s.partner]
            return Gave(player, to, move.cards, len(move.cards), exchange.is_forced(s), is_shown)
        case "take" if s.phase == codes.PICKING:
            return Gave(seating[s.partner], player, move.cards, len(move.cards), True, is_shown)
        case "lay":
            return Laid(player, move.cards)
        case "take":
            return Took(player, move.cards, exchange.is_forced(s))
        case "discard":
            return Discarded(player, move.cards)
        case "name":
            return Named(player, str(move.rank))
    return _passed(player)


def _notice(player: int, what: Any, detail: Any) -> Event:
    if what == "cleared":
        return _cleared(player, _CLEARINGS[detail])
    if what == "skipped":
        return Skipped(player)
    if what == "captured":
        return Captured(player, detail)
    if what == "lost":
        return Lost(player, detail)
    if what in ("out", "offended", "fell"):
        return Finished(player, what, detail)
    return Effect(player, what)
