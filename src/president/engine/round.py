# cython: binding=True
"""The low-level round, for search code: every hand is open, and a step is cheap."""

from collections import Counter
from collections.abc import Iterable, Sequence

from president.cards import Cards, cards
from president.engine import codes, dealing, steps
from president.engine import payoffs as scoring
from president.engine.action import Action
from president.engine.chance import Chance, derive_seed
from president.engine.dealing import Sitting
from president.engine.plays import reading
from president.engine.rulebook import rulebook_for
from president.engine.state import State
from president.errors import PresidentError
from president.rules import Rules

Hand = str | Iterable[str | int]


class IllegalAction(PresidentError):
    """An action that the round does not allow now. Nothing has changed."""


class Round:
    """One round from given hands. Seats are numbered clockwise from 0.

    Cards in no hand count as played. `leader` leads at once; with `leader=None` the round starts
    as the rules say, with the exchange if `ranks` (seats from first to last) are given.

    >>> from president import load_rules
    >>> round = Round(load_rules("trou-du-cul"), ["3D 3C", "4D", "5D"])
    >>> round.actions()
    [<set 3D>, <set 3D 3C>]
    """

    def __init__(
        self,
        rules: Rules,
        hands: Sequence[Hand],
        *,
        leader: int | None = 0,
        ranks: Sequence[int] | None = None,
    ) -> None:
        self.state = set_up(rules, [cards(hand) for hand in hands], leader, ranks)

    @staticmethod
    def deal(rules: Rules, players: int, seed: int, *, ranked: bool = False) -> "Round":
        """A fresh deal. If `ranked`, seat 0 is President and the rest follow clockwise."""
        rules.check_players(players)
        sitting = Sitting(rulebook_for(rules.at_table(players)), players)
        sitting.arrange(range(players), range(players) if ranked else None, 0)
        sitting.deal(Chance(derive_seed(seed, "round")))
        return wrap(sitting.state)

    def actions(self) -> list[Action]:
        """What `actor` may do: one play for each shape, told apart by suit where suits count."""
        return steps.actions(self.state, True)

    def step(self, action: Action) -> None:
        """Take one of the actor's actions."""
        if action is None or action.book is None:
            raise TypeError("step() takes an action from actions() or readings()")
        is_foreign = action.book is not self.state.book and action.book.rules != self.rules
        if is_foreign or not steps.attempt(self.state, self.state.actor, action):
            raise IllegalAction("illegal-action", f"{action!r} is not legal in this position")

    def readings(self, some: Hand) -> list[Action]:
        """The legal plays that exactly these cards make, the default first. Any suits will do."""
        try:
            held, twins = self.state.book.pack(cards(some))
        except KeyError:
            return []
        return [
            play
            for play in reading.readings(self.state, held, twins)
            if codes.is_legal(steps.verdict(self.state, self.state.actor, play))
        ]

    def copy(self) -> "Round":
        return wrap(self.state.copy())

    def __copy__(self) -> "Round":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return wrap, (self.state,)

    @property
    def rules(self) -> Rules:
        return self.state.book.rules

    @property
    def players(self) -> int:
        return self.state.players

    @property
    def actor(self) -> int:
        """The seat that acts next. One that could play out of turn is asked first."""
        return self.state.actor

    @property
    def is_over(self) -> bool:
        return self.state.phase == codes.OVER

    @property
    def order(self) -> tuple[int, ...]:
        """The seats that have a place, from the first down: all of them once the round is over."""
        return tuple([self.state.order[place] for place in range(self.state.placed)])

    @property
    def payoffs(self) -> tuple[float, ...]:
        """What the round was worth to each seat, from about 1 down to -1; zeros until it ends."""
        s = self.state
        return tuple(
            [scoring.payoff(s, seat) if self.is_over else 0.0 for seat in range(s.players)]
        )

    @property
    def hands(self) -> tuple[Cards, ...]:
        s = self.state
        return tuple([s.book.unpack(s.hands[seat], s.twins[seat]) for seat in range(s.players)])

    def __repr__(self) -> str:
        hands = " | ".join([" ".join(map(str, hand)) or "-" for hand in self.hands])
        return f"<Round {hands}; {'over' if self.is_over else f'seat {self.actor} acts'}>"


def wrap(state: State) -> Round:
    made = Round.__new__(Round)
    made.state = state
    return made


def set_up(
    rules: Rules, hands: Sequence[Cards], leader: int | None, ranks: Sequence[int] | None
) -> State:
    """Check a position given by hand, and start it."""
    players = len(hands)
    if not 2 <= players <= codes.MAX_SEATS or not all(hands):
        raise PresidentError("bad-position", "a round takes 2 to 12 hands, none of them empty")
    rules = rules.at_table(players)
    rest = Counter(rules.deck)
    rest.subtract([card for hand in hands for card in hand])
    for card, left in rest.items():
        if card not in rules.deck:
            raise PresidentError("bad-position", f"{card} is not in the deck of these rules")
        if left < 0:
            raise PresidentError("bad-position", f"the deck does not hold that many of {card}")
    if leader is not None and leader not in range(players):
        raise PresidentError("bad-position", f"the leader must be a seat from 0 to {players - 1}")
    if ranks is not None and sorted(ranks) != list(range(players)):
        raise PresidentError("bad-position", "ranks must list every seat once")
    tribute = max(rules.exchange_for(players), default=0)
    if ranks and leader is None and tribute > min(map(len, hands)):
        raise PresidentError("bad-position", "a hand is too small for the exchange")
    s = dealing.seated(rulebook_for(rules), players, ranks, players - 1)
    if ranks is not None:
        s.dealer = dealing.ranked_dealer(s)
    dealing.give_hands(s, hands, list(rest.elements()), codes.NOBODY if leader is None else leader)
    return s
