"""The parts of a message. Whatever concerns cards is made from a view, never from the match."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from president.match import View
from president.match.serial import event_to_json
from president.rules import Rules, load_rules
from president.rules.naming import label
from president.server.inputs import encode
from president.server.tables import seating, turns
from president.server.tables.choices import choices
from president.server.tables.requests import can_start, may_hurry
from president.server.tables.room import Member
from president.server.tables.state import TableState
from president.text import Words, summary
from president.text.lessons import lessons
from president.text.plain_rules import unusual

_AS_THEY_ARE = (
    *("phase", "players", "bots", "counts", "points", "seating", "ranks", "standings"),
    *("turn", "waiting_for", "owed", "partner", "passed", "skipped"),
    *("is_reversed", "revolution", "jack_back", "is_clockwise"),
    *("locked_suits", "is_rank_locked", "must_match", "is_claim_open"),
    *("finished", "trick", "table"),
)
_values_of = attrgetter(*_AS_THEY_ARE)


def table_part(state: TableState) -> dict[str, Any]:
    room = state.room
    return {
        "code": state.code,
        "stage": state.stage,
        "host": room.host,
        "match": state.game and state.game.id,
        "is_paused": room.is_paused,
        "is_locked": room.is_locked,
        "settings": vars(room.settings),
        "members": [*map(_member, room.members)],
        "can_start": can_start(state),
        "results": state.game.results if state.game else [],
    }


def _member(member: Member) -> dict[str, Any]:
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "role": member.role,
        "player": member.player,
        "is_connected": member.is_present or member.bot is not None,
        "is_covered": member.has_stand_in,
        "is_leaving": member.is_leaving,
        "is_ready": member.is_ready,
    }


def rules_part(rules: Rules, lang: str, polite: bool) -> str:
    return _rules_part(rules, rules.base, rules.name, lang, polite)


@lru_cache(maxsize=256)
def _rules_part(rules: Rules, base: str, name: str, lang: str, polite: bool) -> str:
    """Rules are equal whatever their base and name, so the cache needs those too."""
    return encode(
        {
            "options": {**rules.to_dict(), "name": name},
            "differences": rules.differences(load_rules(base)),
            "player_counts": rules.player_counts,
            "label": label(rules),
            "unusual": unusual(rules, Words(lang, polite=polite)),
            "summary": summary(rules, lang, polite),
            "lessons": lessons(rules, Words(lang, polite=polite)),
        }
    )


def game_facts(spectator: View, round: int) -> dict[str, Any]:
    """The public side of a position, with its events not yet turned into JSON."""
    return dict(zip(_AS_THEY_ARE, _values_of(spectator), strict=True), round=round)


def game_part(spectator: View, facts: dict[str, Any]) -> dict[str, Any]:
    """Some or all of `game_facts`, ready for JSON."""
    part = dict(facts)
    for name in part.keys() & ("finished", "trick"):
        part[name] = [*map(event_to_json, part[name])]
    if part.get("table"):
        part["table"] = event_to_json(part["table"])
    if "ranks" in part or "players" in part:
        part["titles"] = [*map(spectator.title, range(len(spectator.players)))]
    return part


def clock_part(state: TableState, now: float) -> dict[str, float | None]:
    window, deadline = state.clock.window, state.clock.deadline
    return {
        "window": None if window is None else round(max(window - now, 0), 2),
        "timer": None if deadline is None else round(max(deadline - now, 0), 2),
    }


def you_part(state: TableState, person: str, can_hurry: bool) -> dict[str, Any]:
    member = state.room.people.get(person)
    player = member.player if member else None
    return {
        "member": member and member.id,
        "player": player,
        "is_host": member is not None and member.id == state.room.host,
        "can_hint": player is not None and has_hints(state),
        "can_undo": turns.last_decision(state, player) is not None,
        "can_skip": can_hurry and member is not None and may_hurry(state, member),
        "can_take": [bot.id for bot in seating.free_hands(state, person)] if player is None else [],
    }


def has_hints(state: TableState) -> bool:
    return state.room.settings.hints or state.room.is_solo


def mine_part(state: TableState, view: View) -> dict[str, Any]:
    part = choices(view)
    part["at"] = turns.position(state, view)
    part["held"] = next((move for player, move in state.clock.held if player == view.player), None)
    return part
