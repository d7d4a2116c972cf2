"""Exact search: wins that no hidden card can stop, and endgames in which nothing is hidden."""

from president.engine import bits, codes, steps
from president.engine.action import Action, Actions
from president.engine.state import State

MAX_DEPTH = 120


class Prover:
    """Gives up, proving nothing, once it has visited `nodes` positions."""

    def __init__(self, seen: State, nodes: int) -> None:
        self.seat, self.nodes = seen.actor, nodes
        self.states = [seen.copy()]
        self.lists: list[Actions] = []
        self.place = seen.placed
        root = self._state(0)
        unseen, twins = seen.unseen(self.seat), seen.unseen_twins(self.seat)
        others = seen.holding & ~(1 << self.seat)
        # Beside many kinds of play, a list does not hold every choice of cards that matters.
        is_whole = not others & others - 1 and len(seen.book.kinds.others) < 2
        self.is_open = is_whole and (
            bits.count(unseen) + bits.count(twins) == seen.counts[bits.lowest(others)]
        )
        """Whether the one opponent left must hold all the unseen cards."""
        # Otherwise each opponent is given them all, so as to have every answer that they might.
        for seat in range(seen.players):
            if others >> seat & 1:
                root.hands[seat], root.twins[seat] = unseen, twins

    def wins(self, action: Action) -> bool:
        """Whether, after this action, the actor is sure of the best place still free."""
        return self._wins_after(0, self.seat, action)

    def _state(self, depth: int) -> State:
        if depth == len(self.states):
            self.states.append(self.states[0].copy())
        return self.states[depth]

    def _actions(self, depth: int) -> Actions:
        while depth >= len(self.lists):
            self.lists.append(Actions())
        return self.lists[depth]

    def _wins_after(self, depth: int, seat: int, action: Action) -> bool:
        self.nodes -= 1
        if self.nodes < 0 or depth >= MAX_DEPTH:
            return False
        if action.code == codes.NAME and not self.is_open:
            return False  # It would strike cards that the opponents may not have.
        s = self._state(depth + 1)
        s.copy_from(self._state(depth))
        steps.take(s, seat, action)
        if s.phase == codes.OVER or not s.holding >> self.seat & 1:
            return not s.drawn and s.place_of(self.seat) == self.place
        actions = self._actions(depth + 1)
        steps.fill(s, actions, True)
        if s.actor == self.seat:
            return self._has_a_win(depth + 1, s, actions)
        return self._wins_against_all(depth + 1, s, actions)

    def _has_a_win(self, depth: int, s: State, actions: Actions) -> bool:
        # From the strongest down, with the pass, which is listed last, tried last too.
        for index in range(actions.count - 1, -1, -1):
            action = actions.at(index)
            if action.code != codes.PASS and self._wins_after(depth, self.seat, action):
                return True
        last = actions.at(actions.count - 1)
        may_wait = last.code == codes.PASS and s.pile_size > 0
        return may_wait and self._wins_after(depth, self.seat, last)

    def _wins_against_all(self, depth: int, s: State, actions: Actions) -> bool:
        for index in range(actions.count):
            action = actions.at(index)
            if action.size > s.counts[s.actor]:
                continue
            if action.code != codes.PASS and not self.is_open:
                return False
            if action.code == codes.PASS and not s.pile_size and not self.is_open:
                return False
            if not self._wins_after(depth, s.actor, action):
                return False
        if actions.pass_index < 0 and s.phase == codes.PLAYING and not self.is_open:
            # Only the cards that this opponent was lent oblige them to play.
            return s.pile_size > 0 and self._wins_after(depth, s.actor, actions.passing)
        return True
