"""One round of a match: turns moves into the engine's actions, and those into events."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from president.cards import Cards
from president.engine import codes, exchange, steps, turns
from president.engine.action import Action
from president.engine.state import State
from president.match import action_events, translation
from president.match.engine_view import Turn
from president.match.events import (
    Asked,
    Dealt,
    Event,
    Gave,
    Result,
)
from president.match.moves import Move
from president.match.redaction import redact
from president.match.refusals import IllegalMove


class LiveRound:
    def __init__(self, dealt: Dealt, state: State) -> None:
        self.state = state
        self.seating = dealt.seating
        self.events: list[Event] = []
        self.turns: tuple[Turn, ...] = ()
        self.obtained: Gave | None = None
        """The gift that some asking has just completed, until it is written down."""
        self._found: Cards = ()
        self._seen: dict[int | None, tuple[int, tuple[Event, ...]]] = {}

    @property
    def is_over(self) -> bool:
        return self.state.phase == codes.OVER

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(self.seating[seat] for seat in self.state.order[: self.state.players])

    def may_end_in(self, order: tuple[int, ...]) -> bool:
        """Whether `order` is the finishing order, but for places drawn by lot in a stalemate."""
        drawn = {player for seat, player in enumerate(self.seating) if self.state.drawn >> seat & 1}
        return sorted(order) == sorted(self.order) and all(
            given == due or {given, due} <= drawn
            for given, due in zip(order, self.order, strict=True)
        )

    def scored(self, order: tuple[int, ...], players: int) -> tuple[list[Event], Result]:
        """The terms of the scores if the round ended in `order`, and its result for `players`."""
        s = self.state.copy()
        s.order = [*map(self.seating.index, order), *s.order[len(order) :]]
        terms = action_events.score(s, self.seating)
        gain = dict(zip(self.seating, s.points, strict=False))
        return terms, Result(order, tuple(gain.get(player, 0) for player in range(players)))

    def first_claim(self, moves: Mapping[int, Move]) -> int | None:
        """Of moves made at one moment, whose completes the four first, if any does."""
        claiming = 0
        for player, move in moves.items():
            with suppress(IllegalMove):
                seat = self.seat_of(player)
                action = translation.to_actions(self.state, seat, move, self.seating)[0]
                claiming |= (action.role == codes.COMPLETION) << seat
        seat = turns.first_claim(self.state, claiming)
        return None if seat == codes.NOBODY else self.seating[seat]

    def seat_of(self, player: int) -> int:
        if player not in self.seating:
            raise IllegalMove("not-seated", player=player)
        return self.seating.index(player)

    def events_seen_by(self, viewer: int | None) -> tuple[Event, ...]:
        done, seen = self._seen.get(viewer, (0, ()))
        if done < len(self.events):
            rules = self.state.book.rules
            fresh = [told for event in self.events[done:] if (told := redact(event, viewer, rules))]
            seen += tuple(fresh)
            self._seen[viewer] = len(self.events), seen
        return seen

    def move(self, player: int, move: Move) -> list[Event]:
        """Make a move, or raise `IllegalMove` unchanged. A declined claim has no event."""
        s, seat = self.state, self.seat_of(player)
        actions = translation.to_actions(s, seat, move, self.seating)
        if move.kind == "pass" and seat != s.turn:
            steps.take(s, seat, actions[0])
            return []
        if s.phase == codes.PLAYING and seat == s.turn:
            self.turns += ((s.seen_by(codes.NOBODY), actions[0]),)
        if move.kind == "ask":
            return [self._ask(seat, actions[0])]
        return action_events.take(s, seat, move, actions, self.seating)

    def _ask(self, seat: int, action: Action) -> Asked:
        owed = self.state.owed
        asked, found = action_events.ask(self.state, seat, action, self.seating)
        self._found += found
        if found and owed == 1:
            cards = tuple(sorted(self._found))
            self.obtained = Gave(asked.to, asked.player, cards, len(cards), forced=True)
            self._found = ()
        return asked

    def ask_for(self, gave: Gave) -> None:
        """Follow a record that shows what the asking obtained, but not the asking."""
        s = self.state
        asker = self.seating[s.turn]
        if (gave.player, gave.to) != (self.seating[s.partner], asker):
            raise IllegalMove("not-your-turn", turn=asker)
        waiting = list((Counter(gave.cards) - Counter(self._found)).elements())
        if len(waiting) != s.owed:
            raise IllegalMove("wrong-count", needed=s.owed, given=len(waiting))
        for card in waiting:
            self.move(asker, Move("ask", rank=card.rank))

    def accept_obtained(self, gave: Gave) -> bool:
        """Whether a record shows what the asking obtained, in any suits where they do not count."""
        s, due = self.state, self.obtained
        if due is None or (gave.player, gave.to) != (due.player, due.to):
            return False
        extra = sorted((Counter(gave.cards) - Counter(due.cards)).elements())
        missing = sorted((Counter(due.cards) - Counter(gave.cards)).elements())
        lower, higher = self.seat_of(gave.player), self.seat_of(gave.to)
        kept = Counter(s.book.unpack(s.hands[lower], s.twins[lower]))
        if [card.rank for card in extra] != [card.rank for card in missing] or Counter(
            extra
        ) - kept:
            return False
        if s.book.suits_count_in_exchange and not all(card.is_joker for card in extra):
            return False
        for card, taken in zip(extra, missing, strict=True):
            exchange.swap(s, lower, higher, s.book.pack([card])[0], s.book.pack([taken])[0])
        return True
