"""The deck of some rules as bits, and the translation between cards and their bits."""

from collections.abc import Iterable

from president.cards import JOKER, Card, Cards
from president.engine import bits, codes
from president.rules import Rules
from president.rules.packs import CARD_POINTS, pack_of


class Deck:
    """Bits follow the rules' own orders of ranks and suits, so that other orders cost nothing."""

    def __init__(self, rules: Rules) -> None:
        pack = pack_of(rules)
        self.rules, self.ranks, self.suits = rules, pack.ranks, pack.suits
        self.levels = len(pack.ranks)
        self.bit_of = {each: self._bit_for(each) for each in rules.deck}
        self.card_at = {index: each for each, index in self.bit_of.items()}
        self.deck_twins = -1
        self.deck, self.deck_twins = self.pack(rules.deck)
        self.deck_size = len(rules.deck)
        self.decks = 2 if self.deck_twins else 1
        self.jokers = self.named([JOKER])
        self.honours, self.loners = self.named(pack.honours), self.named(pack.loners)
        self.any_suit = self.named(pack.any_suit)
        self.wilds = self.named(rules.wild_ranks) | (self.jokers if rules.joker == "wild" else 0)
        self.point_cards = self.named(CARD_POINTS)
        self.points_at = [CARD_POINTS.get(self.rank_at(level), 0) for level in range(14)]

    def _bit_for(self, card: Card) -> int:
        level, suit = self.rules.sort_key(card)
        return int(card) if card.is_joker else 4 * level + suit

    def named(self, entries: Iterable[str]) -> int:
        """The cards that some ranks and cards stand for. Any other word stands for none."""
        wanted = set(entries)
        found = [each for each in self.bit_of if each.rank in wanted or str(each) in wanted]
        return self.pack(found)[0]

    def pack(self, some: Iterable[Card]) -> tuple[int, int]:
        """Cards as a set and its twins. Raises `KeyError` with a card that the deck cannot give."""
        once = twice = 0
        for each in some:
            mark = bits.bit(self.bit_of[each])
            if mark & (twice if mark & self.deck_twins else once):
                raise KeyError(each)
            twice |= once & mark
            once |= mark
        return once, twice

    def unpack(self, once: int, twice: int = 0) -> Cards:
        """The cards of a set and its twins, from low to high."""
        found = []
        while once:
            index = bits.lowest(once)
            found.append(self.card_at[index])
            if twice >> index & 1:
                found.append(self.card_at[index])
            once &= once - 1
        return tuple(found)

    def points_in(self, cards: int, twins: int) -> int:
        """What some cards are worth where tricks are won for their cards."""
        points = 0
        cards &= self.point_cards
        while cards:
            level = bits.lowest(cards) >> 2
            points += self.points_at[level] * bits.total(cards, twins, bits.of_level(level))
            cards &= ~bits.of_level(level)
        return points

    def rank_at(self, level: int) -> str:
        return self.ranks[level] if 0 <= level < self.levels else JOKER

    def level_of(self, rank: str) -> int:
        """A rank's level, or -1 if it is not in the deck."""
        if rank == JOKER:
            return codes.JOKER_LEVEL if self.jokers else -1
        return self.ranks.find(rank) if len(rank) == 1 else -1

    def suit_names(self, suits: int) -> tuple[str, ...]:
        return tuple([name for at, name in enumerate(self.suits) if suits >> at & 1])

    def card_of(self, level: int, suit: int) -> Card:
        return self.card_at[4 * level + suit]
