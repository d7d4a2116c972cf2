"""The engine agrees with a plain statement of the five relatives, over random matches."""

import os
from collections import Counter
from random import Random

import pytest
from support import family_plays
from support.family_round import SHEETS, PlainRound

from president import PASS, Match, Move, load_rules
from president.rules import variants

SEEDS = range(int(os.environ.get("FAMILY_SEEDS", 1)))
ROUNDS = 3


def rules_named(name):
    variant = variants().get(name)
    return load_rules(variant.base, variants=[name]) if variant else load_rules(name)


def names(cards):
    return tuple(sorted(map(str, cards)))


def hands_of(match):
    return [names(match.view(player).hand) for player in range(len(match.players))]


def best_cards(sheet, hand):
    strength = getattr(sheet.game, "order", family_plays.level)
    return {card for card in hand if strength(card) == max(map(strength, hand))}


def choose(match, rng, player, decision, allowed):
    view = match.view(match.actor)
    assert (view.player, view.decision) == (player, decision)
    assert {str(card) for move in view.moves for card in move.cards} <= set(allowed)
    card = rng.choice(sorted(allowed))
    match.move(player, getattr(Move, decision)(card))
    return card


def exchange(match, sheet, hands, order, rng):
    """Leaves in `hands` what the exchange should leave."""
    first, second, second_last, last = order[0], order[1], order[-2], order[-1]
    if sheet.exchange == "best":
        (gift,) = (Counter(hands[last]) - Counter(hands_of(match)[last])).elements()
        assert gift in best_cards(sheet, hands[last])
        hands[last].remove(gift)
        hands[first].append(gift)
        hands[first].remove(returned := choose(match, rng, first, "give", hands[first]))
        hands[last].append(returned)
    elif sheet.exchange == "pool":
        for layers, takers in (
            ([last, second_last], [first, second]),
            ([first, second], [second_last, last]),
        ):
            pool = []
            for player in layers:
                allowed = (
                    hands[player] if player in (first, second) else best_cards(sheet, hands[player])
                )
                pool.append(choose(match, rng, player, "lay", allowed))
                hands[player].remove(pool[-1])
            pool.remove(taken := choose(match, rng, takers[0], "take", pool))
            hands[takers[0]].append(taken)
            hands[takers[1]] += pool


def deal(match, sheet, rng):
    order = list(match.results[-1].order) if match.results else None
    totals = list(match.points)
    dealt = next(event for event in match.deal() if hasattr(event, "hands"))
    hands, players = [list(names(hand)) for hand in dealt.hands], len(dealt.hands)
    assert list(dealt.seating) == list(range(players))
    assert not order or dealt.dealer == order[sheet.later_dealer]
    assert not sheet.hand_size or {len(hand) for hand in hands} == {sheet.hand_size}
    if isinstance(sheet.game, family_plays.BigTwo) and players == 3:
        (odd,) = names(dealt.aside)
        next(hand for hand in hands if ("3C" if odd == "3D" else "3D") in hand).append(odd)
    if order:
        exchange(match, sheet, hands, order, rng)
    assert hands_of(match) == [names(hand) for hand in hands]
    return PlainRound(sheet, hands, dealt.dealer, order, totals, len(match.results) + 1)


def reading_of(move, plays):
    """The model's play for one of the engine's: the same cards, with wilds read alike."""
    same_cards = [play for play in plays if play.cards == names(move.cards)]
    if len({(play.kind, play.power) for play in same_cards}) == 1:
        return same_cards[0]
    standing_for = Counter(card.rank for card in move.stands_for or ())
    fitting = [
        play
        for play in same_cards
        if standing_for <= Counter(play.ranks)
        and Counter(play.ranks) - standing_for <= Counter(card.rank for card in move.cards)
        and family_plays.RANKS[next(n for n in play.power[::-1] if type(n) is int)]
        == move.shape.rank
    ]
    assert fitting, f"{move} is no legal play"
    return fitting[0]


def take_turn(match, model, rng):
    view = match.view(match.actor)
    plays, can_pass = model.choices()
    assert (view.player, view.can_pass) == (model.turn, can_pass)
    legal = sorted({play.cards for play in plays})
    assert sorted({names(move.cards) for move in view.every_play()}) == legal
    assert {reading_of(move, plays).kind for move in view.plays} == {play.kind for play in plays}
    for _ in range(4):
        cards = rng.sample(view.hand, rng.randint(1, min(5, len(view.hand))))
        assert bool(view.readings(cards)) == (names(cards) in legal), cards
    if can_pass and (not plays or rng.random() < 0.2):
        match.move(view.player, PASS)
        return model.pass_()
    # By kind and size first, or five-card hands and long runs would be lost among the rest.
    kind, size = rng.choice(sorted({(play.kind, len(play.cards)) for play in plays}))
    cards = rng.choice(sorted(p.cards for p in plays if (p.kind, len(p.cards)) == (kind, size)))
    readings = view.readings(" ".join(cards))
    strengths = {(play.kind, play.power) for play in plays if play.cards == cards}
    read = [reading_of(move, plays) for move in readings]
    assert {(play.kind, play.power) for play in read} == strengths
    move = rng.choice(readings)
    match.move(view.player, move)
    return model.play(reading_of(move, plays))


@pytest.mark.parametrize(
    ("name", "players"), [(name, count) for name in SHEETS for count in SHEETS[name].players]
)
@pytest.mark.parametrize("seed", SEEDS)
def test_legal_plays_turns_and_scores(name, players, seed):
    rng, match = Random(f"{name} {seed}"), Match(rules_named(name), players, seed=seed)
    while not match.is_over and len(match.results) < ROUNDS + 10 * seed % 7:
        model = deal(match, SHEETS[name], rng)
        while not model.is_over:
            take_turn(match, model, rng)
        result = match.results[-1]
        assert (list(result.order), list(result.points)) == (model.order(), model.points())
        assert (match.in_round, match.is_over) == (False, model.ends_match(len(match.results)))


@pytest.mark.parametrize("name", SHEETS)
def test_every_usual_number_of_players_is_seated(name):
    assert set(rules_named(name).player_counts) >= set(SHEETS[name].players)
