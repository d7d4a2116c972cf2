"""What one player, or a spectator, may know. Bots and screens get this and nothing else."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, repeat
from typing import Any, Literal, cast

from president import cards as notation
from president.cards import Cards
from president.engine import bits, codes, obligations, places
from president.engine.chance import Chance
from president.engine.round import Round, wrap
from president.engine.state import State
from president.match import display, listing, translation
from president.match.caching import cached_property
from president.match.engine_view import EngineView, Turn
from president.match.events import Cleared, Event, Finished, Played
from president.match.listed_moves import ListedMoves
from president.match.moves import Move, Written
from president.match.refusals import IllegalMove
from president.match.scoreboard import Scoreboard, is_due_ceremony
from president.match.serial import event_to_json
from president.rules import Title

DecisionKind = Literal[
    "lead", "answer", "claim", "give", "discard", "name", "ask", "lay", "take", "lock"
]
Phase = Literal["waiting", "exchange", "play", "between", "over"]


class View:
    """One player's knowledge at one moment. It holds no card that they may not see.

    Players are the numbers that they keep for the whole match. Between rounds a view still
    shows the round just played, with the new ranks and points.
    """

    def __init__(
        self,
        player: int | None,
        board: Scoreboard,
        seen: State | None,
        seats: tuple[int, ...],
        events: tuple[Event, ...],
        turns_seen: tuple[Turn, ...],
    ) -> None:
        self.player = player
        """Whose view this is; `None` for a spectator."""
        self.rules = board.rules.at_table(len(seats or board.seating))
        """The rules of this round, with `at_table_of` applied."""
        self.players = board.players
        """Everyone's name, by player."""
        self.bots = board.bots
        self.seating = board.seating
        """The players at the table, clockwise."""
        self.ranks = board.ranks
        """The players from first to last, or `None` while there are no ranks."""
        self.points = board.points
        self.standings = board.standings
        self.rounds_played = board.rounds_played
        self.last_result = board.last_result
        self.events = events
        """This round so far, as the player saw it."""
        self._board = board
        self._engine = engine = EngineView(player, seen, seats, events, turns_seen, board.is_over)
        self._seen, self._live, self._seat, self._seats = seen, engine.live, engine.seat, seats

    @property
    def phase(self) -> Phase:
        """`waiting` for the first deal, `exchange`, `play`, `between` rounds, or `over`."""
        if self._live is None:
            return "over" if self._board.is_over else "between" if self._seen else "waiting"
        return "exchange" if codes.is_exchange(self._live.phase) else "play"

    def title(self, player: int) -> Title | None:
        if self.ranks is None or player not in self.ranks:
            return None
        return self.rules.title(self.ranks.index(player) + 1, len(self.ranks))

    @property
    def is_formal(self) -> bool:
        """Whether this player is addressed formally, as the President is under `ceremony`."""
        return is_due_ceremony(self.rules, self.ranks, self.player)

    @cached_property
    def hand(self) -> Cards:
        """From low to high, in the normal order."""
        if self._seen is None or self._seat == codes.NOBODY:
            return ()
        return self._seen.book.unpack(self._seen.hands[self._seat], self._seen.twins[self._seat])

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many cards each player holds."""
        return _by_player(
            self._seats, len(self.players), *(self._seen.counts if self._seen else ())
        )

    @cached_property
    def unseen(self) -> Cards:
        """The cards that are neither in this hand nor known to be out of play."""
        if self._seen is None:
            return self.rules.deck
        rest = list(self.rules.deck)
        for card in self.hand + self._seen.book.unpack(self._seen.gone, self._seen.gone_twins):
            rest.remove(card)
        return tuple(rest)

    @property
    def turn(self) -> int | None:
        """The player that everyone is waiting for."""
        return self._seats[self._live.turn] if self._live else None

    @property
    def waiting_for(self) -> DecisionKind | None:
        """What `turn` has to do."""
        if self._live is None:
            return None
        kind = translation.expected_kind(self._live)
        if kind in ("play", "pass"):
            return "answer" if self._live.pile_size else "lead"
        return kind

    @property
    def decision(self) -> DecisionKind | None:
        """What this player may do now. `claim` is a chance to complete a four out of turn."""
        if not self._engine.may_act:
            return None
        return self.waiting_for if self.player == self.turn else "claim"

    @property
    def owed(self) -> int:
        """How many cards `turn` has to give, discard or obtain, or how many ranks to name."""
        return self._live.owed if self._live else 0

    @property
    def owed_at_least(self) -> int:
        """The fewest cards that will do. It is `owed`, unless a row makes them optional."""
        return translation.fewest_owed(self._live) if self._live else 0

    @property
    def partner(self) -> int | None:
        """Whom `turn` is giving to, asking, or picking from."""
        if self._live and codes.has_partner(self._live.phase):
            return self._seats[self._live.partner]
        return None

    @property
    def is_claim_open(self) -> bool:
        """Whether, for all that the table knows, someone might complete a four out of turn."""
        s = self._live
        if s is None or not s.book.claims or s.phase != codes.PLAYING or not s.run:
            return False
        level = bits.of_level(s.pile_level)
        gone = bits.count(s.gone & level) + bits.count(s.gone_twins & level)
        return 4 * s.book.decks - gone >= 4 - s.run

    @cached_property
    def trick(self) -> tuple[Played, ...]:
        """The plays of the trick in progress, oldest first."""
        plays = []
        for event in reversed(self.events):
            if isinstance(event, Cleared):
                break
            if isinstance(event, Played):
                plays.append(event)
        return tuple(reversed(plays))

    @property
    def table(self) -> Played | None:
        """The play to beat, which may lie under transparent ones."""
        for play in reversed(self.trick):
            if not play.transparent:
                return play
        return None

    @property
    def passed(self) -> tuple[int, ...]:
        """Who has passed since the last play, or is out of the trick for having passed."""
        return _players_in(self._seats, self._live.passed if self._live else 0)

    @property
    def skipped(self) -> tuple[int, ...]:
        """Who was skipped by the last play."""
        return _players_in(self._seats, self._live.skipped if self._live else 0)

    @cached_property
    def finished(self) -> tuple[Finished, ...]:
        return tuple(
            compress(cast(Any, self.events), map(isinstance, self.events, repeat(Finished)))
        )

    @property
    def is_reversed(self) -> bool:
        """Whether low cards beat high ones now, by a revolution or by a jack."""
        return bool(self._live and self._live.is_reversed())

    @property
    def revolution(self) -> bool:
        return bool(self._live and self._live.revolution)

    @property
    def jack_back(self) -> bool:
        return bool(self._live and self._live.jack_back)

    @property
    def is_clockwise(self) -> bool:
        if self._live:
            return not self._live.backwards
        seen = self._engine.seen
        return not seen.dealt_backwards if seen else self.rules.direction == "clockwise"

    @property
    def locked_suits(self) -> tuple[str, ...]:
        return self._live.book.suit_names(self._live.lock) if self._live else ()

    @property
    def is_rank_locked(self) -> bool:
        return bool(self._live and self._live.rank_locked)

    @property
    def must_match(self) -> bool:
        """Whether `turn` must match the table's rank or pass (`equal = "or-nothing"`)."""
        return bool(self._live and self._live.demand)

    @property
    def last_card_duty(self) -> bool:
        """Whether `turn` is bound by `last_card_rule`, as the next player holds one card."""
        return bool(self._live and obligations.binds(self._live))

    @property
    def pool(self) -> Cards:
        """The cards to be taken: face up in the middle, or a hand shown to this player alone."""
        s = self._live
        if s is None or (s.phase == codes.PICKING and self.player != self.turn):
            return ()
        return translation.on_offer(s)

    @property
    def at_stake(self) -> int:
        """The points in the trick in progress, where tricks are won for their cards."""
        return self._live.at_stake if self._live else 0

    @property
    def captured(self) -> tuple[int, ...]:
        """The points in the tricks that each player has taken this round."""
        seen = self._seen
        return _by_player(self._seats, len(self.players), *(seen.captured if seen else ()))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The players of each team, who sit alternately; none without `partners`."""
        return (self.seating[::2], self.seating[1::2]) if self.rules.partners else ()

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, weakest first and the pass last.

        There is one play for each shape, told apart by suit only where suits count, and up to
        2,000 choices of cards to give. Any other legal choice of cards may be made too.
        """
        listed = listing.moves(self._engine.position()) if self._engine.may_act else ()
        return ListedMoves.of(listed, self._engine)

    @property
    def plays(self) -> tuple[Move, ...]:
        return ListedMoves.of((move for move in self.moves if move.kind == "play"), self._engine)

    @property
    def can_pass(self) -> bool:
        return self.objection(Move("pass")) is None

    def every_play(self) -> Iterator[Move]:
        """The legal plays in every choice of suits. Two decks can give very many."""
        return listing.every_play(self._engine.position()) if self.decision else iter(())

    def plays_with(self, cards: Written) -> tuple[Move, ...]:
        """What these cards can grow into: for each shape, one legal play that holds them all."""
        if not self.decision:
            return ()
        return tuple(listing.plays_with(self._engine.position(), notation.cards(cards)))

    def readings(self, cards: Written) -> tuple[Move, ...]:
        """The legal plays that exactly these cards make. Several mean that a wild has a choice."""
        if not self.decision:
            return ()
        s = self._engine.position()
        found = translation.legal_readings(s, self._seat, notation.cards(cards))
        return tuple(translation.to_move(s.book, play) for play in found)

    def objection(self, move: Move) -> IllegalMove | None:
        """Why the move would be refused, or `None` if it is legal."""
        try:
            self._engine.actions(move)
        except IllegalMove as refusal:
            return refusal
        return None

    def offends(self, move: Move) -> bool:
        """Whether a legal move would send this player to the bottom."""
        if move.kind != "play" or len(move.cards) != len(self.hand) or self.objection(move):
            return False
        return places.is_banned_finish(self._engine.position(), self._engine.actions(move)[0])

    def imagine(self, seed: int) -> Round:
        """The round with the hidden cards dealt afresh, to fit what this player was told.

        Seat `i` of that round is the player `seating[i]`.
        """
        if self._live is None:
            raise IllegalMove("no-round")
        world = self._live.copy()
        self._engine.sampler.deal(world, Chance(seed))
        return wrap(world)

    def to_json(self) -> dict[str, Any]:
        """The view as plain data. `docs/api.md` describes it."""
        plain = (
            *("player", "players", "bots", "seating", "ranks", "points", "standings"),
            *("rounds_played", "phase", "counts", "turn", "waiting_for", "decision", "owed"),
            *("partner", "passed", "skipped", "is_claim_open", "is_reversed", "revolution"),
            *("jack_back", "is_clockwise", "locked_suits", "is_rank_locked", "must_match"),
            *("owed_at_least", "last_card_duty", "at_stake", "captured"),
        )
        values = {name: getattr(self, name) for name in plain}
        return {
            **{name: list(v) if isinstance(v, tuple) else v for name, v in values.items()},
            "hand": notation.names(self.hand),
            "pool": notation.names(self.pool),
            "teams": [list(team) for team in self.teams],
            "table": event_to_json(self.table) if self.table else None,
            "trick": [event_to_json(play) for play in self.trick],
            "events": [event_to_json(event) for event in self.events],
            "moves": [move.to_json() for move in self.moves],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash((self.player, self.events))

    def __repr__(self) -> str:
        who = "a spectator" if self.player is None else repr(self.players[self.player])
        hand = " ".join(map(str, self.hand)) or "-"
        table = " ".join(map(str, self.table.cards)) if self.table else "-"
        return f"<View of {who}: hand {hand}; table {table}; counts {list(self.counts)}>"

    def __str__(self) -> str:
        return display.as_text(self._summary())

    def _repr_html_(self) -> str:
        return display.as_html(self._summary())

    def _summary(self) -> display.Summary:
        rows = [
            (
                self.players[p] + " (you)" * (p == self.player),
                f"{self.counts[p]:>2} card{'s' * (self.counts[p] != 1)}",
                f"rank {self.ranks.index(p) + 1}" if self.ranks else "",
                f"to {self.waiting_for}" if p == self.turn else "passed" * (p in self.passed),
            )
            for p in self.seating
        ]
        hand = [] if self.player is None else [("Hand", self.hand)]
        cards = [("Table", self.table.cards if self.table else ()), *hand]
        return display.Summary(rows, cards, self.moves)

    def _contents(self) -> tuple[object, ...]:
        return self.rules, self.to_json(), self._seen and self._seen.fields()


# A server asks these at every move of every table, and mostly the same.
@lru_cache(maxsize=4096)
def _players_in(seating: tuple[int, ...], seats: int) -> tuple[int, ...]:
    return tuple(player for seat, player in enumerate(seating) if seats >> seat & 1)


@lru_cache(maxsize=4096)
def _by_player(seating: tuple[int, ...], players: int, *by_seat: int) -> tuple[int, ...]:
    values = dict(zip(seating, by_seat, strict=False))
    return tuple([values.get(player, 0) for player in range(players)])


def engine_view(view: View) -> EngineView:
    """The door through which the project's own code works on a view as the engine holds it."""
    return view._engine
