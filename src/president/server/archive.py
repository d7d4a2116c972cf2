"""Finished rounds: how they are filed, and how they come back as records and replays."""

import json
from typing import Any

from president.cards import names
from president.match import Match
from president.match.checkpoint import Checkpoint
from president.match.events import Dealt, Ended, Fact, Joined, Left, Started
from president.match.serial import event_to_json
from president.records import from_line, record_text
from president.rules.naming import label
from president.server.inputs import encode
from president.server.storage.writing import Chronicle
from president.server.tables import showing
from president.server.tables.room import Room
from president.server.tables.state import Mark, TableState


def chronicle(state: TableState, before: Mark, now: float) -> Chronicle | None:
    """What the change since `before` adds to the history, if anything."""
    game, stage = state.game, state.stage
    if game is None:
        return None
    is_new = before.game is None or before.game.id != game.id
    has_stopped = stage != before.stage and stage != "playing"
    has_moved = state.room is not before.room and _seats(state.room) != _seats(before.room)
    if not (is_new or has_stopped or (has_moved and stage != "over")):
        return None
    match, finished = game.match, None
    if has_stopped and before.stage != "between" and game.is_round_finished:
        result = game.results[-1]
        finished = {
            "number": game.round,
            "board": encode(vars(game.board)),
            "lines": "\n".join(game.lines) + "\n",
            "result": encode({"order": result["order"], "points": result["points"]}),
        }
    summary = {
        "id": game.id,
        "code": state.code,
        "started": game.started,
        "updated": now,
        "rules": label(match.rules),
        **{name: getattr(match, name) for name in ("players", "bots", "points", "standings")},
        "rounds_played": match.rounds_played,
        "is_over": match.is_over,
        "was_stopped": isinstance(match.facts[-1], Ended),
    }
    opening = record_text([game.opening()]) if is_new else ""
    seats = _seats(state.room) if is_new or has_moved else None
    return Chronicle(game.id, opening, encode(summary), seats, finished)


def _seats(room: Room) -> dict[str, int]:
    return {member.person: player for player, member in room.holders.items() if member.person}


def standalone(opening: str, board: str, lines: str) -> list[Fact]:
    """A stored round as a record of its own, in which everyone keeps their number."""
    started = from_line(opening)
    assert isinstance(started, Started)
    facts = [from_line(line) for line in lines.split("\n") if line]
    deal = next(at for at, fact in enumerate(facts) if isinstance(fact, Dealt))
    match = Match.resume(started.rules, Checkpoint(**json.loads(board)))
    for fact in facts[:deal]:
        match.apply(fact)
    first = min(len(match.players), match.rules.player_counts[-1])
    seating: list[Fact] = [Started(match.rules, match.players[:first], match.bots[:first])]
    gone: list[Fact] = [Left(player) for player in range(first) if player not in match.seating]
    for player in range(first, len(match.players)):
        if player in match.seating:
            gone.append(Joined(player, match.players[player], match.bots[player]))
        else:
            # Someone who has left comes and goes at once, for which there must be a free seat.
            gone += [Joined(player, match.players[player], match.bots[player]), Left(player)]
    return [*seating, *gone, *facts[deal:]]


def replay(facts: list[Fact], round: int) -> dict[str, Any]:
    match, frames = Match.replay(facts[:1]), []
    for fact in facts[1:]:
        events = match.apply(fact)
        spectator = match.view(None)
        if spectator.events:
            hands = [
                names(match.view(player).hand) if player in match.seating else []
                for player in range(len(match.players))
            ]
            game = showing.game_part(spectator, showing.game_facts(spectator, round))
            game |= {"window": None, "timer": None}
            frames.append({"events": [*map(event_to_json, events)], "hands": hands, "game": game})
    rules = match.rules.to_dict()
    people = {"players": match.players, "bots": match.bots}
    return {"rules": rules, **people, "round": round, "frames": frames}
