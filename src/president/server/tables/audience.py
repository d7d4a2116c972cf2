"""Tells each viewer what has changed for them, and says nothing when nothing has."""

from collections.abc import Callable, Iterable
from typing import Any

from president.match import View
from president.match.events import Event
from president.match.serial import event_to_json
from president.rules import Rules
from president.server.inputs import encode
from president.server.tables import showing, turns
from president.server.tables.state import TableState
from president.text import Words

_EVENTS_KEPT = 500


class Viewer:
    """One socket, and what it was last told."""

    def __init__(
        self, person: str, words: Words, send: Callable[[str], None], close: Callable[[str], None]
    ) -> None:
        self.person, self.words, self.send, self.close = person, words, send, close
        self.needs_everything = True
        self.player: int | None = None
        self.events = 0
        self.you: dict[str, Any] = {}
        self.mine: dict[str, Any] | None = None


class Audience:
    """What everyone at a table was last told."""

    def __init__(self) -> None:
        self._table_key: tuple[object, ...] = ()
        self._you_key: tuple[object, ...] = ()
        self._table = ""
        self._rules: Rules | None = None
        self._game: dict[str, Any] | None = None
        self._clock: tuple[float | None, float | None] = None, None
        self._era = self._said = 0
        self._written: dict[int, tuple[Event, str]] = {}

    def tell(self, state: TableState, viewers: Iterable[Viewer], now: float) -> None:
        game = state.game
        if state.era != self._era or len(self._written) > _EVENTS_KEPT:
            self._written.clear()
        views: dict[int | None, View] = {None: game.match.view(None)} if game else {}
        shared = self._table_news(state) + self._game_news(state, views.get(None), now)
        if fresh_chat := state.said - self._said:
            shared += f',"chat":{encode(state.chat[-fresh_chat:])}'
        is_new_era = state.era != self._era
        is_new_deal = is_new_era and state.is_fresh_deal
        has_new_rules = state.rules is not self._rules and not _same(state.rules, self._rules)
        self._era, self._said, self._rules = state.era, state.said, state.rules
        can_hurry = bool(game) and turns.can_hurry(state, views[None])
        you_key = state.room, state.era, state.stage, can_hurry
        may_differ, self._you_key = state.room.is_solo or you_key != self._you_key, you_key
        reaction, state.reaction = state.reaction, None

        for viewer in viewers:
            member = state.room.people.get(viewer.person)
            player = member.player if member else None
            if game and player not in views:
                views[player] = game.match.view(player)
            view = views.get(player)
            is_whole = viewer.needs_everything or (
                not is_new_deal and (is_new_era or player != viewer.player)
            )
            text = self._everything(state, views.get(None), now) if is_whole else shared
            if is_whole or has_new_rules:
                rules = showing.rules_part(state.rules, viewer.words.lang, viewer.words.polite)
                text += f',"rules":{rules}'
            you = viewer.you
            if is_whole or may_differ:
                you = showing.you_part(state, viewer.person, can_hurry)
            if is_whole or you != viewer.you:
                text += f',"you":{encode(you)}'
            mine = showing.mine_part(state, view) if view and player is not None else None
            if is_whole or mine != viewer.mine:
                text += f',"mine":{encode(mine)}'
            events = view.events if view else ()
            fresh = events if is_whole or is_new_deal else events[viewer.events :]
            if is_whole or fresh:
                text += f',"events":{self._events(fresh)}'
            viewer.needs_everything, viewer.player, viewer.events = False, player, len(events)
            viewer.you, viewer.mine = you, mine
            if text:
                viewer.send(f'{{"type":"{"state" if is_whole else "update"}"{text}}}')
            if reaction and not is_whole:
                viewer.send(encode({"type": "reaction", **reaction}))

    def _table_news(self, state: TableState) -> str:
        key = state.room, state.era, state.stage, state.rules
        if key == self._table_key:
            return ""
        before, self._table_key = self._table, key
        self._table = f',"table":{encode(showing.table_part(state))}'
        return "" if self._table == before else self._table

    def _game_news(self, state: TableState, spectator: View | None, now: float) -> str:
        before = self._game or {}
        if state.game is None or spectator is None:
            self._game = None
            return ',"game":null' if before else ""
        self._game = showing.game_facts(spectator, state.game.round)
        is_new = state.era != self._era or not before
        changed = {k: v for k, v in self._game.items() if is_new or before[k] != v}
        clock = state.clock.window, state.clock.deadline
        if is_new or clock != self._clock or (changed and any(clock)):
            changed |= showing.clock_part(state, now)
        self._clock = clock
        return f',"game":{self._game_text(spectator, changed)}' if changed else ""

    def _game_text(self, spectator: View, facts: dict[str, Any]) -> str:
        """`showing.game_part`, with each event turned into JSON only once."""
        fields = [
            f'"{k}":{self._events(facts.pop(k))}' for k in ("finished", "trick") if k in facts
        ]
        if facts.get("table"):
            fields.append(f'"table":{self._event(facts.pop("table"))}')
        if facts:
            fields.append(encode(showing.game_part(spectator, facts))[1:-1])
        return f"{{{','.join(fields)}}}"

    def _events(self, events: Iterable[Event]) -> str:
        return f"[{','.join(map(self._event, events))}]"

    def _event(self, event: Event) -> str:
        """Viewers share a public event's object. A redacted one is another object."""
        if id(event) not in self._written:
            self._written[id(event)] = event, encode(event_to_json(event))
        return self._written[id(event)][1]

    def _everything(self, state: TableState, spectator: View | None, now: float) -> str:
        game = "null"
        if spectator and self._game:
            game = self._game_text(spectator, self._game | showing.clock_part(state, now))
        return f'{self._table},"game":{game},"chat":{encode(state.chat)}'


def _same(rules: Rules, other: Rules | None) -> bool:
    return other is not None and rules.to_dict() == other.to_dict()
