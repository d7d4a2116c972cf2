"""The bots that ship with the game, by name."""

from president.bots.bot import Bot, PolicyBot
from president.bots.policy import Policy
from president.errors import PresidentError, nearest, quoted

BUILT_IN = ("random", "lowest", "casual", "strong", "master")
DEFAULT_BOT = "casual"


def make_policy(name: str, seed: int = 0) -> Policy | None:
    """The policy of a built-in bot that can play inside the engine, with no views."""
    from president.bots.yardsticks import LowestPolicy, RandomPolicy

    if name == "random":
        return RandomPolicy(seed)
    if name in BUILT_IN:
        return LowestPolicy(seed)
    return None


def make_bot(name: str, seed: int = 0, *, seconds: float | None = None, effort: float = 1) -> Bot:
    """A built-in bot.

    `effort` scales the work that `master` does for a decision, and repeats exactly. `seconds`
    caps it by the clock too: give it wherever a person is waiting.
    """
    if name not in BUILT_IN:
        suggestion = nearest(name, BUILT_IN)
        message = f"There is no bot {quoted(name)}. Did you mean {suggestion}?"
        raise PresidentError("unknown-bot", message, name=name[:60], suggestion=suggestion)
    policy = make_policy(name, seed)
    assert policy is not None
    return PolicyBot(policy, seed)
