"""Deals the hidden hands in proportion to how well they explain what everyone has done.

A Metropolis chain swaps hidden cards. It weighs a deal by the chance that `strong` would have made
each past play and pass from it, and by the tributes that the viewer did not see. A long chain
lingers near one deal, so many short ones run instead: a little less exact, and far less noisy.
"""

from collections.abc import Sequence

from president.bots.strong import StrongPolicy
from president.engine import bits, codes, exchange, steps
from president.engine.action import Action
from president.engine.chance import Chance
from president.engine.sampling import Sampler
from president.engine.state import State

SOFTNESS = 18  # Others are not `strong`, so its opinions count less than half...
DOUBT = 0.04  # ...and any move at all is given some chance.
CHAIN = 4
"""How many worlds in a row come from one chain, and so resemble each other."""
WARM_UP, TRADES, MOST_SWAPS = 10, 4, 12
TRIBUTE_SWAPS = 200  # Judged by the tributes alone, which is cheap, to start a chain well.
RECALLED_TURNS = 16  # For each opponent.


class Beliefs:
    """After each `advance`, `state` is the round with every hand filled in."""

    def __init__(
        self,
        sampler: Sampler,
        turns: Sequence[tuple[State, Action]],
        policy: StrongPolicy,
        seed: int,
    ) -> None:
        self.sampler, self.policy = sampler, policy
        self.chance = Chance(seed)
        self.state = sampler.seen.copy()
        self.past = sampler.seen.copy()
        self.turns = [
            [turn for turn in turns if turn[0].turn == seat][-RECALLED_TURNS:]
            for seat in range(self.state.players)
        ]
        self.fits = [1.0] * 12
        self.tribute_fit = 1.0
        self.hidden = self.dealt = 0
        for seat in range(self.state.players):
            if seat != sampler.viewer and self.state.counts[seat]:
                self.hidden |= 1 << seat

    def advance(self) -> None:
        if not self.hidden & self.hidden - 1:
            self.sampler.deal(self.state, self.chance)
            return
        if self.dealt % CHAIN == 0:
            self._restart()
        self.dealt += 1
        for _ in range(TRADES):
            self._try_trade()
        self.sampler.offer_claims(self.state)

    def _restart(self) -> None:
        s = self.state
        self.sampler.deal(s, self.chance)
        self.tribute_fit = self._tribute_fit()
        for _ in range(TRIBUTE_SWAPS if s.ranked else 0):
            one = self._any_of(self.hidden)
            self._try_swap(one, self._any_of(self.hidden & ~(1 << one)))
        for seat in range(s.players):
            self.fits[seat] = self._fit(seat, 0.0) if self.hidden >> seat & 1 else 1.0
        for _ in range(WARM_UP):
            self._try_trade()

    def _try_trade(self) -> None:
        """Many swaps between two seats, then one look at their turns, which is the dear part."""
        s = self.state
        one = self._any_of(self.hidden)
        other = self._any_of(self.hidden & ~(1 << one))
        hand, twins = s.hands[one], s.twins[one]
        other_hand, other_twins = s.hands[other], s.twins[other]
        tribute_fit = self.tribute_fit
        for _ in range(1 + self.chance.below(MOST_SWAPS)):
            self._try_swap(one, other)
        is_changed = s.hands[one] != hand or s.twins[one] != twins
        if is_changed and not self._explains_turns(one, other):
            s.hands[one], s.twins[one] = hand, twins
            s.hands[other], s.twins[other] = other_hand, other_twins
            self.tribute_fit = tribute_fit

    def _try_swap(self, one: int, other: int) -> None:
        s, sampler = self.state, self.sampler
        # The choice of cards ignores the other hand, so that the way back is as likely.
        ours, theirs = s.hands[one] & ~sampler.known[one], s.hands[other] & ~sampler.known[other]
        if not ours or not theirs:
            return
        given, taken = bits.bit(self._any_of(ours)), bits.bit(self._any_of(theirs))
        if given & sampler.ruled_out[other] or taken & sampler.ruled_out[one]:
            return
        self._swap(one, other, given, taken)
        tribute_fit = self._tribute_fit()
        if tribute_fit > self.tribute_fit * self._luck():
            self.tribute_fit = tribute_fit
        else:
            self._swap(one, other, taken, given)

    def _explains_turns(self, one: int, other: int) -> bool:
        """Whether to keep two new hands. If so, their fits are noted."""
        needed = self.fits[one] * self.fits[other] * self._luck()
        fit = self._fit(one, needed)
        other_fit = self._fit(other, needed / fit) if fit > needed else 0.0
        if fit * other_fit <= needed:
            return False
        self.fits[one], self.fits[other] = fit, other_fit
        return True

    def _luck(self) -> float:
        return self.chance.below(1 << 30) / 1073741824.0

    def _any_of(self, some: int) -> int:
        return bits.nth(some, self.chance.below(bits.count(some)))

    def _swap(self, one: int, other: int, given: int, taken: int) -> None:
        s = self.state
        s.take(one, given, 0)
        s.take(other, taken, 0)
        s.add(one, taken)
        s.add(other, given)

    def _fit(self, seat: int, needed: float) -> float:
        """The chance of a seat's past turns, given its hand now. It gives up below `needed`."""
        s, past = self.state, self.past
        fit = 1.0
        for before, action in self.turns[seat]:
            past.copy_from(before)
            since = s.played[seat] & ~past.played[seat]
            past.hands[seat] = s.hands[seat] | since
            past.twins[seat] = s.twins[seat] | s.hands[seat] & since
            # The counts differ if cards were handed on unseen since: then that hand is unknown.
            if bits.count(past.hands[seat]) + bits.count(past.twins[seat]) == past.counts[seat]:
                fit *= self._chance_of(past, action)
                if fit <= needed:
                    break
        return fit

    def _chance_of(self, s: State, taken: Action) -> float:
        policy = self.policy
        steps.fill(s, policy.actions, True)
        if policy.actions.count < 2:
            return 1.0
        policy.pick(s)
        total = policy.weigh(SOFTNESS)
        odds = 0.0
        for index in range(policy.actions.count):
            action = policy.actions.at(index)
            if (
                action.code == taken.code
                and action.row == taken.row
                and action.level == taken.level
                and action.size == taken.size
                and action.wilds == taken.wilds
            ):
                odds += policy.odds[index]
        return (1 - DOUBT) * odds / total + DOUBT / policy.actions.count

    def _tribute_fit(self) -> float:
        """In how many ways each higher player's cards could hold the best cards of the lower."""
        s, viewer = self.state, self.sampler.viewer
        fit = 1.0
        is_best_given = not (s.book.pools or s.book.has_exemptions or s.swapping)
        if not s.ranked or not is_best_given or codes.is_exchange(s.phase):
            return fit
        for pair in range(s.players >> 1):
            higher, lower = s.by_status[pair], s.by_status[s.players - 1 - pair]
            kept = s.hands[lower] | s.played[lower]
            if not kept or lower == viewer or (higher == viewer and s.received[viewer]):
                continue
            best = exchange.best_card(s.book, kept)
            better = bits.count((s.hands[higher] | s.played[higher]) & ~(best - 1))
            ways = 1.0
            for owed in range(s.book.exchange[pair]):
                ways *= max(better - owed, 0) / (owed + 1.0)
            fit *= ways + 0.002 * (1 + better)
        return fit
