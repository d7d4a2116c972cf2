"""Deals the hidden cards afresh, to fit what one player knows."""

from president.engine import bits, codes, turns
from president.engine.chance import Chance
from president.engine.state import State


class Sampler:
    """Starts from a state as `viewer` sees it, which holds no other hand."""

    def __init__(self, seen: State, viewer: int) -> None:
        self.seen = seen
        self.viewer = viewer
        self.known = [0] * 12  # Cards that each seat is sure to hold.
        self.ruled_out = [0] * 12  # Cards that each seat cannot hold, but for those known.
        self.pool = [0] * 108

    def tell(self, seat: int, known: int, ruled_out: int) -> None:
        self.known[seat], self.ruled_out[seat] = known, ruled_out

    def deal(self, into: State, chance: Chance) -> None:
        into.copy_from(self.seen)
        size = self._fill_pool(into)
        for constrained in range(1, -1, -1):
            for seat in range(into.players):
                if seat != self.viewer and (1 if self.ruled_out[seat] else 0) == constrained:
                    size = self._deal_hand(into, seat, size, chance)
        if into.book.stalemate:
            into.lot = chance.below(codes.LOTS)
        self.offer_claims(into)

    def offer_claims(self, s: State) -> None:
        """Ask whoever could now play out of turn, unless it is the viewer's own moment to act."""
        viewer_acts = self.viewer != codes.NOBODY and self.seen.actor == self.viewer
        if s.book.claims and s.phase == codes.PLAYING and not viewer_acts:
            s.offered = turns.claimants(s)
            turns.offer_claim(s)

    def _fill_pool(self, s: State) -> int:
        """Hand out the known cards, and return how many others are unseen."""
        if self.viewer == codes.NOBODY:
            once = bits.without(s.book.deck, s.book.deck_twins, s.gone, s.gone_twins)
            twice = s.book.deck_twins & ~s.gone
        else:
            once, twice = s.unseen(self.viewer), s.unseen_twins(self.viewer)
        if s.phase == codes.PICKING and self.viewer == s.turn:  # They are shown that hand.
            once = bits.without(once, twice, s.hands[s.partner], s.twins[s.partner])
            twice &= ~s.hands[s.partner]
        for seat in range(s.players):
            known = self.known[seat] & once
            if seat != self.viewer and not s.hands[seat] and bits.count(known) <= s.counts[seat]:
                s.hands[seat] = known
                once = bits.without(once, twice, known, 0)
                twice &= ~known
        size = 0
        while once:
            self.pool[size] = bits.lowest(once)
            size += 1
            if twice & once & -once:
                twice &= ~(once & -once)
            else:
                once &= once - 1
        return size

    def _deal_hand(self, s: State, seat: int, size: int, chance: Chance) -> int:
        """Draw from the first `size` cards of the pool, and return how many are left."""
        wanted = s.counts[seat] - bits.count(s.hands[seat]) - bits.count(s.twins[seat])
        allowed = size  # Cards that are ruled out gather between `allowed` and `size`.
        while wanted:
            at = chance.below(allowed if allowed else size)
            index = self.pool[at]
            if allowed:
                allowed -= 1
                self.pool[at], self.pool[allowed] = self.pool[allowed], index
                if self.ruled_out[seat] >> index & 1:
                    continue
                at = allowed
            size -= 1
            self.pool[at] = self.pool[size]
            s.twins[seat] |= s.hands[seat] & bits.bit(index)
            s.hands[seat] |= bits.bit(index)
            wanted -= 1
        return size
