"""A match: rounds, ranks and scores, as the sum of its events."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace

from president.cards import Card, cards
from president.engine import codes, dealing, steps
from president.engine.chance import Chance, nth_seed
from president.engine.dealing import Table
from president.engine.round import Hand, set_up
from president.engine.rulebook import rulebook_for
from president.errors import PresidentError, quoted
from president.match import deal_check, translation
from president.match.deal_check import Inconsistent
from president.match.events import (
    Asked,
    Dealt,
    Discarded,
    Ended,
    Event,
    Fact,
    Gave,
    Joined,
    Left,
    Named,
    Passed,
    Played,
    Replaced,
    Result,
    Started,
)
from president.match.live_round import LiveRound
from president.match.moves import PASS, Move
from president.match.refusals import IllegalMove
from president.match.view import Scoreboard, View
from president.rules import Rules

MAX_NAME = 100
MAX_PLAYERS_EVER = 1000


class Match:
    """The referee. It holds every card, so hand bots and screens only `view(player)`.

    Each method that changes the match returns the events that it caused, unredacted, and raises
    a `PresidentError` with nothing changed if the rules forbid it.

    With no `seed`, cards are shuffled from the operating system's randomness. `ranks`, from
    first to last, gives the first round an exchange whatever the rules' opening.
    """

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[str],
        *,
        seed: int | None = None,
        bots: Sequence[str | None] | None = None,
        ranks: Sequence[int] | None = None,
    ) -> None:
        count = players if isinstance(players, int) else len(players)
        rules.check_players(count)
        if ranks is not None and sorted(ranks) != list(range(count)):
            raise PresidentError("bad-ranks", "ranks must list every player once")
        if bots is not None and len(bots) != count:
            raise PresidentError("bad-bots", "bots must hold a name, or None, for every player")
        self._open(rules, _numbered(players) if isinstance(players, int) else players, bots)
        self.ranks: tuple[int, ...] | None = None if ranks is None else tuple(ranks)
        self._seed = seed

    def _open(self, rules: Rules, names: Sequence[str], bots: Sequence[str | None] | None) -> None:
        self.rules = rules
        self.players = tuple(map(_checked_name, names))
        """The name of everyone who has sat down, by player."""
        self.bots = tuple(bots or [None] * len(names))
        self.seating = tuple(range(len(names)))
        self.ranks = None
        self.points = (0,) * len(names)
        self.results: list[Result] = []
        self.events: list[Event] = []
        self.facts: list[Fact] = []
        """The events that a record keeps. `replay` makes the match again from them."""
        self.decisions = 0
        """How many moves the finished rounds took, forced ones included."""
        self._book = rulebook_for(rules)
        self._seed = None
        self._round: LiveRound | None = None
        self._in_round = self._is_ended = False
        self._board: Scoreboard | None = None
        self._add([Started(rules, self.players, self.bots)])

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[Hand],
        *,
        leader: int | None = 0,
        ranks: Sequence[int] | None = None,
    ) -> "Match":
        """A position to study or test, set up as for `Round`. It makes no valid record."""
        held = tuple(tuple(sorted(cards(hand))) for hand in hands)
        state = set_up(rules, held, leader, ranks)
        match = cls.__new__(cls)
        match._open(rules, _numbered(len(held)), None)
        ranked = None if ranks is None else tuple(ranks)
        dealt = Dealt(match.seating, ranked, state.dealer, held, tuple(map(len, held)))
        match._begin(LiveRound(dealt, state), dealt)
        match.settle()
        return match

    @classmethod
    def replay(cls, facts: Iterable[Fact], *, seed: int | None = None) -> "Match":
        """Make a match again from its facts, refereeing each. `seed` is for the deals to come."""
        first, *rest = facts
        if not isinstance(first, Started):
            raise Inconsistent("no-start", 'a match begins with a "match" line')
        match = cls(first.rules, first.players, seed=seed, bots=first.bots)
        for fact in rest:
            match.apply(fact)
        return match

    @property
    def in_round(self) -> bool:
        return self._in_round

    @property
    def is_over(self) -> bool:
        return self._is_ended or self._book.ends_match(len(self.results), max(self.points))

    @property
    def turn(self) -> int | None:
        """The player that everyone is waiting for."""
        live = self._round
        return (
            live.seating[live.state.turn] if live and self._in_round and not live.is_over else None
        )

    @property
    def actor(self) -> int | None:
        """Whom to ask next: `turn`, or first someone who could play out of turn. Keep it secret."""
        live = self._round
        return live.seating[live.state.actor] if live and self.turn is not None else None

    @property
    def standings(self) -> tuple[int, ...]:
        """The seated players by points; level players by their place in the last round."""
        last = self.results[-1].order if self.results else ()
        sign = 1 if self.rules.lowest_total_wins else -1
        return tuple(
            sorted(self.seating, key=lambda p: (sign * self.points[p], (*last, p).index(p), p))
        )

    def view(self, player: int | None) -> View:
        """What `player` may know now; `None` for a spectator. The one door to hidden cards."""
        if player is not None and player not in range(len(self.players)):
            raise IllegalMove("not-seated", player=player)
        if self._board is None:
            last_result = self.results[-1] if self.results else None
            self._board = Scoreboard(
                *(self.rules, self.players, self.bots, self.seating, self.ranks, self.points),
                *(self.standings, len(self.results), last_result, self.is_over),
            )
        live = self._round
        if live is None:
            return View(player, self._board, None, (), (), ())
        seat = live.seating.index(player) if player in live.seating else codes.NOBODY
        seen, events = live.state.seen_by(seat), live.events_seen_by(player)
        return View(player, self._board, seen, live.seating, events, tuple(live.turns))

    def deal(self) -> list[Event]:
        """Start the next round. Forced gifts are made at once."""
        self._check_between_rounds()
        self.rules.check_players(len(self.seating))
        table = Table(self._book, len(self.seating))
        table.arrange(self.seating, self.ranks, len(self.results))
        draw: list[tuple[int, Card]] = []
        table.draw = draw
        table.deal(self._chance())
        s = table.state
        seating = tuple(table.seating[: s.players])
        held = {p: self._book.unpack(s.hands[at], s.twins[at]) for at, p in enumerate(seating)}
        hands = tuple(held.get(player, ()) for player in range(len(self.players)))
        ranks = tuple(table.ranks[: s.players]) if s.ranked else None
        events = self.apply(Dealt(seating, ranks, seating[s.dealer], hands, draw=tuple(draw)))
        self._live().state.lot = s.lot
        return events + self.settle()

    def move(self, player: int, move: Move) -> list[Event]:
        """Make a player's move, and whatever is forced after it."""
        if not isinstance(move, Move):
            raise TypeError(f"a Move is needed, like Move.play('7D') or PASS, not {quoted(move)}")
        if self._is_owing():
            raise Inconsistent("unsettled", "call settle() after replaying part of a record")
        return self._add(self._live().move(player, move)) + self.settle()

    def settle(self) -> list[Event]:
        """Add the facts that need nobody's decision. Only a replayed match can lack any."""
        events: list[Event] = []
        while self._in_round:
            live = self._live()
            s = live.state
            if live.obtained:
                events += self.apply(live.obtained)
            elif live.is_over:
                events += self.apply(self._result(live.order))
            elif steps.is_forced_gift(s):
                gift = Move("give", translation.forced_gift(s))
                events += self._add(live.move(live.seating[s.turn], gift))
            else:
                break
        return events

    def join(self, name: str, bot: str | None = None) -> list[Event]:
        """Seat a newcomer between rounds, at the bottom rank, as player `len(players)`."""
        return self.apply(Joined(len(self.players), name, bot))

    def leave(self, player: int) -> list[Event]:
        return self.apply(Left(player))

    def replace(self, player: int, name: str, bot: str | None = None) -> list[Event]:
        """Hand a seat, with its cards, rank and points, to someone else, at any time."""
        return self.apply(Replaced(player, name, bot))

    def end(self) -> list[Event]:
        """Stop by agreement. A round in progress does not count."""
        return self.apply(Ended())

    def apply(self, fact: Fact) -> list[Event]:
        """Referee and add one fact of a record, and nothing that is forced after it."""
        if self.is_over:
            raise IllegalMove("match-over")
        match fact:
            case Started():
                raise Inconsistent("second-start", 'a record holds only one "match" line')
            case Dealt():
                return self._apply_deal(fact)
            case Result():
                return self._apply_result(fact)
            case Joined() | Left() | Replaced():
                self._apply_change(fact)
            case Ended():
                self._is_ended, self._in_round = True, False
            case _:
                return self._apply_move(fact)
        self._board = None
        return self._add([fact])

    def _apply_move(self, fact: Asked | Gave | Played | Passed | Discarded | Named) -> list[Event]:
        live = self._live()
        s = live.state
        if isinstance(fact, Gave) and s.phase == codes.ASKING and not live.obtained:
            live.ask_for(fact)
        if obtained := live.obtained:
            if not isinstance(fact, Gave) or not live.accept_obtained(fact):
                gift = " ".join(map(str, obtained.cards))
                message = f"player {obtained.player} must give {gift} to player {obtained.to}"
                raise Inconsistent("wrong-gift", message)
            live.obtained = None
            return self._add([replace(obtained, cards=tuple(sorted(fact.cards)))])
        is_due = not live.is_over and fact.player == live.seating[s.turn]
        if isinstance(fact, Passed) and not live.is_over and not is_due:
            raise IllegalMove("not-your-turn", turn=live.seating[s.turn])
        move = _as_move(fact)
        is_expected = is_due and move.kind == translation.expected_kind(s)
        partner = live.seating[s.partner]
        if isinstance(fact, Gave | Asked) and is_expected and fact.to != partner:
            message = f'"to" must be player {partner}, not {fact.to}'
            raise Inconsistent("wrong-partner", message)
        return self._add(live.move(fact.player, move))

    def _apply_deal(self, dealt: Dealt) -> list[Event]:
        self._check_between_rounds()
        self.rules.check_players(len(self.seating))
        deal_check.check_seats(self._book, dealt, self.seating, self.ranks, len(self.results))
        if len(dealt.hands) != len(self.players):
            message = f"hands must hold a list for each of the {len(self.players)} players"
            raise Inconsistent("wrong-hand", message)
        seat_of = dealt.seating.index
        by_rank = None if dealt.ranks is None else [seat_of(player) for player in dealt.ranks]
        state = dealing.seated(self._book, len(dealt.seating), by_rank, seat_of(dealt.dealer))
        aside = deal_check.check_cards(state, dealt)
        hands = [dealt.hands[player] for player in dealt.seating]
        dealing.give_hands(state, hands, aside if self._book.aside_shown else ())
        if self._book.stalemate:
            state.lot = self._chance().below(codes.LOTS)
        held = tuple(tuple(sorted(hand)) for hand in dealt.hands)
        dealt = replace(dealt, hands=held, counts=tuple(map(len, held)), aside=aside)
        return self._begin(LiveRound(dealt, state), dealt)

    def _begin(self, live: LiveRound, dealt: Dealt) -> list[Event]:
        self._round, self._in_round, self._board = live, True, None
        self.seating, self.ranks = dealt.seating, dealt.ranks
        return self._add([dealt])

    def _result(self, order: tuple[int, ...]) -> Result:
        gain = dict(zip(order, self.rules.points_by_place(len(order)), strict=True))
        return Result(order, tuple(gain.get(player, 0) for player in range(len(self.players))))

    def _apply_result(self, result: Result) -> list[Event]:
        live = self._live()
        if not live.is_over:
            raise IllegalMove("round-in-progress")
        if not live.may_end_in(result.order):
            raise Inconsistent("wrong-order", f"the finishing order is {list(live.order)}")
        if result != (due := self._result(result.order)):
            raise Inconsistent("wrong-points", f"the points of this round are {list(due.points)}")
        events = self._add([result])
        self.results.append(result)
        self.points = tuple(map(sum, zip(self.points, result.points, strict=True)))
        self.ranks = None if dealing.forgets_ranks(self._book, len(self.results)) else result.order
        self.decisions += live.state.decisions
        self._in_round, self._board = False, None
        return events

    def _apply_change(self, fact: Joined | Left | Replaced) -> None:
        player = fact.player
        if not isinstance(fact, Replaced):
            self._check_between_rounds()
        if isinstance(fact, Joined):
            if player != len(self.players) or player >= MAX_PLAYERS_EVER:
                message = f"a newcomer is player {len(self.players)}, of {MAX_PLAYERS_EVER} at most"
                raise Inconsistent("wrong-player", message)
            if len(self.seating) >= self.rules.player_counts[-1]:
                self.rules.check_players(len(self.seating) + 1)
            self.players += (_checked_name(fact.name),)
            self.bots += (fact.bot,)
            self.points += (0,)
            self.seating += (player,)
            self.ranks = None if self.ranks is None else (*self.ranks, player)
        elif player not in self.seating:
            raise IllegalMove("not-seated", player=player)
        elif isinstance(fact, Left):
            self.seating = tuple(other for other in self.seating if other != player)
            self.ranks = self.ranks and tuple(other for other in self.ranks if other != player)
        else:
            name = _checked_name(fact.name)
            self.players = (*self.players[:player], name, *self.players[player + 1 :])
            self.bots = (*self.bots[:player], fact.bot, *self.bots[player + 1 :])

    def _add(self, events: list[Event]) -> list[Event]:
        self.events += events
        self.facts += [event for event in events if isinstance(event, Fact)]
        if self._round and self._in_round:
            self._round.events += events
        return events

    def _is_owing(self) -> bool:
        return self._in_round and self._live().obtained is not None

    def _live(self) -> LiveRound:
        if self._round is None or not self._in_round:
            raise IllegalMove("match-over" if self.is_over else "no-round")
        return self._round

    def _check_between_rounds(self) -> None:
        if self.is_over:
            raise IllegalMove("match-over")
        if self._in_round and self._live().is_over:
            raise Inconsistent("no-result", 'the last round has no "result" line')
        if self._in_round:
            raise IllegalMove("round-in-progress")

    def _chance(self) -> Chance:
        if self._seed is None:
            return Chance(source=secrets.randbelow)
        return Chance(nth_seed(self._seed % 2**64, len(self.results)))

    def __repr__(self) -> str:
        score = ", ".join(f"{self.players[p]!r} {self.points[p]}" for p in self.standings)
        return f"<Match of {self.rules.base} after {len(self.results)} rounds: {score}>"


def _numbered(players: int) -> list[str]:
    return [f"Player {number}" for number in range(players)]


def _checked_name(name: str) -> str:
    if (
        not isinstance(name, str)
        or len(name) > MAX_NAME
        or any("\ud800" <= c <= "\udfff" for c in name)
    ):
        message = f"a name is text of at most {MAX_NAME} characters, not {quoted(name)}"
        raise PresidentError("bad-player-name", message)
    return name


def _as_move(fact: Asked | Gave | Played | Passed | Discarded | Named) -> Move:
    match fact:
        case Played():
            return Move("play", fact.cards, fact.stands_for)
        case Gave():
            return Move("give", fact.cards)
        case Discarded():
            return Move("discard", fact.cards)
        case Asked():
            return Move("ask", rank=fact.rank)
        case Named():
            return Move("name", rank=fact.rank)
    return PASS
