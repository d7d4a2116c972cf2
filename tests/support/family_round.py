"""A round of one of President's relatives, stated plainly and apart from the engine.

Players are numbered clockwise. It is told the deal and the moves, and says who must do what.
"""

from collections import Counter
from dataclasses import dataclass, replace

from support import family_plays as games

POINT_CARDS = {"5": 5, "T": 10, "K": 10}


@dataclass(frozen=True)
class Sheet:
    """One column of the games' table of differences."""

    game: games.Game
    players: tuple[int, ...]
    first_lead: str
    """A card, `dealer` or `lowest`."""
    must_include: bool
    later_dealer: int
    """A place in the last round, from 0."""
    later_lead: str
    scoring: str
    exchange: str = "none"
    direction: str = "anticlockwise"
    is_pass_final: bool = False
    hand_size: int = 0
    target: int = 0
    dearer_from: tuple[int, ...] = ()
    has_last_card_rule: bool = False


SHANGYOU = Sheet(
    games.ZhengShangyou(),
    (4, 5, 6, 7, 8),
    "dealer",
    False,
    2,
    "dealer",
    "two-one",
    "pool",
    target=11,
)
BIG_TWO = Sheet(
    games.BigTwo(), (4, 3), "3D", True, 0, "first", "cards-left", target=100, dearer_from=(10, 13)
)
TIEN_LEN = Sheet(
    games.TienLen(),
    (4, 3, 2),
    "lowest",
    True,
    -1,
    "winner",
    "by-place",
    is_pass_final=True,
    hand_size=13,
)
SHEETS = {
    "zheng-shangyou": SHANGYOU,
    "teams": replace(SHANGYOU, players=(6,), scoring="teams", target=25),
    "mainland": Sheet(
        games.Mainland(), (3, 4, 5, 6), "3S", False, -1, "dealer", "by-place", "best"
    ),
    "zheng-fen": Sheet(
        games.ZhengFen(), (3, 4, 5, 6), "3H", False, 0, "winner", "captured", target=500
    ),
    "gang": Sheet(
        *(games.Gang(), (4, 3), "1M", True, 0, "winner", "cards-left", "best", "alternate"),
        hand_size=16,
        target=100,
        dearer_from=(8, 11, 14, 16),
        has_last_card_rule=True,
    ),
    "big-two": BIG_TWO,
    "flush-by-rank": replace(BIG_TWO, game=games.BigTwo(flush_by_rank=True)),
    "two-high": replace(BIG_TWO, game=games.BigTwo(two_high=True)),
    "winner-leads": replace(BIG_TWO, later_lead="winner"),
    "tien-len": TIEN_LEN,
    "thirteen": replace(TIEN_LEN, game=games.TienLen(thirteen=True), direction="clockwise"),
}


def worth(cards):
    return sum(POINT_CARDS.get(card[0], 0) for card in cards)


class PlainRound:
    """The tricks of a round, from the hands as they are after the exchange."""

    def __init__(self, sheet, hands, dealer, last_order, totals, number):
        self.sheet, self.totals, self.players = sheet, totals, len(hands)
        self.hands = [list(hand) for hand in hands]
        self._held = [set(sheet.game.plays(hand)) for hand in self.hands]
        is_even = number % 2 == 0
        is_clockwise = sheet.direction == "clockwise" or (
            sheet.direction == "alternate" and is_even
        )
        self.step = 1 if is_clockwise else -1
        self.turn, self.required = self._first_lead(dealer, last_order)
        self.table, self.owner, self.due, self.passed = None, None, [], set()
        self.trick, self.taken, self.out = [], [[] for _ in hands], []
        self.is_over = False

    def _first_lead(self, dealer, last_order):
        sheet = self.sheet
        if last_order and sheet.later_lead == "winner":
            return last_order[0], None
        if sheet.first_lead == "dealer" or (last_order and sheet.later_lead == "dealer"):
            return dealer, None
        holders = {card: player for player, hand in enumerate(self.hands) for card in hand}
        card = (
            min(holders, key=sheet.game.order) if sheet.first_lead == "lowest" else sheet.first_lead
        )
        if card not in holders:
            return (dealer - 1) % self.players, None
        return holders[card], card if sheet.must_include else None

    def _after(self, player):
        """The others who hold cards, in turn."""
        others = [(player + self.step * n) % self.players for n in range(1, self.players)]
        return [other for other in others if self.hands[other]]

    def choices(self):
        """The legal plays, and whether passing is legal."""
        game, table = self.sheet.game, self.table
        plays = [
            play
            for play in self._held[self.turn]
            if (table is None or game.beats(play, table))
            and (self.required is None or self.required in play.cards)
        ]
        if not self.sheet.has_last_card_rule or len(self.hands[self._after(self.turn)[0]]) > 1:
            return plays, table is not None
        highest = (max(self.hands[self.turn], key=game.order),)
        only_highest = [play for play in plays if play.cards == highest]
        several = [play for play in plays if len(play.cards) > 1]
        if table is None:
            return several or only_highest, False
        if table.kind == "single":
            return only_highest + several, not only_highest
        return plays, True

    def play(self, play):
        player, hand = self.turn, self.hands[self.turn]
        for card in play.cards:
            hand.remove(card)
        left = Counter(hand)
        self._held[player] = {each for each in self._held[player] if Counter(each.cards) <= left}
        self.table, self.owner, self.required = play, player, None
        self.trick += play.cards
        if not hand:
            self.out.append(player)
            if self.sheet.scoring == "cards-left" or len(self.out) == self.players - 1:
                self.taken[player] += self.trick
                self.is_over = True
                return
        barred = self.passed if self.sheet.is_pass_final else ()
        self.due = [other for other in self._after(player) if other not in barred]
        self._move_on()

    def pass_(self):
        self.passed.add(self.turn)
        self._move_on()

    def _move_on(self):
        if self.due:
            self.turn = self.due.pop(0)
            return
        self.taken[self.owner] += self.trick
        self.table, self.trick, self.passed = None, [], set()
        self.turn = self.owner if self.hands[self.owner] else self._after(self.owner)[0]

    def order(self):
        def standing(player):
            anticlockwise_from_winner = (self.out[0] - player) % self.players
            return len(self.hands[player]), self.totals[player], -anticlockwise_from_winner

        return self.out + sorted((p for p in range(self.players) if self.hands[p]), key=standing)

    def points(self):
        order = self.order()
        return [self._points_of(player, order) for player in range(self.players)]

    def _points_of(self, player, order):
        place, last = order.index(player), order[-1]
        match self.sheet.scoring:
            case "by-place":
                return self.players - 1 - place
            case "two-one":
                return max(0, 2 - place)
            case "teams":
                first, second, *_, is_last = (other % 2 == player % 2 for other in order)
                return 3 * first + 2 * second + (not is_last)
            case "cards-left":
                left = len(self.hands[player])
                return left * (1 + sum(left >= size for size in self.sheet.dearer_from))
            case "captured":
                spoils = self.taken[last] + self.hands[last] if place == 0 else []
                return 0 if player == last else worth(self.taken[player] + spoils)

    def ends_match(self, rounds_played):
        totals = [before + gain for before, gain in zip(self.totals, self.points(), strict=True)]
        if not self.sheet.target:
            return rounds_played == 5
        is_level = self.sheet.scoring == "teams" and totals[0] == totals[1]
        return max(totals) >= self.sheet.target and not is_level
