"""Steps tables by numbered actions: one for PettingZoo, or thousands in a call."""

from typing import Any

from president.bots.policy import Policy
from president.engine import chance as chances
from president.engine import codes, steps
from president.engine.action import Actions
from president.engine.chance import Chance
from president.engine.dealing import Table
from president.envs.numbering import Numbering
from president.envs.observing import Observer

Array = Any
"""A flat, contiguous NumPy array. Its size is not checked here."""


def reward(place: int, players: int) -> float:
    """From 1 for place 0 down to -1 for the last, in even steps."""
    return (players - 1 - 2.0 * place) / (players - 1)


class Episode:
    """Some rounds at one table. Its players keep their numbers when their seats change."""

    def __init__(self, numbering: Numbering, players: int, rounds: int, ranked: bool) -> None:
        self.numbering, self.rounds, self.ranked = numbering, rounds, ranked
        self.table = Table(numbering.book, players)
        self.state = self.table.state
        self.chance = Chance()
        self.actions = Actions()
        self.chosen = -1

    def begin(self) -> None:
        self.table.restart()
        if self.ranked:
            ranks = list(range(self.state.players))
            for rank in range(1, self.state.players):
                other = self.chance.below(rank + 1)
                ranks[rank], ranks[other] = ranks[other], ranks[rank]
            self.table.arrange(range(self.state.players), ranks, 0)
        self.table.deal(self.chance)
        self._list()

    def player(self) -> int:
        return self.table.seating[self.state.actor]

    def is_over(self) -> bool:
        return self.state.phase == codes.OVER

    def choose(self, number: int) -> bool:
        """Whether that action is legal. Nothing happens until `take`."""
        for index in range(self.actions.count):
            if self.numbering.of(self.actions.at(index)) == number:
                self.chosen = index
                return True
        return False

    def take(self) -> bool:
        """Take the chosen action. If that ends a round, say so: `table.ranks` is its result."""
        steps.take(self.state, self.state.actor, self.actions.at(self.chosen))
        self._list()
        if self.is_over():
            self.table.collect()
        return self.is_over()

    def deal_again(self) -> bool:
        """Start the episode's next round, if it has one."""
        if self.table.rounds == self.rounds:
            return False
        self.table.deal(self.chance)
        self._list()
        return True

    def mark_legal(self, masks: Array, at: int) -> None:
        for index in range(self.actions.count):
            masks[at + self.numbering.of(self.actions.at(index))] = 1

    def _list(self) -> None:
        steps.fill(self.state, self.actions, True)


class Batch:
    def __init__(self, episodes: list[Episode], width: int) -> None:
        self.episodes, self.width = episodes, width

    def reset(self, seed: int) -> None:
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            episode.chance.state = chances.nth_seed(seed, index)
            episode.begin()

    def choose(self, numbers: Array) -> int:
        """The first table whose action is illegal, or -1."""
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            if not episode.choose(numbers[index]):
                return index
        return -1

    def take(self, rewards: Array, done: Array) -> None:
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            if episode.take():
                players = episode.state.players
                for place in range(players):
                    rewards[index * players + episode.table.ranks[place]] = reward(place, players)
                if not episode.deal_again():
                    done[index] = 1
                    episode.begin()

    def observe(self, observer: Observer, masks: Array, players: Array) -> None:
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            observer.write(episode.state, episode.state.actor, index * self.width)
            episode.mark_legal(masks, index * episode.numbering.size)
            players[index] = episode.player()

    def suggest(self, policy: Policy, numbers: Array) -> None:
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            numbers[index] = episode.numbering.of(policy.decide(episode.state))
