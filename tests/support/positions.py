"""Positions and random matches for tests."""

from collections import Counter
from random import Random

from president import PASS, Match, Move, load_rules
from president.cards import cards
from president.rules import rule_sets, usual_players, variants
from president.rules.random_mixes import borrows_from_relatives, draw_rules

NAMED_RULES = {
    **{name: load_rules(name) for name in rule_sets()},
    **{name: load_rules(variants=[name]) for name in variants()},
}
PRESIDENTS = [name for name, rules in NAMED_RULES.items() if not borrows_from_relatives(rules)]
"""The names of President's own rule sets and variants, without its relatives."""


def rules_from(written):
    """`"daifugo jack_back=true"` is that rule set, or variant, with that setting."""
    base, *settings = written.split()
    if base in variants():
        return load_rules(variants=[base], settings=settings)
    return load_rules(base, settings=settings)


def position(written_rules, hands, moves="", **options):
    """A match from hands written `"3D 4D | 5D"`, after `moves` written `"3D, pass"`."""
    match = Match.from_hands(rules_from(written_rules), hands.split("|"), **options)
    make_moves(match, moves)
    return match


def make_moves(match, moves):
    for written in filter(None, map(str.strip, moves.split(","))):
        match.move(match.turn, move_from(written))


def move_from(written):
    verb, _, rest = written.partition(" ")
    if verb in ("give", "discard", "name", "ask", "lay", "take"):
        return getattr(Move, verb)(rest)
    if verb == "lock":
        return Move("lock")
    return PASS if verb == "pass" else Move.play(*written.split(" as "))


def facing(written_rules, trick, hand, spare=2, **options):
    """The plays of `trick` were made in turn, and the holder of `hand`, the last player, is next.

    Everyone holds `spare` other cards. Passes follow the trick until the turn gets there.
    """
    rules = rules_from(written_rules)
    plays = [play for play in trick.split(",") if play.strip()]
    held = [*plays, *[""] * 2, hand] if plays else [hand, "", ""]
    rest = sorted((Counter(rules.deck) - Counter(cards(" ".join(held)))).elements())
    hands = [[*cards(each), *rest[at :: len(held)][:spare]] for at, each in enumerate(held)]
    match = Match.from_hands(rules, hands, **options)
    for player, play in enumerate(plays):
        pass_until(match, player)
        match.move(player, Move.play(play))
    pass_until(match, len(held) - 1 if plays else 0)
    return match


def pass_until(match, player):
    while match.turn != player:
        match.move(match.turn, PASS)


def rules_and_players(case):
    """A rule set or variant by its name, or a random mix of options by its seed."""
    if case in NAMED_RULES:
        return NAMED_RULES[case], usual_players(NAMED_RULES[case])
    return draw_rules(Random(case))


def random_steps(match, rng, rounds):
    """Play at random, and yield before each move."""
    while len(match.results) < rounds and not match.is_over:
        if not match.in_round:
            match.deal()
        yield
        view = match.view(match.actor)
        if view.decision in ("give", "discard"):
            count = rng.randint(view.owed_at_least, view.owed)
            match.move(view.player, Move(view.decision, rng.sample(view.hand, count)))
        else:
            match.move(view.player, rng.choice(view.moves))


def random_match(case, rounds=2):
    match = Match(*rules_and_players(case), seed=1)
    for _ in random_steps(match, Random(1), rounds):
        pass
    return match


def after(position, action):
    """A copy of a `Round`, one action later."""
    later = position.copy()
    later.step(action)
    return later
