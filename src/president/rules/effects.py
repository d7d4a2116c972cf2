"""Effects as rows of a trigger and an action, for which some options are shorthand."""

from president.rules.options import Options
from president.rules.rows import EffectRow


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
    """Every row that a play may fire."""
    own = [row for row in rules.effects if row.when == "play"]
    return [*shorthand_rows(rules).values(), *own]
