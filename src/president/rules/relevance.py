"""Options that can have no effect, given the others."""

from president.rules.options import Options, at_table

RANK_EFFECTS = (
    *("jack_back", "clear_ranks", "skip_ranks", "reverse_ranks"),
    *("seven_pass", "ten_discard", "queen_bomber"),
)
"""The effects that a rank fires in a set, and in a sequence only with `sequence_effects`."""


def has_mixed_plays(rules: Options) -> bool:
    """Whether any play holds several ranks."""
    return has_runs(rules) or has_hands(rules)


def has_hands(rules: Options) -> bool:
    """Whether there are plays of several ranks that are not runs."""
    return {rules.triple_with, rules.poker_hands} != {"none"} or rules.five_ten_king


def has_runs(rules: Options) -> bool:
    return rules.sequences != "none" or rules.wide_runs != "none"


def has_wilds(rules: Options) -> bool:
    return bool(rules.wild_ranks) or (rules.joker == "wild" and rules.jokers > 0)


def has_revolutions(rules: Options) -> bool:
    return rules.revolution != "none" or any(row.do == "revolution" for row in rules.effects)


def has_reversals(rules: Options) -> bool:
    by_row = any(row.do == "reverse-trick" for row in rules.effects)
    return has_revolutions(rules) or rules.jack_back or by_row


def idle_options(rules: Options) -> dict[str, str]:
    """Each option whose value makes no difference, and what the rules lack for it to make one.

    >>> idle_options(Options(joker="wild"))["joker"]
    'jokers'
    """
    has_effects = any(getattr(rules, key) for key in (*RANK_EFFECTS, "effects"))
    has_ranks = rules.opening == "ranks" or (rules.forget_ranks != 1 and rules.rounds != 1)
    is_skipped_by_row = any(row.do == "skip" for row in rules.effects)
    has_skips = rules.equal == "skip" or rules.skip_ranks or is_skipped_by_row
    is_led_by_rank = rules.opening == "ranks" and rules.later_lead != "first"
    needs: list[tuple[str, object, tuple[str, ...]]] = [
        ("jokers", rules.jokers, ("joker", "joker_reverses")),
        ("reversals", has_reversals(rules), ("joker_reverses",)),
        ("equal-skips", rules.equal == "skip", ("equal_skips",)),
        ("skips", has_skips, ("skips_wrap",)),
        ("rank-lock", rules.rank_lock, ("rank_lock_optional",)),
        ("transparent", rules.transparent != "none", ("transparent_stacks",)),
        (
            "wilds",
            has_wilds(rules),
            ("wild_effects", "wild_locks", "extra_ranks", "pure_runs", "lone_wilds"),
        ),
        ("sequences", rules.sequences != "none", ("sequence_min",)),
        (
            "sequences",
            has_runs(rules),
            (
                *("sequence_beats", "extra_ranks", "revolution_sequence"),
                *("longer_runs", "pure_runs", "lone_wilds"),
            ),
        ),
        ("sequences", has_runs(rules) or rules.poker_hands != "none", ("sequence_ranks",)),
        ("sequences", has_mixed_plays(rules), ("sequence_effects",)),
        ("wide-runs", rules.wide_runs != "none", ("wide_run_min",)),
        ("sequence-revolutions", rules.revolution == "all", ("revolution_sequence",)),
        ("effects", has_effects or rules.clear_pairs, ("wild_effects",)),
        ("effects", has_effects or "8" in rules.finish_ban, ("sequence_effects",)),
        ("suit-lock", rules.suit_lock != "none", ("wild_locks",)),
        (
            "equal",
            rules.equal != "no" or rules.pure_beats_wild or rules.bigger_sets == "any",
            ("match_top",),
        ),
        ("banned-finishes", rules.finish_ban, ("offenders",)),
        ("played-out", rules.round_ends == "played-out" or rules.finish_ban, ("after_out",)),
        ("cards-left", rules.points == "cards-left", ("dearer_from",)),
        ("undealt", rules.hand_size, ("first_lead_missing",)),
        ("whole-deal", not rules.hand_size, ("leftover",)),
        (
            "unranked-lead",
            not is_led_by_rank,
            ("first_lead", "first_lead_plays_it", "first_lead_missing"),
        ),
        (
            "ranks",
            has_ranks,
            (
                *("turn_order", "president_falls", "reseat", "dealer", "later_lead"),
                *("exchange", "exchange_take", "exchange_return", "tribute_exempt"),
                "low_hand_swaps",
            ),
        ),
        (
            "exchange",
            any(rules.exchange),
            ("exchange_take", "exchange_return", "exchange_shown", "tribute_exempt"),
        ),
        ("forced-gift", rules.exchange_take not in ("ask", "pick"), ("tribute_exempt",)),
    ]
    idle = {key: need for need, is_met, keys in reversed(needs) if not is_met for key in keys}
    for players, _ in rules.at_table_of:
        idle = {key: idle[key] for key in idle.keys() & idle_options(at_table(rules, players))}
    return idle
