"""A view in the engine's terms, for the project's own bots, coach and environments."""

from functools import cached_property
from typing import Any

from president.cards import Cards
from president.engine import codes, turns
from president.engine.action import Action
from president.engine.sampling import Sampler
from president.engine.state import State
from president.match import translation
from president.match.events import Event
from president.match.knowledge import sampler_for
from president.match.moves import Move
from president.match.refusals import IllegalMove

Turn = tuple[State, Action]
"""A turn that everyone saw: the position before it, with no hand, and the action."""


class EngineView:
    """What a `View` is worked out from, and so no more than its player may know. Not public."""

    def __init__(
        self,
        player: int | None,
        seen: State | None,
        seats: tuple[int, ...],
        events: tuple[Event, ...],
        turns_seen: tuple[Turn, ...],
        is_match_over: bool,
    ) -> None:
        self.seat = seats.index(player) if player in seats else codes.NOBODY
        self.seats = seats
        """The player in each seat."""
        self.seen = seen
        """The round being played or just finished. To change it, take `position()`."""
        self.live = seen if seen and seen.phase != codes.OVER and not is_match_over else None
        """The same, but only while it is being played."""
        self.turns = turns_seen
        self._player, self._events, self._is_match_over = player, events, is_match_over

    @property
    def may_act(self) -> bool:
        """Whether it is this seat's turn, or it can play out of turn."""
        s = self.live
        if s is None or self.seat == codes.NOBODY:
            return False
        is_playing = s.phase == codes.PLAYING
        return self.seat == s.turn or bool(is_playing and turns.completion(s, self.seat))

    def position(self) -> State:
        """A copy of what the player sees, with them as the actor if they may act."""
        if self.live is None:
            raise IllegalMove("no-round")
        position = self.live.copy()
        if self.may_act:
            position.actor = self.seat
        return position

    def actions(self, move: Move) -> list[Action]:
        """The actions that make up a move. Raises `IllegalMove`."""
        if self.live is None:
            raise IllegalMove("match-over" if self._is_match_over else "no-round")
        if self.seat == codes.NOBODY:
            raise IllegalMove("not-seated", player=self._player)
        return translation.to_actions(self.live, self.seat, move, self.seats)

    def may_play(self, cards: Cards) -> bool:
        """Whether exactly these cards make a legal play, for a seat that may act."""
        return bool(translation.legal_readings(self.position(), self.seat, cards))

    def as_read(self, move: Move) -> Move:
        """A legal move with its shape and its wilds as the rules read them."""
        action = self.actions(move)[0]
        return translation.to_move(action.book, action) if move.kind == "play" else move

    @cached_property
    def sampler(self) -> Sampler:
        """Deals the hidden cards afresh, to fit what the player was told."""
        viewer = None if self.seat == codes.NOBODY else self._player
        return sampler_for(self.position(), viewer, self.seats, self._events)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "sampler"}
