"""Follows one round (a "game" to UECda) in the engine, from what the server tells one player.

The engine needs a card to be in a hand only when it leaves that hand, and a view shows no other
hand. So the others hold stand-ins, and get their real cards at the moment when they show them.
"""

from dataclasses import replace

from president.cards import Cards
from president.engine import codes, dealing, exchange, steps
from president.engine.rulebook import rulebook_for
from president.engine.state import State
from president.errors import PresidentError
from president.match import PASS, IllegalMove, Move, View, translation
from president.match.events import Dealt, Gave
from president.match.live_round import LiveRound
from president.match.scoreboard import Scoreboard
from president.uecda.grids import PLAYERS, Garbled, Grid


class OtherRules(PresidentError):
    """The server and the engine disagree, so no view could be trusted from here on."""

    def __init__(self, subject: str) -> None:
        message = (
            f"The server departs from the tournament's rules over {subject}.\n"
            "Run it with the RULE_ settings that its tndhms.cfg comes with."
        )
        super().__init__("uecda-other-rules", message)


class FollowedRound:
    """Stops in the exchange, where `start_play` takes over once its outcome is known."""

    def __init__(self, player: int, board: Scoreboard, deal: Grid) -> None:
        self._player, self._board = player, board
        self._seat = board.seating.index(player)
        self._seats_by_player = [board.seating.index(each) for each in range(PLAYERS)]
        self._state = s = _seated(board, deal.counts)
        shown, dealt_count = deal.hand, deal.counts[player]
        if len(shown) != dealt_count + deal.owed:
            raise Garbled(f"a hand of {len(shown)} cards, but a count of {dealt_count}")
        # The server does not say which cards are the tribute: these only fill its place.
        self._tribute = shown[dealt_count:]
        dealing.give_hands(s, self._hands(shown[:dealt_count], deal.counts), ())
        hands = tuple(shown if each == player else () for each in range(PLAYERS))
        dealt = Dealt(board.seating, board.ranks, board.seating[s.dealer], hands, deal.counts)
        self._round = LiveRound(dealt, s)
        self._round.events.append(dealt)
        self._exchange_unaided()
        if deal.owed != (s.owed if self._is_exchanging() and s.turn == self._seat else 0):
            raise OtherRules("the exchange")

    @property
    def is_over(self) -> bool:
        return self._round.is_over

    @property
    def order(self) -> tuple[int, ...]:
        """The players who have a place. After a stalemate, only the server knows the rest."""
        s = self._state
        seats = s.order[: s.placed]
        return tuple(self._board.seating[seat] for seat in seats if not s.drawn >> seat & 1)

    def view(self) -> View:
        seen, events = self._state.seen_by(self._seat), self._round.events_seen_by(self._player)
        board = self._board
        return View(self._player, board, seen, board.seating, events, self._round.turns)

    def has_choice(self) -> bool:
        return len(steps.actions(self._state, True)) > 1

    def spelled_out(self, move: Move) -> Move:
        """Our move, with what the rules make of a joker whose part it leaves unsaid."""
        actions = translation.to_actions(self._state, self._seat, move, self._board.seating)
        return translation.to_move(self._state.book, actions[0]) if move.kind == "play" else move

    def start_play(self, first: Grid) -> Cards:
        """Finish the exchange from the first hand grid. Returns what we gave by choice."""
        s, hand = self._state, first.hand
        before = self._own_hand()
        given = tuple(card for card in before if card not in hand)
        if self._is_exchanging():
            received = tuple(card for card in hand if card not in before)
            self._make(s.turn, Move("give", given if s.turn == self._seat else received))
            self._exchange_unaided()
        if self._own_hand() != hand or self._counts() != first.counts:
            raise OtherRules("the exchange")
        leader = self._seats_by_player[first.player]
        dealing.give_hands(s, self._hands(hand, first.counts), (), leader)
        return given

    def check(self, grid: Grid) -> None:
        """Compare a hand grid with what the engine expects."""
        s = self._state
        if self.is_over or self._seats_by_player[grid.player] != s.turn:
            raise OtherRules("whose turn it is")
        if grid.trick != (
            not s.pile_size,
            s.jack_back,
            s.revolution,
            bool(s.lock),
        ):
            raise OtherRules("the state of the trick")
        if grid.counts != self._counts() or (
            s.turn == self._seat and grid.hand != self._own_hand()
        ):
            raise OtherRules("the cards held")

    def follow(self, result: Grid) -> None:
        """Take the turn that a result grid shows. A pass shows only as an unchanged count."""
        s = self._state
        seat = self._seats_by_player[result.player]
        laid = s.counts[seat] - result.counts[result.player]
        move = result.play if laid else PASS
        if laid != len(move.cards):
            raise Garbled(f"a play of {len(move.cards)} cards, but a count that fell by {laid}")
        if laid and seat != self._seat and s.book.pack(move.cards)[0] & ~s.unseen(self._seat):
            raise Garbled(f"a card that is ours or already played, in {move}")
        self._make(seat, move)

    def _exchange_unaided(self) -> None:
        """Make the gifts up to our own choice, or up to one that our next hand will reveal."""
        s = self._state
        while self._is_exchanging():
            is_ours, is_for_us = s.turn == self._seat, s.partner == self._seat
            if not is_ours and not is_for_us:
                self._make(s.turn, Move("give", self._board.rules.deck[: s.owed]))
            elif not exchange.is_forced(s):
                return
            elif is_ours:
                self._make(s.turn, Move("give", translation.forced_gift(s)))
            else:
                self._make(s.turn, Move("give", self._tribute))
                self._forget_tribute()

    def _forget_tribute(self) -> None:
        gave = self._round.events.pop()
        assert isinstance(gave, Gave)
        self._round.events.append(replace(gave, cards=()))
        self._state.received = [0] * codes.MAX_SEATS

    def _make(self, seat: int, move: Move) -> None:
        s = self._state
        if move.cards and seat != self._seat:
            hands = s.hands  # Compiled, this is a copy.
            hands[seat] = s.book.pack(move.cards)[0]
            s.hands = hands
        player = self._board.seating[seat]
        try:
            self._round.events += self._round.move(player, move)
        except IllegalMove as refusal:
            subject = f"player {player}'s {move} ({refusal.code})"
            raise OtherRules("the exchange" if move.kind == "give" else subject) from None

    def _hands(self, own: Cards, counts: tuple[int, ...]) -> list[Cards]:
        deck = self._board.rules.deck
        return [own if p == self._player else deck[: counts[p]] for p in self._board.seating]

    def _own_hand(self) -> Cards:
        return tuple(sorted(self._state.book.unpack(self._state.hands[self._seat])))

    def _counts(self) -> tuple[int, ...]:
        return tuple(map(self._state.counts.__getitem__, self._seats_by_player))

    def _is_exchanging(self) -> bool:
        return self._state.phase not in (codes.PLAYING, codes.OVER)


def _seated(board: Scoreboard, counts: tuple[int, ...]) -> State:
    """An empty round, whose dealer is the one that would give these counts."""
    by_status = board.ranks and [board.seating.index(player) for player in board.ranks]
    s = dealing.seated(rulebook_for(board.rules), PLAYERS, by_status, 0)
    for s.dealer in range(PLAYERS):
        if all(dealing.share(s, seat) == counts[p] for seat, p in enumerate(board.seating)):
            return s
    raise OtherRules(f"the deal, of {list(counts)} cards")
