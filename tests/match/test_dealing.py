"""Openings, seats, dealers and shares."""

from collections import Counter
from random import Random

import pytest
from support.positions import PRESIDENTS, random_match, random_steps, rules_from

from president import Match, events, load_rules
from president.cards import card


def deal(rules, players, seed=1, **options):
    return Match(rules_from(rules), players, seed=seed, **options).deal()[0]


@pytest.mark.parametrize("case", [*PRESIDENTS, *range(200, 260)])
def test_every_deal_follows_the_rules(case):
    match = random_match(case)
    rules, last_order = match.rules, None
    for fact in match.facts:
        if isinstance(fact, events.Result):
            last_order = fact.order
        if not isinstance(fact, events.Dealt):
            continue
        assert Counter(sum(fact.hands, fact.aside)) == Counter(rules.deck)
        assert list(fact.counts) == naive_shares(rules, fact)
        if last_order:
            assert fact.ranks == last_order
        else:
            assert (fact.ranks is not None) == (rules.opening == "ranks")
        if fact.ranks:
            assert fact.dealer == fact.ranks[0 if rules.dealer == "president" else -1]
            assert not rules.reseat or fact.seating == fact.ranks
        if not rules.hand_size:
            assert not any(each.is_joker or str(each) == rules.first_lead for each in fact.aside)


def naive_shares(rules, dealt):
    players = len(dealt.seating)
    if rules.hand_size or rules.leftover in ("shown", "hidden"):
        return [rules.hand_size or len(rules.deck) // players] * players
    circle = dealt.seating[:: 1 if rules.direction == "clockwise" else -1]
    first = circle.index(dealt.dealer) + (rules.deal_from == "left")
    served = [circle[(first + turn) % players] for turn in range(len(rules.deck))]
    if rules.leftover == "lowest" and dealt.ranks:
        odd = len(served) % players
        served[len(served) - odd :] = dealt.ranks[players - odd :]
    return [served.count(player) for player in range(players)]


@pytest.mark.parametrize("seed", range(20))
def test_whoever_turns_up_the_three_of_diamonds_deals(seed):
    dealt = deal("buco", 5, seed)
    players, turned_up = zip(*dealt.draw, strict=True)
    assert dealt.draw[-1] == (dealt.dealer, card("3D"))
    assert len(set(turned_up)) == len(turned_up)
    assert players == tuple((players[0] + turn) % 5 for turn in range(len(players)))


def test_the_opening_draw_gives_the_ranks_and_only_tied_players_draw_again():
    ties = 0
    for seed in range(40):
        dealt = deal("trou-du-cul", 6, seed)
        drawn = [[min(c // 4, 13) for p, c in dealt.draw if p == player] for player in dealt.ranks]
        assert drawn == sorted(drawn, reverse=True)
        for own in drawn:
            assert [other[: len(own)] for other in drawn].count(own) == 1
            assert [other[: len(own) - 1] for other in drawn].count(own[:-1]) > 1
        ties += len(dealt.draw) > 6
    assert ties > 10


def test_the_first_dealer_and_the_cards_fall_evenly():
    deals = [deal("president", 4, seed) for seed in range(400)]
    holders = Counter(p for d in deals for p, hand in enumerate(d.hands) if card("2S") in hand)
    for counts in (Counter(each.dealer for each in deals), holders):
        assert all(70 < counts[player] < 130 for player in range(4))


def test_without_a_seed_deals_differ():
    assert deal("president", 4, None).hands != deal("president", 4, None).hands


def test_the_tournament_draws_seats_every_third_game_and_forgets_ranks():
    match = Match(load_rules("uecda", forget_ranks=4), 5, seed=1)
    for _ in random_steps(match, Random(1), 7):
        pass
    deals = [fact for fact in match.facts if isinstance(fact, events.Dealt)]
    assert [at for at in range(1, 7) if deals[at].seating != deals[at - 1].seating] == [3, 6]
    assert [at for at, dealt in enumerate(deals) if dealt.ranks is None] == [0, 4]
