"""Effects as rows of a trigger and an action, for which some options are shorthand."""

from dataclasses import dataclass
from typing import Literal

from president.rules.options import Options

Do = Literal["clear", "skip", "turn-round", "reverse-trick", "hand-on", "discard", "name-rank"]


@dataclass(frozen=True)
class EffectRow:
    """When a play holds `count` of the ranks or cards `on`, it does `do`."""

    on: tuple[str, ...]
    do: Do
    count: int | Literal["any"] = "any"
    sets_only: bool = False
    """Whether it stays silent in a sequence even under `sequence_effects`."""

    def fires_on(self, count: int) -> bool:
        return self.count in ("any", count)


def shorthand_rows(rules: Options) -> dict[str, EffectRow]:
    """The row that each option in use stands for."""
    rows = {
        "clear_ranks": EffectRow(rules.clear_ranks, "clear"),
        "clear_pairs": EffectRow(rules.clear_pairs, "clear", count=2, sets_only=True),
        "skip_ranks": EffectRow(rules.skip_ranks, "skip"),
        "reverse_ranks": EffectRow(rules.reverse_ranks, "turn-round"),
        "jack_back": EffectRow(("J",), "reverse-trick"),
        "seven_pass": EffectRow(("7",), "hand-on"),
        "ten_discard": EffectRow(("T",), "discard"),
        "queen_bomber": EffectRow(("Q",), "name-rank"),
    }
    return {key: row for key, row in rows.items() if getattr(rules, key)}


def effect_rows(rules: Options) -> list[EffectRow]:
    return list(shorthand_rows(rules).values())
