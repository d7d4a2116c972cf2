"""The public home of the names that load bots. Our own code imports `president.bots.loading`."""

from president.bots.loading import MOVE_SECONDS, load_bot, split_specs

__all__ = ["MOVE_SECONDS", "load_bot", "split_specs"]
