"""Between rounds: the opening, the seats, the dealer and the deal."""

from collections.abc import Sequence

from president.cards import Card
from president.engine import bits, codes, exchange, payoffs, turns
from president.engine.chance import Chance
from president.engine.rulebook import Rulebook
from president.engine.state import State


class Sitting:
    """Carries seats, statuses and points from round to round. `state` is the present one."""

    def __init__(self, book: Rulebook, players: int) -> None:
        self.book = book
        self.state = State(book, players)
        self.seating = [0] * 12  # The player on each seat.
        self.by_status = [0] * 12  # The players from first to last.
        self.totals = [0] * 12  # By player, for players numbered from 0.
        self.fresh = ([book.bit_of[card] for card in book.rules.deck] + [0] * 108)[:108]
        self.pack = [0] * 108
        self.draw: list[tuple[int, Card]] | None = None
        """When a list, it receives the cards of the opening."""
        self.restart()

    def restart(self) -> None:
        """Begin a new match."""
        self.rounds = 0
        self.ranked = False
        for seat in range(self.state.players):
            self.seating[seat], self.totals[seat] = seat, 0

    def arrange(self, seating: Sequence[int], ranks: Sequence[int] | None, rounds: int) -> None:
        """Carry on a match from its seats, its ranks and the number of rounds played."""
        self.rounds = rounds
        self.ranked = ranks is not None
        for seat, player in enumerate(seating):
            self.seating[seat] = player
        for rank, player in enumerate(ranks or ()):
            self.by_status[rank] = player

    def collect(self) -> None:
        """Take the statuses and the points from the round that has just ended."""
        s = self.state
        payoffs.score(s)
        for place in range(s.players):
            self.by_status[place] = self.seating[s.order[place]]
        for seat in range(s.players):
            self.totals[self.seating[seat]] += s.points[seat]
        self.rounds += 1
        self.ranked = not forgets_ranks(self.book, self.rounds)

    def is_over(self) -> bool:
        """Whether the rounds collected so far end the match."""
        highest = lowest = self.totals[0]
        for player in range(1, self.state.players):
            highest, lowest = max(highest, self.totals[player]), min(lowest, self.totals[player])
        return self.book.ends_match(self.rounds, highest, lowest)

    def deal(self, chance: Chance) -> None:
        """Seat the players, deal, and start the round."""
        book, s = self.book, self.state
        if shuffles_seats(book, self.rounds) and (self.rounds or not self.ranked):
            self._shuffle_seats(chance)
        if not self.ranked and book.draws_ranks:
            self.by_status[:] = self.seating
            self._draw_statuses(chance, 0, s.players)
            self.ranked = True
        s.dealt_backwards = deals_backwards(book, self.rounds)
        s.clear()
        s.ranked = self.ranked
        for seat in range(s.players if book.ends_at_first_out else 0):
            player = self.seating[seat]  # A match that numbers more players keeps its own totals.
            s.totals[seat] = self.totals[player] if player < codes.MAX_SEATS else 0
        if self.ranked:
            self._seat_by_status()
            s.dealer = ranked_dealer(s)
        else:
            s.dealer = self._find_dealer(chance) if book.dealer_card else chance.below(s.players)
        self._deal_cards(chance)
        if book.stalemate:
            s.lot = chance.below(codes.LOTS)
        exchange.begin(s)

    def _shuffle_seats(self, chance: Chance) -> None:
        for seat in range(1, self.state.players):
            other = chance.below(seat + 1)
            self.seating[seat], self.seating[other] = self.seating[other], self.seating[seat]

    def _seat_by_status(self) -> None:
        s = self.state
        if self.book.reseat:
            self.seating[:] = self.by_status
        for rank in range(s.players):
            for seat in range(s.players):
                if self.seating[seat] == self.by_status[rank]:
                    s.by_status[rank], s.status_of[seat] = seat, rank

    def _turn_up(self, chance: Chance, taken: int) -> int:
        """Draw from the pack, whose first `taken` cards are gone, and put the card after those."""
        chance.shuffle(self.pack, taken, taken + 1, self.book.deck_size)
        return self.pack[taken]

    def _find_dealer(self, chance: Chance) -> int:
        self.pack[:] = self.fresh
        seat = chance.below(self.state.players)
        for taken in range(self.book.deck_size):
            index = self._turn_up(chance, taken)
            if self.draw is not None:
                self.draw.append((self.seating[seat], self.book.card_at[index]))
            if bits.bit(index) == self.book.dealer_card:
                break
            seat = exchange.left_of(self.state, seat)
        return seat

    def _draw_statuses(self, chance: Chance, first: int, end: int) -> None:
        """Order `ranks[first:end]` by a card each. Tied players draw again among themselves."""
        self.pack[:] = self.fresh
        levels = 0  # Four bits for each rank, as a later draw reuses the pack.
        for rank in range(first, end):
            index = self._turn_up(chance, rank - first)
            player = self.by_status[rank]
            if self.draw is not None:
                self.draw.append((player, self.book.card_at[index]))
            while rank > first and bits.suits_at(levels, rank - 1) < index >> 2:
                self.by_status[rank] = self.by_status[rank - 1]
                rank -= 1
            self.by_status[rank] = player
            ahead = levels & bits.below_level(rank)
            levels = ahead | bits.at_level(index >> 2, rank) | (levels & ~ahead) << 4
        while first < end:
            tied = first + 1
            while tied < end and bits.suits_at(levels, tied) == bits.suits_at(levels, first):
                tied += 1
            if tied - first > 1:
                self._draw_statuses(chance, first, tied)
            first = tied

    def _deal_cards(self, chance: Chance) -> None:
        book, s = self.book, self.state
        self.pack[:] = self.fresh
        taken = 0
        if book.equal_hands and not book.hand_size:
            while taken < book.deck_size % s.players:
                card = bits.bit(self._turn_up(chance, taken))
                if not card & never_aside(book):
                    taken += 1
                    if book.aside_shown:
                        s.gone_twins |= s.gone & card
                        s.gone |= card
            if book.aside_to_lead:
                s.pool, s.pool_twins = s.gone, s.gone_twins
        for seat in range(s.players):
            s.counts[seat] = share(s, seat)
            chance.shuffle(self.pack, taken, taken + s.counts[seat], book.deck_size)
            hand = twins = 0
            for _ in range(s.counts[seat]):
                card = bits.bit(self.pack[taken])
                twins |= hand & card
                hand |= card
                taken += 1
            s.hands[seat], s.twins[seat] = hand, twins


