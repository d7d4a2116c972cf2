"""Rough chances that a play is not beaten, from the cards unseen. They referee nothing."""

from president.engine import bits, codes, turns
from president.engine.action import Action
from president.engine.plays import powers, traits
from president.engine.plays.kinds import Kind
from president.engine.state import State

WIDEST = 4  # Larger sets are judged as fours.
ONE_SUIT_HAND = 0.15  # How often thirteen cards hold each kind of one-suit hand of five.


class Odds:
    """Call `survey` once for a decision. Each rival is taken to hold a like share of the unseen."""

    def __init__(self) -> None:
        self.at_least = [0.0] * 45  # A rival holds `k` of `n` unseen cards: at 9 * k + n.
        self.holds = [0.0] * 70  # A rival holds `k` cards of a level: at 14 * k + level.
        self.safe = [0.0] * 70  # A rival holds no higher set of `k` cards: likewise.
        self.lower = [0.0] * 14  # By level: the share of the unseen cards that are no higher.
        self.able = [0] * 13  # By size: the rivals who have that many cards.
        self.unseen = self.unseen_twins = self.rivals = self.fewest_cards = 0
        self.mean_cards = 0.0
        self.is_reversed = False

    def survey(self, s: State, is_reversed: bool) -> None:
        self.is_reversed = is_reversed
        self.unseen, self.unseen_twins = s.unseen(s.actor), s.unseen_twins(s.actor)
        self._count_rivals(s)
        total = max(bits.count(self.unseen) + bits.count(self.unseen_twins), 1)
        self._fill_binomials(min(self.mean_cards / total, 1.0))
        wilds = min(bits.total(self.unseen, self.unseen_twins, s.book.wilds), 8)
        helped = self.at_least[9 + wilds] / 2  # Half of those who have a wild would spend it.
        higher, above = 0, codes.NOBODY
        for step in range(14):
            level = step - 1 if is_reversed else codes.JOKER_LEVEL - step
            level = level if step else codes.JOKER_LEVEL
            cards = bits.total(self.unseen, self.unseen_twins, bits.of_level(level))
            self.lower[level] = 1 - 1.0 * higher / total
            for size in range(1, WIDEST + 1):
                at = 14 * size
                chance = self.at_least[9 * size + cards]
                if size > 1:
                    chance += helped * (self.at_least[9 * size - 9 + cards] - chance)
                self.holds[at + level] = chance
                self.safe[at + level] = (
                    self.safe[at + above] * (1 - self.holds[at + above]) if step else 1.0
                )
            higher, above = higher + cards, level

    def _count_rivals(self, s: State) -> None:
        self.rivals, self.fewest_cards, cards = 0, 99, 0
        for size in range(13):
            self.able[size] = 0
        for seat in range(s.players):
            if seat != s.actor and s.counts[seat] and not turns.are_partners(s, s.actor, seat):
                self.rivals |= 1 << seat
                self.fewest_cards = min(self.fewest_cards, s.counts[seat])
                cards += s.counts[seat]
                for size in range(min(s.counts[seat], 12) + 1):
                    self.able[size] |= 1 << seat
        self.mean_cards = 1.0 * cards / max(bits.count(self.rivals), 1)

    def _fill_binomials(self, share: float) -> None:
        for cards in range(9):
            self.at_least[cards] = 1.0
        for size in range(1, WIDEST + 1):
            for cards in range(1, 9):
                at = 9 * size + cards
                with_it, without_it = self.at_least[at - 10], self.at_least[at - 1]
                self.at_least[at] = share * with_it + (1 - share) * without_it

    def of_set(self, s: State, top: int, size: int, among: int) -> float:
        """The chance that none of the seats `among` beats a set whose highest card is `top`."""
        level, width = top >> 2, min(size, WIDEST)
        safe = self.safe[14 * width + level]
        peers = bits.of_level(level)
        if s.book.big_joker if level == codes.JOKER_LEVEL else s.book.equal_by_suit:
            peers &= -2 * bits.bit(top)
        elif level == codes.JOKER_LEVEL or not s.book.equal_allowed:
            peers = 0
        if cards := bits.total(self.unseen, self.unseen_twins, peers):
            chance = self.at_least[9 + cards] if size == 1 else self.holds[14 * width + level]
            safe *= 1 - chance
        return self._against_all(safe, size, among)

    def of_play(self, s: State, play: Action, among: int) -> float:
        """The same for any play. Bombs are taken to win, and to be too rare to fear."""
        if play.tier:
            return 1.0
        if play.span == 1:
            top = bits.highest(play.naturals) if play.naturals else 4 * play.level + 3
            return self.of_set(s, top, play.size, among)
        own = s.book.kinds.rows[play.row]
        safe = self._safe_from(s, own, play.size, powers.level_in(play.power))
        for kind in s.book.kinds.others:
            if kind.first_family == own.first_family and kind.grade > own.grade:
                safe *= self._safe_from(s, kind, play.size, codes.NOBODY)
        return self._against_all(safe, play.size, among)

    def _safe_from(self, s: State, kind: Kind, size: int, top: int) -> float:
        """The chance that a rival has no play of a kind and size that is topped above `top`."""
        at, length = 14 * min(kind.width, WIDEST), size // kind.width
        if length == 1:  # One rank decides, and the other cards are only carried.
            weakest = s.book.levels - 1 if self.is_reversed else 0
            return self.safe[at + (top if top >= 0 else weakest)]
        safe = 1.0
        if kind.suits == traits.ONE_SUIT and kind.least == kind.most:
            fullness = min(self.mean_cards / 13, 1.3)
            return 1 - ONE_SUIT_HAND * fullness * fullness * fullness
        for end in range(length - 1, s.book.kinds.rungs):
            if top < 0 or (end < top if self.is_reversed else end > top):
                chance = 1.0
                for rung in range(end - length + 1, end + 1):
                    chance *= self.holds[at + s.book.kinds.level_at[rung]]
                    if kind.suits == traits.ONE_SUIT and rung < end:
                        chance *= 0.4
                safe *= 1 - 0.6 * chance  # Runs that overlap are mostly held together.
        return safe

    def _against_all(self, safe: float, size: int, among: int) -> float:
        chance = 1.0
        for _ in range(bits.count(self.able[min(size, 12)] & among)):
            chance *= safe
        return chance
