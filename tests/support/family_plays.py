"""The plays of President's relatives, stated plainly and apart from the engine.

Cards are their names. Each game lists every play that a hand holds, under every reading of its
wilds, and says which play beats which.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, pairwise, product

RANKS = "3456789TJQKA2"
RUN_RANKS = RANKS[:-1]
JOKERS = ("X1", "X2")


@dataclass(frozen=True)
class Play:
    kind: str
    cards: tuple[str, ...]
    power: tuple
    ranks: str = ""
    """What its cards count as, sorted, where wilds leave a choice."""

    def is_like(self, other):
        return (self.kind, len(self.cards)) == (other.kind, len(other.cards))


def make(kind, cards, *power, ranks=""):
    return Play(kind, tuple(sorted(cards)), power, "".join(sorted(ranks)))


def level(card):
    return len(RANKS) + JOKERS.index(card) if card in JOKERS else RANKS.index(card[0])


def stretches(shortest, order=RUN_RANKS):
    for length in range(shortest, len(order) + 1):
        for start in range(len(order) - length + 1):
            yield order[start : start + length]


def fillings(hand, ranks, wilds=()):
    """Each way to make up `ranks`, such as "33344", as its natural cards and its wilds."""
    needs = Counter(ranks)
    held = {rank: [c for c in hand if c[0] == rank and c not in wilds] for rank in needs}
    if sum(max(0, needs[rank] - len(held[rank])) for rank in needs) > len(wilds):
        return
    choices = [
        [
            chosen
            for count in range(max(0, need - len(wilds)), need + 1)
            for chosen in combinations(held[rank], count)
        ]
        for rank, need in needs.items()
    ]
    for parts in product(*choices):
        naturals = sum(parts, ())
        for standing_in in combinations(wilds, len(ranks) - len(naturals)):
            yield naturals, standing_in


def natural(hand, ranks):
    return [cards for cards, _ in fillings(hand, ranks)]


def one_suit(cards):
    return len({card[1] for card in cards}) == 1


def singles(hand):
    return [make("single", [card], level(card)) for card in hand]


def jokers_in(hand):
    return [card for card in hand if card in JOKERS]


class Game:
    def beats(self, play, table):
        return play.is_like(table) and play.power > table.power


class ZhengShangyou(Game):
    def plays(self, hand):
        jokers = jokers_in(hand)
        wilds = [*jokers, *(card for card in hand if card[0] == "2")]
        yield from singles(hand)
        if len(jokers) == 2:
            yield make("set", jokers, len(RANKS))
        for rank, size in product(RANKS, range(2, 11)):
            for cards, wild in fillings(hand, rank * size, jokers if rank == "2" else wilds):
                if cards:
                    yield make("set", cards + wild, RANKS.index(rank), not wild, ranks=rank * size)
        for run in stretches(3):
            top = RANKS.index(run[-1])
            for cards, wild in fillings(hand, run, jokers):
                yield make("run", cards + wild, one_suit(cards), top, not wild, ranks=run)
            for width in range(2, len(hand) // len(run) + 1):
                for cards, wild in fillings(hand, run * width, wilds):
                    all_wild = set(run) - {card[0] for card in cards}
                    if len(all_wild) <= len(jokers_in(wild)):
                        yield make(
                            f"run of {width}", cards + wild, top, not wild, ranks=run * width
                        )


class Mainland(Game):
    def plays(self, hand):
        yield from singles(hand)
        if len(jokers_in(hand)) == 2:
            yield make("bomb", JOKERS, len(RANKS))
        for power, rank in enumerate(RANKS):
            for kind, size in (("pair", 2), ("triple", 3), ("bomb", 4)):
                yield from (make(kind, cards, power) for cards in natural(hand, rank * size))
            for triple in natural(hand, rank * 3):
                for card in hand:
                    if card[0] != rank:
                        yield make("triple and one", (*triple, card), power)
                for other in RANKS.replace(rank, ""):
                    for pair in natural(hand, other * 2):
                        yield make("triple and pair", triple + pair, power)
        for width, shortest in ((1, 5), (2, 2), (3, 2)):
            for run in stretches(shortest):
                for cards in natural(hand, run * width):
                    yield make(f"run of {width}", cards, RANKS.index(run[-1]))

    def beats(self, play, table):
        if play.kind == "bomb":
            return table.kind != "bomb" or play.power > table.power
        return super().beats(play, table)


class ZhengFen(Game):
    ATTACHED = (
        *(rank * 2 for rank in RANKS),
        *map("".join, combinations("5TK", 2)),
        *map("".join, pairwise(RUN_RANKS)),
    )

    def plays(self, hand):
        jokers = jokers_in(hand)

        def filled(kind, ranks, *power):
            for cards, wild in fillings(hand, ranks, jokers):
                is_special = ranks == "2222" and not wild
                is_mixed = kind == "run of 1" and not one_suit(cards)
                if (cards or ranks == "22") and not is_special and not is_mixed:
                    yield make(kind, cards + wild, *power, ranks=ranks)

        yield from singles(hand)
        yield from (make("special", cards, one_suit(cards)) for cards in natural(hand, "5TK"))
        yield from (make("special", cards, 2) for cards in natural(hand, "2222"))
        for power, rank in enumerate(RANKS):
            for size in (2, 3, 4):
                yield from filled(f"set of {size}", rank * size, power)
            for two in self.ATTACHED:
                if rank not in two:
                    yield from filled("triple plus two", rank * 3 + two, power)
        for width, shortest in ((1, 5), (2, 3), (3, 3), (4, 3)):
            for run in stretches(shortest):
                yield from filled(f"run of {width}", run * width, len(run), RANKS.index(run[-1]))

    def beats(self, play, table):
        if play.kind == table.kind:
            return play.power > table.power
        return play.kind == "special"


class Gang(Game):
    NUMBERS = "123456789T"

    def number(self, card):
        return f"{self.NUMBERS}PD".index(card[0])

    def order(self, card):
        return self.number(card), "GYRM".index(card[1])

    def _power(self, cards):
        """From the highest card down, all the numbers and then all the colours."""
        return tuple(zip(*map(self.order, cards), strict=True))

    def plays(self, hand):
        hand = sorted(hand, key=self.order, reverse=True)
        yield from (make("single", [card], *self.order(card)) for card in hand)
        for rank, size in product(f"{self.NUMBERS}P", range(2, 8)):
            for cards in natural(hand, rank * size):
                if size < 4:
                    yield make("set", cards, *self._power(cards))
                else:
                    yield make("gang", cards, size, self.number(cards[0]))
        for cards in combinations([card for card in hand if card != "DR"], 5):
            if five := self._five(cards):
                yield five

    def _five(self, cards):
        counts = Counter(card[0] for card in cards)
        is_numbered = "P" not in counts
        is_straight = "".join(card[0] for card in reversed(cards)) in self.NUMBERS
        is_flush = is_numbered and one_suit([card for card in cards if card != "1M"])
        is_full = sorted(counts.values()) == [2, 3]
        if is_full:
            cards = sorted(cards, key=lambda card: -counts[card[0]])
        kinds = [is_straight, is_flush, is_full, is_straight and is_flush]
        best = max((index for index, fits in enumerate(kinds) if fits), default=None)
        return None if best is None else make("five", cards, best, *self._power(cards))

    def beats(self, play, table):
        if play.kind == "gang":
            return table.kind != "gang" or play.power > table.power
        return super().beats(play, table)


class BigTwo(Game):
    def __init__(self, *, flush_by_rank=False, two_high=False):
        self.flush_by_rank = flush_by_rank
        self.straight_order = RANKS if two_high else f"A2{RUN_RANKS}"
        self.straights = {
            frozenset(run): run for run in stretches(5, self.straight_order) if len(run) == 5
        }

    def order(self, card):
        return level(card), "DCHS".index(card[1])

    def plays(self, hand):
        for rank, size in product(RANKS, (1, 2, 3)):
            for cards in natural(hand, rank * size):
                yield make("set", cards, *max(map(self.order, cards)))
        for cards in combinations(hand, 5):
            if power := self._five(cards):
                yield make("five", cards, *power)

    def _five(self, cards):
        counts = Counter(card[0] for card in cards)
        if run := self.straights.get(frozenset(counts)):
            top = next(card for card in cards if card[0] == run[-1])
            return (
                4 if one_suit(cards) else 0,
                self.straight_order.rindex(run[-1]),
                self.order(top)[1],
            )
        if one_suit(cards):
            rank, suit = max(map(self.order, cards))
            return (1, rank, suit) if self.flush_by_rank else (1, suit, rank)
        if len(counts) == 2:
            ((rank, count),) = counts.most_common(1)
            return 2 if count == 3 else 3, RANKS.index(rank)
        return None


class TienLen(Game):
    def __init__(self, *, thirteen=False):
        self.thirteen = thirteen

    def order(self, card):
        return level(card), "SCDH".index(card[1])

    def plays(self, hand):
        shapes = [("set", rank * size) for rank, size in product(RANKS, (1, 2, 3, 4))]
        shapes += [(f"run of {width}", run * width) for width in (1, 2) for run in stretches(3)]
        for kind, ranks in shapes:
            for cards in natural(hand, ranks):
                yield make(kind, cards, *max(map(self.order, cards)))

    def beats(self, play, table):
        return super().beats(play, table) or self._chops(play, table)

    def _chops(self, play, table):
        def pairs(each):
            return len(each.cards) // 2 if each.kind == "run of 2" else 0

        def is_four(each):
            return each.kind == "set" and len(each.cards) == 4

        if not pairs(play) and not is_four(play):
            return False
        if table.cards[0][0] == "2":
            if self.thirteen:
                most = 1 if pairs(play) <= 3 else min(pairs(play) - 2, 3)
            else:
                most = 1 if pairs(play) == 3 else 2
            return len(table.cards) <= most
        if self.thirteen:
            return False
        if is_four(play):
            return pairs(table) == 3
        return pairs(play) >= 4 and (is_four(table) or 0 < pairs(table) < pairs(play))
