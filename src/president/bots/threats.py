"""Estimates of what could follow a play. They feed the network, and referee nothing."""

from president.bots.planning import Planner
from president.engine import bits, codes
from president.engine.action import Action
from president.engine.state import State


def fitting(cards: int, lock: int, wilds: int, size: int) -> int:
    """The levels at which `cards` and wilds make a set that fits a lock."""
    return bits.levels_with(
        cards & bits.of_suit(0) * lock, max(min(size, bits.count(lock)) - wilds, 1)
    )


def answers_to(s: State, plan: Planner, play: Action, lock: int, is_flipped: bool) -> int:
    """Roughly how many different answers to a play the opponents still in the trick might hold."""
    book = s.book
    rivals = s.holding & ~s.barred & ~(1 << s.actor)
    while rivals and s.counts[bits.lowest(rivals)] < play.size:
        rivals &= rivals - 1
    if not rivals:
        return 0
    if play.size == 1 and play.held & book.top_cards:
        return bits.count(plan.unseen & (book.jokers | book.trumps | book.top_cards))
    if play.size == 1 and play.held & book.odd_singles and plan.is_reversed != is_flipped:
        return bits.count(plan.unseen)
    if play.level == codes.JOKER_LEVEL and play.span == 1:
        return 1 if play.size == 1 and plan.unseen & book.spade_three else 0
    stronger = plan.above(play.level)
    if is_flipped:
        stronger = ~(stronger | bits.of_level(play.level)) | book.jokers
    if play.span > 1:
        row = plan.unseen & stronger & ~book.jokers
        two = row & row >> 4
        return bits.count(two | row & row >> 8 if plan.unseen_wilds else two & row >> 8) >> max(
            play.size - 3, 0
        )
    if book.equal_allowed or book.equal_by_suit:
        stronger |= bits.of_level(play.level)
    extra = bits.count(plan.unseen & (book.trumps | (book.one_fewer if play.size == 2 else 0)))
    if play.size == 1:
        suits = bits.of_suit(0) * lock | book.jokers if lock else -1
        return bits.count(plan.unseen & (stronger & suits | book.trumps | book.top_cards))
    if lock:
        return bits.count(
            fitting(plan.unseen & ~book.jokers, lock, plan.unseen_wilds, play.size) & stronger
        )
    natural = bits.count(bits.levels_with(plan.unseen & stronger, min(play.size, 5)))
    possible = bits.count(plan.answers[min(play.size, 4)] & stronger)
    return (
        natural + (possible - natural + 2) // 3 + extra if possible >= natural else natural + extra
    )


def comeback(s: State, plan: Planner, play: Action, hand: int, lock: int) -> int:
    """How well the cards left could win this trick back: 0 for not at all."""
    if play.span > 1 or play.size > 4:
        return 0
    stronger = hand & plan.above(play.level)
    levels = (
        fitting(stronger, lock, 0, play.size) if lock else bits.levels_with(stronger, play.size)
    )
    if not levels:
        return 0
    best = plan.strongest(levels)
    is_sure = levels & plan.sure[play.size] != 0
    if lock and not fitting(plan.unseen & plan.above(best), lock, 0, play.size):
        is_sure = True
    kind = 3 if is_sure else 2 if levels & plan.likely[play.size] else 1
    return kind if plan.size_at(best) == play.size else kind + 3


def exposure(plan: Planner) -> int:
    """How many levels could beat the sets of a plan, counting at most three for each."""
    total = 0
    for size in range(1, 5):
        levels = plan.sized[size] & ~plan.sure[size]
        while levels:
            total += min(bits.count(plan.answers[size] & plan.above(bits.lowest(levels) >> 2)), 3)
            levels &= levels - 1
    return total


def suits_commanded(s: State, plan: Planner, hand: int) -> int:
    """In how many suits a hand has the best card left, which would win a lock."""
    commanded = 0
    for suit in range(4):
        ours = hand & bits.of_suit(suit) & ~s.book.jokers
        if ours:
            better = plan.unseen & plan.above(plan.strongest(ours)) & ~s.book.jokers
            commanded += 0 if better & bits.of_suit(suit) else 1
    return commanded
