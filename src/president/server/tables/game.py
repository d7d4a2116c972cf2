"""A match as a table keeps it: the score before this round, and the facts since.

Earlier rounds stay in the database, so the 200th round costs what the first did.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from president.match import Match
from president.match.checkpoint import Checkpoint
from president.match.events import Fact, Started
from president.records import from_line, to_line
from president.rules import Rules, load_rules

RESULTS_KEPT = 20


@lru_cache(maxsize=256)
def _rules_from(text: str) -> Rules:
    return load_rules(json.loads(text))


def stored_rules(data: dict[str, Any]) -> Rules:
    """Tables with the same rules share one copy of them."""
    return _rules_from(json.dumps(data))


class Game:
    def __init__(
        self,
        id: str,
        started: float,
        rules: Rules,
        board: Checkpoint,
        facts: Iterable[Fact] = (),
        earlier: Sequence[dict[str, Any]] = (),
    ) -> None:
        self.id, self.started, self.board = id, started, board
        self.earlier = earlier
        """The last few results before this round."""
        self.match = Match.resume(rules, board)
        for fact in facts:
            self.match.apply(fact)
        self._lines: list[str] = []

    @classmethod
    def begin(cls, id: str, now: float, facts: Sequence[Fact]) -> "Game":
        """From the facts of a record that holds no result yet."""
        opening = Match.replay(facts[:1])
        return cls(id, now, opening.rules, opening.checkpoint(), facts[1:])

    @property
    def facts(self) -> list[Fact]:
        return self.match.facts[1:]

    @property
    def lines(self) -> list[str]:
        """The facts as a record has them. Each is written once, so no move pays for the round."""
        self._lines += map(to_line, self.match.facts[len(self._lines) + 1 :])
        return self._lines

    @property
    def round(self) -> int:
        return self.board.rounds + 1

    @property
    def is_round_finished(self) -> bool:
        return bool(self.match.results)

    @property
    def results(self) -> list[dict[str, Any]]:
        if not self.is_round_finished:
            return list(self.earlier)
        last = self.match.results[-1]
        result = {"round": self.round, "order": list(last.order), "points": list(last.points)}
        return [*self.earlier, result][-RESULTS_KEPT:]

    def opening(self) -> Started:
        """The first line of the record, while the first round lasts."""
        return Started(self.match.rules, tuple(self.board.players), tuple(self.board.bots))

    def next_round(self) -> "Game":
        return Game(
            self.id, self.started, self.match.rules, self.match.checkpoint(), (), self.results
        )

    def rewound(self, facts: Iterable[Fact]) -> "Game":
        return Game(self.id, self.started, self.match.rules, self.board, facts, self.earlier)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "started": self.started,
            "rules": self.match.rules.to_dict(),
            "board": vars(self.board),
            "facts": self.lines,
            "earlier": self.earlier,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Game":
        rules, board = stored_rules(data["rules"]), Checkpoint(**data["board"])
        facts = map(from_line, data["facts"])
        game = cls(data["id"], data["started"], rules, board, facts, data["earlier"])
        game._lines = data["facts"]
        return game
