"""`random` and `lowest`. Other bots are measured against them, so they never change."""

from president.bots.policy import Policy
from president.engine import bits, codes, exchange
from president.engine.action import Action
from president.engine.plays import powers, ranking
from president.engine.state import State


class RandomPolicy(Policy):
    """Chooses evenly among the legal shapes and the pass, in the lowest legal suits."""

    def pick(self, s: State) -> int:
        return self.chance.below(self.actions.count)


class LowestPolicy(Policy):
    """Leads all of its weakest rank, and answers as cheaply as it can, whenever it can."""

    def pick(self, s: State) -> int:
        best, least = 0, _cost(s, self.actions.at(0))
        for index in range(1, self.actions.count):
            cost = _cost(s, self.actions.at(index))
            if cost < least:
                best, least = index, cost
        return best


def _cost(s: State, action: Action) -> int:
    never = 1 << 30
    if action.code == codes.PASS:
        return never if s.actor == s.turn else -1
    if action.code in (codes.ASK, codes.TAKE):
        return -codes.JOKER_LEVEL if action.held & s.book.top_cards else -action.level
    if action.code == codes.NAME:
        is_held = s.hands[s.actor] & bits.of_level(action.level) != 0
        return ranking.strength(s, action.level) + (0 if is_held else 100)
    if action.code != codes.PLAY:
        return 0 if action.held == exchange.worst_card(s.book, s.hands[s.actor]) else 1
    if action.span > 1:
        rank = s.book.levels - action.level if s.is_reversed() else action.level
        rank += 16 * powers.grade_in(action.power)
    else:
        rank = max(ranking.strength_of(s, action), 0)
    if s.pile_size > 0:
        is_special = 1 if action.role in (codes.SPADE_THREE, codes.BOMB, codes.TRUMP) else 0
        return is_special << 28 | rank << 16 | action.wilds << 8 | action.size
    if action.span > 1 or action.wilds:
        return never
    return (rank << 16) + (action.size if action.level == codes.JOKER_LEVEL else -action.size)
