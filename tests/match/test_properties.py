"""Promises that hold under every rule set, every variant and random mixes of options."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from support.positions import NAMED_RULES, random_match, random_steps, rules_and_players

from president import PASS, IllegalMove, Match, Move, PresidentError, events
from president.records import parse_record, record_text

pytestmark = pytest.mark.parametrize("case", [*NAMED_RULES, *range(100, 140)])


def some_steps(case, share):
    """A match, stopped at some of the moments of two random rounds."""
    match, rng = Match(*rules_and_players(case), seed=3), Random(case)
    for _ in random_steps(match, rng, 2):
        is_plain = match.view(match.actor).decision in ("lead", "answer")
        if rng.random() < (share if is_plain else 0.25):
            yield match, rng


def test_cards_are_conserved_and_everyone_gets_a_place(case):
    for match, _ in some_steps(case, 0.1):
        dealt, *since = match.events[last_deal(match) :]
        out = Counter(dealt.aside)
        for event in since:
            if isinstance(event, events.Played | events.Discarded | events.Lost | events.Laid):
                out.update(event.cards)
            elif isinstance(event, events.Took):
                out.subtract(event.cards)
        out.update(card for player in match.seating for card in match.view(player).hand)
        missing = Counter(match.rules.deck) - out
        has_fallen = any(each.how == "fell" for each in match.view(None).finished)
        assert not out - Counter(match.rules.deck)
        assert bool(missing) == has_fallen
    assert all(sorted(result.order) == sorted(match.seating) for result in match.results)


def last_deal(match):
    return max(at for at, event in enumerate(match.events) if isinstance(event, events.Dealt))


def any_move(view, rng):
    some = rng.choice([view.hand, view.hand, view.rules.deck]) or view.rules.deck
    start = rng.randrange(len(some))
    cards, rank = some[start : start + rng.choice((0, 1, 1, 2, 2, 3))], rng.choice("37QA2X")
    with_cards = [Move(kind, cards) for kind in ("play", "play", "play", "give", "discard")]
    return rng.choice([PASS, Move.name(rank), Move.ask(rank), *with_cards])


def test_listed_moves_are_accepted_and_all_others_refused_with_nothing_changed(case):
    for match, rng in some_steps(case, 0.04):
        for player in {match.actor, rng.choice(match.seating)}:
            view, before = match.view(player), list(match.events)
            for move in rng.sample(view.moves, min(len(view.moves), 10)):
                assert view.objection(move) is None
                assert Move.from_json(json.loads(json.dumps(move.to_json()))) == move
            shapes = {move.shape for move in view.plays}
            for move in (any_move(view, rng) for _ in range(12)):
                if (objection := view.objection(move)) is None:
                    assert (
                        move in view.moves
                        or len(view.moves) == 2000
                        or (view.readings(move.cards)[0].shape in shapes)
                    )
                    continue
                assert move not in view.moves
                with pytest.raises(IllegalMove) as refusal:
                    match.move(player, move)
                assert refusal.value.code == objection.code
            assert (match.events, match.view(player)) == (before, view)


def test_a_record_replays_to_the_same_state(case):
    match = random_match(case)
    replayed = parse_record(record_text(match.facts)).match
    assert replayed.events == match.events
    assert (replayed.points, replayed.standings) == (match.points, match.standings)


def test_a_record_cut_between_any_lines_carries_on(case):
    facts, rng = random_match(case).facts, Random(case)
    second = [at for at, fact in enumerate(facts) if isinstance(fact, events.Dealt)][-1]
    for cut in (second, second + rng.randint(1, 5), rng.randrange(1, len(facts))):
        match = Match.replay(facts[:cut], seed=1)
        match.settle()
        assert match.facts[:cut] == facts[:cut]
        if match.in_round:
            match.move(match.actor, match.view(match.actor).moves[0])


def test_a_view_is_unchanged_when_hidden_cards_are_shuffled(case):
    compared = 0
    for match, rng in some_steps(case, 0.03):
        viewer = rng.choice([None, *match.seating])
        if twin := with_hidden_cards_shuffled(match, viewer, rng):
            assert twin.view(viewer) == match.view(viewer)
            assert twin.view(viewer).imagine(5).hands == match.view(viewer).imagine(5).hands
            compared += 1
    match, rng = Match(*rules_and_players(case), seed=4), Random(case)
    match.deal()
    twins = (with_hidden_cards_shuffled(match, None, rng) for _ in range(50))
    assert compared or next(filter(None, twins)).view(None) == match.view(None)


def with_hidden_cards_shuffled(match, viewer, rng):
    """The same history from another deal, or `None` if what was public rules that deal out."""
    at = max(at for at, fact in enumerate(match.facts) if isinstance(fact, events.Dealt))
    dealt, *since = match.facts[at:]
    moved = {card for fact in since for card in getattr(fact, "cards", ())}
    view = match.view(viewer)
    moved |= {*view.pool, *(c for e in view.events if e.type == "shown" for c in e.cards)}
    told = {getattr(fact, "rank", None) for fact in since}
    hands = [list(hand) for hand in dealt.hands]
    slots = [
        (player, index)
        for player, hand in enumerate(hands)
        for index, card in enumerate(hand)
        if player != viewer and card not in moved and card.rank not in told
    ]
    slots = rng.sample(slots, min(len(slots), rng.choice((3, 6, 100))))
    for (player, index), (other, place) in zip(slots, rng.sample(slots, len(slots)), strict=True):
        hands[player][index] = dealt.hands[other][place]
    try:
        other_deal = replace(dealt, hands=tuple(map(tuple, hands)))
        twin = Match.replay([*match.facts[:at], other_deal, *since])
    except PresidentError:
        return None
    return twin if twin.turn == match.turn else None


def test_an_imagined_round_fits_the_view_and_plays_to_its_end(case):
    for match, rng in some_steps(case, 0.03):
        view = match.view(match.actor)
        world = view.imagine(rng.randrange(1000))
        hands = dict(zip(view.seating, world.hands, strict=True))
        assert hands.pop(view.player) == view.hand
        assert all(len(hand) == view.counts[player] for player, hand in hands.items())
        assert not Counter(card for hand in hands.values() for card in hand) - Counter(view.unseen)
        for _ in range(5000):
            if world.is_over:
                break
            world.step(rng.choice(world.actions()))
        assert sorted(world.order) == list(range(world.players))
