"""Moves, the wait for plays out of turn, the turn timer, and moves taken back."""

from collections.abc import Mapping
from dataclasses import replace

from president.match import PASS, Match, Move, View
from president.match.events import (
    Asked,
    Cleared,
    Discarded,
    Gave,
    Named,
    Passed,
    Played,
    Replaced,
    Skipped,
)
from president.server.refusals import Refused
from president.server.tables.game import Game
from president.server.tables.room import Member
from president.server.tables.state import Clock, TableState

_DECISIONS = (Asked, Gave, Played, Passed, Discarded, Named)
_SECONDS_TO_READ_RESULTS = 20


def position(state: TableState, view: View) -> str:
    """Names a position by what this viewer saw, so that it counts no hidden event."""
    return f"{state.era}.{len(view.events)}"


def submit(state: TableState, member: Member, at: str, move: Move, now: float) -> None:
    """A person's move."""
    match, player = state.during("playing", "between", "over").match, member.player
    if player is None:
        raise Refused("no-hand")
    if state.room.is_paused:
        raise Refused("paused")
    view = match.view(player)
    is_claim = view.turn != player
    _check_fresh(state, view, at, is_claim=is_claim)
    if is_claim or state.clock.window is not None:
        if objection := view.objection(move):
            raise objection
        if is_claim and move.kind == "pass":
            return
    # With one deck, only one player can hold the rest of a rank: a claim has no rival to wait for.
    if state.clock.window is None or (is_claim and match.rules.decks == 1):
        make(state, player, move, now)
    elif player in dict(state.clock.held):
        raise Refused("stale")
    else:
        state.clock = replace(state.clock, held=(*state.clock.held, (player, move.to_json())))
    if member.has_stand_in:
        state.room = state.room.changed(member, is_away=False, is_covered=False)


def _check_fresh(state: TableState, view: View, at: str, *, is_claim: bool) -> None:
    era, _, seen = at.partition(".")
    is_known = era == str(state.era) and seen.isascii() and seen.isdigit() and len(seen) < 9
    if not is_known or int(seen) > len(view.events):
        raise Refused("stale")
    harmless = (Replaced, Passed, Skipped) if is_claim else (Replaced,)
    if not all(isinstance(event, harmless) for event in view.events[int(seen) :]):
        raise Refused("stale")


def make(state: TableState, player: int, move: Move, now: float) -> None:
    match = state.during("playing", "between", "over").match
    events = match.move(player, move)
    if move.kind == "ask" and len(events) == 1:
        return  # Only two players hear it, so no clock may tell the others.
    is_open = move.kind != "pass" and _has_window(match)
    window = now + _window_seconds(state, match, player) if is_open else None
    state.clock = Clock(window, is_hurried=state.clock.is_hurried)
    restart_timer(state, now)


def _has_window(match: Match) -> bool:
    return match.rules.complete_out_of_turn and match.view(None).is_claim_open


def _window_seconds(state: TableState, match: Match, mover: int) -> float:
    """The wait is for people. It depends on who holds cards, and never on which."""
    counts = match.view(None).counts
    holders = state.room.holders.items()
    has_people = any(m.person and counts[p] and p != mover for p, m in holders)
    return state.room.settings.claim_seconds if has_people else 0


def close_window(state: TableState, by_bots: Mapping[int, Move], now: float) -> None:
    """Make the nearest claim, or else the move that the player in turn has waiting."""
    game = state.during("playing")
    held = {**by_bots, **{player: Move.from_json(move) for player, move in state.clock.held}}
    state.clock = replace(state.clock, window=None, held=())
    turn = game.match.turn
    claims = {p: move for p, move in held.items() if p != turn and move != PASS}
    if claims:
        player = _first_claim(game, claims, held.get(-1 if turn is None else turn))
        make(state, player, held[player], now)
    elif turn in held:
        make(state, turn, held[turn], now)


def _first_claim(game: Game, claims: Mapping[int, Move], in_turn: Move | None) -> int:
    """Ask a copy of the match whose claim comes first."""
    trial = game.rewound(game.facts).match
    turn = trial.turn
    while (actor := trial.actor) is not None and actor not in claims:
        if actor != turn:
            trial.move(actor, PASS)
            continue
        # The player in turn is nearest, and comes first only by completing the four too.
        events = trial.move(actor, in_turn) if in_turn else ()
        if any(isinstance(event, Cleared) and event.reason == "four" for event in events):
            return actor
        break
    if actor is not None and actor in claims:
        return actor
    view = game.match.view(None)
    seats = view.seating if view.is_clockwise else view.seating[::-1]
    return min(claims, key=lambda p: (seats.index(p) - seats.index(turn)) % len(seats))


def restart_timer(state: TableState, now: float) -> None:
    room, deadline = state.room, None
    seconds = room.settings.turn_seconds
    if seconds and room.is_attended and not room.is_paused:
        if state.stage == "playing":
            deadline = max(now, state.clock.window or now) + seconds
        elif state.stage == "between":
            deadline = now + max(seconds, _SECONDS_TO_READ_RESULTS)
    if deadline != state.clock.deadline:
        state.clock = replace(state.clock, deadline=deadline)


def last_decision(state: TableState, player: int | None) -> int | None:
    """Where in the round's facts a player who is alone against bots may go back to."""
    if player is None or not state.game or not state.room.is_solo or state.stage != "playing":
        return None
    facts = state.game.facts
    for at in reversed(range(len(facts))):
        fact = facts[at]
        if isinstance(fact, Replaced):
            return None
        is_forced = isinstance(fact, Gave) and fact.forced
        if isinstance(fact, _DECISIONS) and fact.player == player and not is_forced:
            return at
    return None


def undo(state: TableState, member: Member, now: float) -> None:
    game = state.during("playing")
    if (at := last_decision(state, member.player)) is None:
        raise Refused("cannot-undo")
    facts = game.facts
    undone = facts[at]
    state.switch(game.rewound(facts[:at]), is_fresh_deal=False)
    state.room = state.room.changed(member, is_away=False)
    if isinstance(undone, Played) and undone.out_of_turn:
        state.clock = Clock(window=now + state.room.settings.claim_seconds)
    restart_timer(state, now)


def can_hurry(state: TableState, spectator: View) -> bool:
    holders = state.room.holders.items()
    if state.stage != "playing" or state.clock.is_hurried:
        return False
    return not any(member.person and spectator.counts[player] for player, member in holders)
