"""Under any mix of kinds of play, the lists hold exactly what the judge allows."""

import os
from itertools import combinations
from random import Random

import pytest

from president import Match, Move, make_bot, play_round
from president.records import record_text
from president.records.lines import from_line
from president.rules.random_mixes import draw_rules

SEEDS = range(int(os.environ.get("MIXED_SEEDS", 40)))


def crowded_match(rng):
    """Small hands from a few neighbouring ranks, in which the kinds of play meet."""
    rules, players = draw_rules(rng, relatives=True)
    players = 4 if rules.partners else 3
    low = rng.randrange(len(rules.ranks) - 3)
    ranks = {*rules.ranks[low : low + rng.randint(4, 6)], *rules.ranks[-2:], *rules.wild_ranks}
    cards = [card for card in rules.deck if card.rank in ranks]
    rng.shuffle(cards)
    return Match.from_hands(rules, [cards[seat::players][:8] for seat in range(players)])


def check_lists(view, rng):
    """Returns every legal play."""
    handfuls = {c for size in range(8) for c in combinations(sorted(view.hand), size + 1)}
    legal = [move for cards in sorted(handfuls) for move in view.readings(cards)]
    assert {move.shape for move in view.plays} == {move.shape for move in legal}
    assert all(view.objection(move) is None for move in view.moves)
    assert sorted(move.cards for move in view.every_play()) == sorted({m.cards for m in legal})
    card = rng.choice(view.hand)
    grown = view.plays_with([card])
    assert all(card in move.cards for move in grown)
    assert {move.shape for move in grown} == {move.shape for move in legal if card in move.cards}
    return legal


@pytest.mark.parametrize("seed", SEEDS)
def test_every_legal_shape_is_listed_and_can_be_declared(seed):
    rng = Random(seed)
    match = crowded_match(rng)
    while match.actor is not None:
        view = match.view(match.actor)
        legal = check_lists(view, rng) if view.decision in ("lead", "answer") else []
        if legal and (rng.random() < 0.8 or not view.can_pass):
            (move,) = rng.choices(legal, [len(move.cards) ** 3 for move in legal])
            played = match.move(view.player, Move("play", move.cards, move.stands_for))[0]
            assert played.shape == move.shape
        else:
            match.move(view.player, rng.choice(view.moves))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_every_bot_plays_any_mix_and_its_record_replays(seed):
    rules, players = draw_rules(Random(seed), relatives=True)
    names = ["master", "strong", "casual", "lowest", *["random"] * 8]
    bots = [make_bot(names[(seed + p) % 12], p, effort=0.001) for p in range(players)]
    match = Match(rules, players, seed=seed)
    while len(match.results) < 2 and not match.is_over:
        play_round(match, bots)
    again = Match.replay(map(from_line, record_text(match.facts).splitlines()))
    assert (again.facts, again.points) == (match.facts, match.points)
