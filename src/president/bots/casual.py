"""`casual` plays like a sensible person: it weighs the hand that each move would leave."""

from president.bots import planning
from president.bots.combining.tactics import Tactics, is_needed
from president.bots.planning import Planner
from president.bots.policy import Policy
from president.engine import bits, codes, places, steps, triggers
from president.engine.action import Action
from president.engine.rulebook import Rulebook
from president.engine.state import State


class CasualPolicy(Policy):
    """Keeps sets together, saves its top cards, and does not get stuck with a banned card."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self.planner = Planner()
        self.book: Rulebook | None = None
        self.tactics: Tactics | None = None

    def pick(self, s: State) -> int:
        if s.book is not self.book:
            self.book, self.tactics = s.book, Tactics(s) if is_needed(s.book.rules) else None
        if self.tactics is not None:
            steps.fill(s, self.actions, True)
            return self.tactics.best(s, self.actions)
        count = self.actions.count
        if s.phase != codes.PLAYING and self.actions.pass_index >= 0:
            self.planner.survey(s, s.revolution)
            if planning.would_decline(s, self.planner):
                return self.actions.pass_index
            count -= 1
        best, most = 0, -(1 << 30)
        for index in range(count):
            action = self.actions.at(index)
            turns_round = action.code == codes.PLAY and triggers.revolts(s, action)
            if index == 0 or self.planner.is_reversed != (s.revolution != turns_round):
                self.planner.survey(s, s.revolution != turns_round)
            worth = self._worth(s, action)
            if worth > most:
                best, most = index, worth
        return best

    def _worth(self, s: State, action: Action) -> int:
        hand, twins = s.hands[s.actor], s.twins[s.actor]
        if action.code in (codes.ASK, codes.TAKE):
            return self._power_of(s, action)
        if action.code == codes.NAME:
            hand &= ~bits.of_level(action.level)
            lost = bits.count(self.planner.unseen & bits.of_level(action.level))
            return (
                self._hand_worth(s, hand, twins & hand) + lost * self._power(s, action.level) // 9
            )
        hand = bits.without(hand, twins, action.held, action.twins)
        worth = self._hand_worth(s, hand, twins & ~action.held)
        if action.code == codes.PASS:
            return worth - (45 if self.planner.fewest_cards <= 3 else 15)
        if action.code != codes.PLAY:
            return worth
        if not hand:
            return -5000 if places.is_banned_finish(s, action) else 5000
        return worth + self._tempo(s, action)

    def _tempo(self, s: State, play: Action) -> int:
        """What the chance of leading next is worth, given the plan for the cards left."""
        plan = self.planner
        power = self._power_of(s, play) if play.span == 1 else 70
        is_sure = triggers.clearing(s, play) != codes.GOES_ON or (
            play.span == 1 and plan.sure[min(play.size, 4)] >> 4 * play.level & 1 != 0
        )
        if is_sure and plan.losers + plan.hopes + plan.runs <= 1:
            return 400  # The rest goes out in one breath.
        if s.pile_size > 0:
            # A hand with many weak sets will need its top cards more later than it does now.
            burden = min(max(plan.losers - plan.winners - 1, 0), 3)
            return 60 - 12 * burden if is_sure else power * power // 250
        may_let_out = plan.fewest_cards == play.size and not is_sure
        return power - 100 if may_let_out else 0

    def _hand_worth(self, s: State, hand: int, twins: int) -> int:
        plan = self.planner
        plan.plan(s, hand, twins)
        worth = 70 * (plan.wilds + bits.count(hand & s.book.top_cards)) - 25 * plan.runs
        levels = plan.sized[0]
        while levels:
            level = bits.lowest(levels) >> 2
            levels &= levels - 1
            power = self._power(s, level)
            top = power * power * power // 10000
            worth += power * 4 // 10 + top - 80 + (plan.size_at(level) - 1) * (4 + top * 6 // 10)
        if planning.is_stuck(s, hand):
            return worth - 1000
        # With one set left to go out on, banned cards must leave first, while they can.
        if plan.sized[0] and planning.is_stuck(s, hand & ~bits.of_level(plan.weakest(hand))):
            return worth - 60
        return worth

    def _power_of(self, s: State, action: Action) -> int:
        is_top_card = action.size == 1 and action.held & s.book.top_cards != 0
        return 100 if is_top_card else self._power(s, action.level)

    def _power(self, s: State, level: int) -> int:
        """How many in a hundred of the unseen cards do not beat this level."""
        unseen = self.planner.unseen
        if bits.of_level(level) & s.book.deck & ~s.book.trumps == 0:
            return 100
        stronger = bits.count(unseen & (self.planner.above(level) | s.book.trumps))
        power = 100 - 100 * stronger // (bits.count(unseen) + 1)
        return (
            max(power, 75) if bits.of_level(level) & s.book.effects.always[codes.CLEARS] else power
        )
