"""What a choice needs of the other options, and which options can have no effect."""

from random import Random

import pytest

from president import Match, load_rules
from president.rules import OPTIONS, rule_sets
from president.rules.loading import draft_options
from president.rules.needs import needed, seatings
from president.rules.random_mixes import draw_rules
from president.rules.relevance import idle_options
from president.text import Words

IMPOSSIBLE = {("uecda", "partners", True), ("gang", "twos", "one-fewer")}
"""Five cannot pair off, and the 2 of that pack is low: the form explains, and changes nothing."""


@pytest.mark.parametrize(
    ("base", "choice", "changes"),
    [
        ("president", {"pure_beats_wild": True}, {"joker": "wild", "jokers": 2}),
        ("president", {"leader_may_pass": True}, {"stalemate": 20}),
        ("president", {"seats": 2}, {"hand_size": 15}),
        ("president", {"card_order": "789TJKA"}, {"finish_ban": (), "first_lead": "left"}),
        ("culo", {"ten_discard": True}, {"card_order": "24567TJQK3A"}),
        ("daifugo", {"jokers": 0}, {"spade_three": False, "finish_ban": ("top", "8", "3S")}),
        ("asshole", {"transparent": "2"}, {"trump_cards": ()}),
        ("president", {"seats": 1}, None),
    ],
)
def test_a_choice_gets_what_it_needs(base, choice, changes):
    assert needed(draft_options({"base": base, **choice}), choice) == changes


@pytest.mark.parametrize("base", rule_sets())
def test_every_switch_and_every_menu_can_be_used_from_every_rule_set(base):
    for key, option in OPTIONS.items():
        for value in {"flag": (True, False), "choice": option.words}.get(option.kind, ()):
            changes = needed(draft_options({"base": base, key: value}), [key])
            if (base, key, value) in IMPOSSIBLE:
                assert changes is None
            else:
                assert getattr(load_rules(base, **{key: value}, **changes), key) == value


def test_two_players_and_twelve_get_what_they_need():
    found = seatings(load_rules("president"))
    assert list(found) == list(range(2, 13))
    assert (found[2], found[4], found[12]) == ({"hand_size": 15}, {}, {"decks": 2})
    assert seatings(load_rules("uecda")) == {5: {}}
    for name in rule_sets():
        for count, changes in seatings(load_rules(name)).items():
            assert count in load_rules(name, **changes).player_counts


def played(rules, players):
    """The choices on offer, move by move, through two rounds of random play."""
    match, rng, seen = Match(rules, players, seed=1), Random(1), []
    while not match.is_over and len(match.results) < 2:
        if match.turn is None:
            match.deal()
        moves = list(match.view(match.turn).moves)
        seen.append((match.turn, moves))
        match.move(match.turn, rng.choice(moves))
    return seen


def test_an_option_called_idle_changes_nothing_in_play():
    rng, causes = Random(2), set()
    for _ in range(40):
        rules, players = draw_rules(rng)
        idle = idle_options(rules)
        causes |= {*idle.values()}
        plain = rules.changed(**{key: OPTIONS[key].default for key in idle})
        if plain != rules and len(rules.deck) < 60:
            assert played(plain, players) == played(rules, players), rules.differences(plain)
    assert len(causes) > 8
    assert all(f"idle.{cause}" in Words() for cause in causes)
