"""One round, exactly and fast: the deal, the exchange, the tricks. No I/O and no text.

Only `Round`, `Action` and `COMPILED` are public; `docs/architecture.md` explains the rest.
"""

from president.engine.action import COMPILED, Action
from president.engine.round import IllegalAction, Round

__all__ = ["COMPILED", "Action", "IllegalAction", "Round"]
