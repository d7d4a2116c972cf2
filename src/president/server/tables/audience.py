"""Tells each viewer what has changed for them, and says nothing when nothing has."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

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


class _News(NamedTuple):
    """What is new for everyone, and which of each viewer's own parts it may have changed."""

    text: str
    is_new_era: bool
    is_new_deal: bool
    can_hurry: bool
    touches_rules: bool
    touches_you: bool
    touches_mine: bool


class Audience:
    """What everyone at a table was last told."""

    def __init__(self) -> None:
        self._table_key: tuple[object, ...] = ()
        self._you_key: tuple[object, ...] = ()
        self._mine_key: tuple[object, ...] = ()
        self._table = ""
        self._rules: Rules | None = None
        self._game: dict[str, Any] | None = None
        self._clock: tuple[float | None, float | None] = None, None
        self._era = self._said = 0
        self._written: dict[int, tuple[Event, str]] = {}

    def tell(self, state: TableState, viewers: Iterable[Viewer], now: float) -> None:
        spectator = state.game.match.view(None) if state.game else None
        news = self._news(state, spectator, now)
        reaction, state.reaction = state.reaction, None
        for viewer in viewers:
            member = state.room.people.get(viewer.person)
            player = member.player if member else None
            view = state.game.match.view(player) if state.game and player is not None else spectator
            is_whole = viewer.needs_everything or (
                not news.is_new_deal and (news.is_new_era or player != viewer.player)
            )
            text = self._everything(state, spectator, now) if is_whole else news.text
            text += self._own_parts(state, viewer, view, news, is_whole=is_whole)
            viewer.needs_everything, viewer.player = False, player
            if text:
                viewer.send(f'{{"type":"{"state" if is_whole else "update"}"{text}}}')
            if reaction and not is_whole:
                viewer.send(encode({"type": "reaction", **reaction}))

    def _news(self, state: TableState, spectator: View | None, now: float) -> _News:
        is_new_era = state.era != self._era
        if is_new_era or len(self._written) > _EVENTS_KEPT:
            self._written.clear()
        text = self._table_news(state) + self._game_news(state, spectator, now)
        if fresh_chat := state.said - self._said:
            text += f',"chat":{encode(state.chat[-fresh_chat:])}'
        can_hurry = spectator is not None and turns.can_hurry(state, spectator)
        you_key = state.room, state.era, state.stage, can_hurry
        mine_key = state.stage, state.clock.held
        news = _News(
            text,
            is_new_era,
            is_new_deal=is_new_era and state.is_fresh_deal,
            can_hurry=can_hurry,
            touches_rules=state.rules is not self._rules and not _same(state.rules, self._rules),
            touches_you=state.room.is_solo or you_key != self._you_key,
            touches_mine=mine_key != self._mine_key,
        )
        self._era, self._said, self._rules = state.era, state.said, state.rules
        self._you_key, self._mine_key = you_key, mine_key
        return news

    def _own_parts(
        self, state: TableState, viewer: Viewer, view: View | None, news: _News, *, is_whole: bool
    ) -> str:
        text, events = "", view.events if view else ()
        fresh = events if is_whole or news.is_new_deal else events[viewer.events :]
        viewer.events = len(events)
        if is_whole or news.touches_rules:
            rules = showing.rules_part(state.rules, viewer.words.lang, viewer.words.polite)
            text += f',"rules":{rules}'
        if is_whole or news.touches_you:
            you = showing.you_part(state, viewer.person, news.can_hurry)
            if is_whole or you != viewer.you:
                text, viewer.you = f'{text},"you":{encode(you)}', you
        if is_whole or fresh or news.touches_mine:
            mine = showing.mine_part(state, view) if view and view.player is not None else None
            if is_whole or mine != viewer.mine:
                text, viewer.mine = f'{text},"mine":{encode(mine)}', mine
        if is_whole or fresh:
            text += f',"events":{self._events(fresh)}'
        return text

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
