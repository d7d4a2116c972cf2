"""All there is to a table, and the steps that it is stored as.

A step holds one change. Each deal, and every 200th step, is a checkpoint that holds everything,
so a table loads from its last checkpoint on.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from president.records import from_line
from president.rules import Rules
from president.server.inputs import encode
from president.server.refusals import Refused
from president.server.tables.game import Game, stored_rules
from president.server.tables.room import Room

CHAT_KEPT = 50
_REQUESTS_KEPT = 100
_CHECKPOINT_EVERY = 200

Stage = Literal["lobby", "playing", "between", "over"]


@dataclass(frozen=True)
class Clock:
    """What the table is waiting for. Times are Unix seconds, which all servers share."""

    window: float | None = None
    """When the wait for a play out of turn ends."""
    held: Sequence[tuple[int, dict[str, Any]]] = ()
    """The moves made during that wait, with their players."""
    deadline: float | None = None
    is_hurried: bool = False


class Mark(NamedTuple):
    """A state as it was, to tell what a request changed."""

    room: Room
    rules: Rules
    game: Game | None
    facts: int
    clock: Clock
    said: int
    stage: Stage


class TableState:
    def __init__(self, code: str, rules: Rules) -> None:
        self.code = code
        self.version = 0
        self.rules = rules
        """For the next match; a game has its own."""
        self.room = Room()
        self.game: Game | None = None
        self.era = 0
        """Counts the times that the round's log began again."""
        self.is_fresh_deal = False
        """Whether it last did so with a deal, and not by going back."""
        self.clock = Clock()
        self.chat: list[dict[str, Any]] = []
        self.said = 0
        self.reaction: dict[str, Any] | None = None
        """Until it is told. It is a step only so that it reaches the other servers."""
        self.requests: list[str] = []
        """The last requests that were carried out, so that one sent twice counts once."""
        self._checkpoint = 0

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        match = self.game.match
        return "playing" if match.in_round else "over" if match.is_over else "between"

    def during(self, *stages: Stage) -> Game:
        if self.game is None or self.stage not in stages:
            raise Refused("not-now")
        return self.game

    def switch(self, game: Game | None, *, is_fresh_deal: bool) -> None:
        self.game, self.is_fresh_deal, self.clock = game, is_fresh_deal, Clock()
        self.era += 1

    def say(self, entry: dict[str, Any]) -> None:
        self.chat = [*self.chat, entry][-CHAT_KEPT:]
        self.said += 1

    def mark(self) -> Mark:
        facts = len(self.game.match.facts) - 1 if self.game else 0
        return Mark(self.room, self.rules, self.game, facts, self.clock, self.said, self.stage)

    def step_since(self, before: Mark, request: str | None) -> tuple[bool, str] | None:
        """Count what changed as the next step: whether it is a checkpoint, and its text."""
        step: dict[str, Any] = {}
        if self.room is not before.room and self.room != before.room:
            step["room"] = self.room.to_json()
        if self.clock != before.clock:
            step["clock"] = vars(self.clock)
        if self.said != before.said:
            step["said"] = self.chat[-1]
        if self.reaction:
            step["reaction"] = self.reaction
        if self.game and (lines := self.game.lines[before.facts :]):
            step["facts"] = lines
        is_new = self.game is not before.game or self.rules is not before.rules or not self.version
        if not step and not is_new:
            return None
        self.version += 1
        if request:
            self._remember(request)
            step["request"] = request
        is_due = self.version - self._checkpoint >= _CHECKPOINT_EVERY
        if is_new or is_due:
            self._checkpoint = self.version
            return True, encode(self._everything())
        return False, encode(step)

    def _remember(self, request: str) -> None:
        self.requests.append(request)
        del self.requests[:-_REQUESTS_KEPT]

    def _everything(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_dict(),
            "room": self.room.to_json(),
            "game": self.game and self.game.to_json(),
            "era": self.era,
            "is_fresh_deal": self.is_fresh_deal,
            "clock": vars(self.clock),
            "chat": self.chat,
            "said": self.said,
            "reaction": self.reaction,
            "requests": self.requests,
        }

    @classmethod
    def restored(cls, code: str, version: int, checkpoint: str) -> "TableState":
        data = json.loads(checkpoint)
        state = cls(code, stored_rules(data["rules"]))
        state.version = state._checkpoint = version
        state.room, state.clock = Room.from_json(data["room"]), Clock(**data["clock"])
        state.game = data["game"] and Game.from_json(data["game"])
        state.era, state.is_fresh_deal = data["era"], data["is_fresh_deal"]
        state.chat, state.said, state.requests = data["chat"], data["said"], data["requests"]
        state.reaction = data["reaction"]
        return state

    def follow(self, text: str) -> None:
        """Apply the next stored step."""
        step = json.loads(text)
        self.version += 1
        if "room" in step:
            self.room = Room.from_json(step["room"])
        if "clock" in step:
            self.clock = Clock(**step["clock"])
        if "said" in step:
            self.say(step["said"])
        self.reaction = step.get("reaction")
        if "request" in step:
            self._remember(step["request"])
        for line in step.get("facts", ()):
            assert self.game is not None
            self.game.match.apply(from_line(line))
