"""One round of a match: turns moves into the engine's actions, and those into events."""

from collections import Counter
from typing import Any

from president.cards import Cards
from president.engine import codes, exchange, steps
from president.engine.action import Action
from president.engine.state import State
from president.match import translation
from president.match.engine_view import Turn
from president.match.events import (
    Asked,
    Cleared,
    Clearing,
    Dealt,
    Discarded,
    Effect,
    Event,
    Finished,
    Gave,
    Lost,
    Named,
    Passed,
    Played,
    Skipped,
)
from president.match.moves import Move
from president.match.redaction import redact
from president.match.refusals import IllegalMove

_CLEARINGS: dict[object, Clearing] = {
    codes.BY_PASSES: "passes",
    codes.BY_TRUMP: "trump",
    codes.BY_SPADE_THREE: "spade-three",
    codes.BY_RANK: "rank",
    codes.BY_PAIR: "pair",
    codes.BY_FOUR: "four",
    codes.BY_GOING_OUT: "out",
}


class LiveRound:
    def __init__(self, dealt: Dealt, state: State) -> None:
        self.state = state
        self.seating = dealt.seating
        self.events: list[Event] = []
        self.turns: list[Turn] = []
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

    def seat_of(self, player: int) -> int:
        if player not in self.seating:
            raise IllegalMove("not-seated", player=player)
        return self.seating.index(player)

    def events_seen_by(self, viewer: int | None) -> tuple[Event, ...]:
        done, seen = self._seen.get(viewer, (0, ()))
        fresh = (redact(event, viewer, self.state.book.rules) for event in self.events[done:])
        seen += tuple(event for event in fresh if event is not None)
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
            self.turns.append((s.seen_by(codes.NOBODY), actions[0]))
        if move.kind == "ask":
            return [self._ask(seat, actions[0])]
        fact = self._fact(seat, move, actions[0])
        log = s.log = []
        for action in actions:
            steps.take(s, seat, action)
        s.log = None
        return [fact, *(self._notice(*entry) for entry in log)]

    def _fact(self, seat: int, move: Move, action: Action) -> Event:
        s, player = self.state, self.seating[seat]
        match move.kind:
            case "play":
                read = translation.to_move(s.book, action)
                declared = tuple(sorted(move.stands_for or read.stands_for or ()))
                return Played(
                    player,
                    move.cards,
                    None if read.stands_for is None else declared,
                    read.shape,
                    out_of_turn=seat != s.turn,
                    transparent=action.role == codes.TRANSPARENT,
                )
            case "give":
                to = self.seating[s.partner]
                return Gave(player, to, move.cards, len(move.cards), steps.is_forced_gift(s))
            case "discard":
                return Discarded(player, move.cards)
            case "name":
                return Named(player, str(move.rank))
        return Passed(player)

    def _ask(self, seat: int, action: Action) -> Asked:
        s = self.state
        lower, owed = s.partner, s.owed
        before = list(s.book.unpack(s.hands[lower], s.twins[lower]))
        steps.take(s, seat, action)
        for card in s.book.unpack(s.hands[lower], s.twins[lower]):
            before.remove(card)
        self._found += tuple(before)
        asked = Asked(self.seating[seat], self.seating[lower], str(action.rank), bool(before))
        if before and owed == 1:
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

    def _notice(self, what: Any, seat: int, detail: Any) -> Event:
        player = self.seating[seat]
        if what == "cleared":
            return Cleared(player, _CLEARINGS[detail])
        if what == "skipped":
            return Skipped(player)
        if what == "lost":
            return Lost(player, detail)
        if what in ("out", "offended", "fell"):
            return Finished(player, what, detail)
        return Effect(player, what)