def forgets_ranks(book: Rulebook, rounds: int) -> bool:
    """Whether the round after that many has no ranks to go by."""
    return book.forget_ranks > 0 and rounds % book.forget_ranks == 0


def shuffles_seats(book: Rulebook, rounds: int) -> bool:
    return book.shuffle_seats > 0 and rounds % book.shuffle_seats == 0


def deals_backwards(book: Rulebook, rounds: int) -> bool:
    """Whether the round after that many goes anticlockwise."""
    return book.anticlockwise and not (book.alternates and rounds & 1)


def ranked_dealer(s: State) -> int:
    return s.by_status[min(s.book.dealer_status, s.players - 1)]


def never_aside(book: Rulebook) -> int:
    return 0 if book.hand_size or book.aside_to_lead else book.jokers | book.first_card


def share(s: State, seat: int) -> int:
    """How many cards a seat is dealt."""
    book = s.book
    if book.hand_size:
        return book.hand_size
    even, odd = book.deck_size // s.players, book.deck_size % s.players
    if book.equal_hands or not odd:
        return even
    if book.odd_cards_to_lowest and s.ranked:
        return even + (1 if s.status_of[seat] >= s.players - odd else 0)
    first = exchange.first_served(s)
    served = (s.players + (first - seat if s.dealt_backwards else seat - first)) % s.players
    return even + (1 if served < odd else 0)


def seated(book: Rulebook, players: int, by_status: Sequence[int] | None, dealer: int) -> State:
    """A round with its ranks and dealer, which `give_hands` starts."""
    s = State(book, players)
    s.ranked = by_status is not None
    s.dealer = dealer
    for rank, seat in enumerate(by_status or ()):
        s.by_status[rank], s.status_of[seat] = seat, rank
    return s


def follow_on(s: State, rounds: int, totals: Sequence[int]) -> None:
    """Tell a seated round how many went before it, and each seat's points so far."""
    s.backwards = s.dealt_backwards = deals_backwards(s.book, rounds)
    if s.book.ends_at_first_out:
        s.totals = [*totals, *[0] * 12][:12]


def start(s: State, hands: Sequence[Sequence[Card]], aside: Sequence[Card]) -> None:
    """Start a seated round from a whole deal."""
    if s.book.aside_to_lead:
        s.pool, s.pool_twins = s.book.pack(aside)
    give_hands(s, hands, aside if s.book.aside_shown else ())


def give_hands(
    s: State, hands: Sequence[Sequence[Card]], gone: Sequence[Card], leader: int = codes.NOBODY
) -> None:
    """Start a round from given cards. Naming a `leader` leaves out the exchange."""
    for seat, hand in enumerate(hands):
        s.hands[seat], s.twins[seat] = s.book.pack(hand)
        s.counts[seat] = len(hand)
    s.gone, s.gone_twins = s.book.pack(gone)
    if leader == codes.NOBODY:
        exchange.begin(s)
    else:
        s.holding = (1 << s.players) - 1
        turns.start_trick(s, leader)
