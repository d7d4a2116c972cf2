"""Hints, reviews and luck: fair, repeatable, and fit for a worker process."""

import json
import pickle
from dataclasses import replace
from random import Random

import pytest
from coach.games import LIGHT, played

from president import Match, Move, PresidentError, load_rules, make_bot, play_round
from president.coach import hint, luck, retry_facts, review
from president.coach.grading import first_look, grade_of, second_look
from president.coach.moments import Moment
from president.match.events import Gave, Played
from president.records import parse_record, record_text
from president.rules.random_mixes import draw_rules
from president.text import LANGUAGES, Words

TABLE = ["random", "lowest", "lowest", "lowest"]


@pytest.fixture(scope="module")
def match():
    return played(load_rules(), TABLE, 3, rounds=2)


@pytest.fixture(scope="module")
def found(match):
    return review(match.facts, 0, effort=0.1)


def with_hidden_cards_shuffled(match, viewer, rng):
    """Another record of the same round, as far as `viewer` could ever tell."""
    start, deal, *rest = match.facts
    shown = {card for fact in rest if isinstance(fact, Played | Gave) for card in fact.cards}
    hidden = [card for card in match.rules.deck if card not in shown | set(deal.hands[viewer])]
    for _ in range(2000):
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
        try:
            twin = Match.replay([start, replace(deal, hands=hands, aside=()), *rest])
        except PresidentError:
            continue
        assert twin.facts[1].hands != deal.hands
        return twin
    pytest.fail("no shuffle made a legal record")


@pytest.mark.parametrize(
    ("rules", "cut"),
    [
        (load_rules("president"), {"moves": 20, "ranks": range(4)}),
        (load_rules("daifugo"), {"moves": 24}),
        (load_rules("buco", hand_size=7), {}),
    ],
)
def test_a_hint_and_a_review_do_not_depend_on_hidden_cards(rules, cut):
    match = played(rules, ["casual", "random", "lowest", "random"], 5, **cut)
    twin = with_hidden_cards_shuffled(match, 0, Random(1))
    found = review(match.facts, 0, effort=LIGHT)
    assert found.choices
    assert review(twin.facts, 0, effort=LIGHT).to_json() == found.to_json()
    for choice in found.choices:
        ours, theirs = (Match.replay(each.facts[: choice.at]).view(0) for each in (match, twin))
        assert hint(ours, effort=LIGHT).to_json() == hint(theirs, effort=LIGHT).to_json()


def test_a_grade_does_not_depend_on_what_happened_next():
    match = played(load_rules(hand_size=6), TABLE, 2)
    whole = review(match.facts, 0, effort=LIGHT)
    early = whole.choices[1]
    cut = review(match.facts[: early.at + 1], 0, effort=LIGHT)
    assert cut.decisions == whole.decisions[: early.number]
    assert (cut.place, cut.gain, cut.worth) == (None, None, whole.worth)


def test_forced_moves_are_not_graded_and_every_other_is(match, found):
    for decision in found.decisions:
        view = Match.replay(match.facts[: decision.at]).view(0)
        assert (decision.grade == "forced") == (len(view.moves) == 1)
    forced = [decision for decision in found.decisions if decision.grade == "forced"]
    assert forced
    assert all(each.loss == 0 and each.reason is None for each in forced)


def test_a_gap_within_the_noise_is_no_fault():
    assert grade_of(0.9, 0.4, 4) == "good"
    assert grade_of(0.02, 0.001, 4) == "good"
    assert [grade_of(loss, 0.01, 4) for loss in (0.1, 0.3, 0.6)] == [
        "inaccuracy",
        "mistake",
        "blunder",
    ]


def test_the_luckier_of_two_like_moves_is_not_called_better():
    # No other card lies between the player's own, so leading any of them comes to the same.
    hands = ["4D 5D 6D 7D KS", "3C 9C TC QC AC", "3H 9H JH QH 2H"]
    view = Match.from_hands(load_rules("trou-du-cul"), hands).view(0)
    first, _ = first_look(Moment(0, view, Move.play("5D")), 1, 0, LIGHT, None)
    doubted = replace(first, best=Move.play("6D"))
    for effort in (0.0005, LIGHT):
        looks = [second_look(view, doubted, False, seed, effort, None) for seed in range(20)]
        assert sum(look.is_fault for look in looks) <= 1


def test_whoever_follows_the_hints_is_never_corrected():
    match = Match(load_rules(hand_size=8), 3, seed=1, ranks=range(3))
    match.deal()
    while (player := match.actor) is not None:
        view = match.view(player)
        match.move(player, hint(view, effort=LIGHT).move if player == 0 else view.moves[0])
    found = review(match.facts, 0, effort=LIGHT)
    assert found.decisions[0].kind == "give"
    assert {decision.grade for decision in found.choices} == {"best"}


def test_the_review_lists_the_costliest_faults_and_graphs_every_move(match, found):
    faults = sorted((each.loss for each in found.decisions if each.is_fault), reverse=True)
    assert faults
    assert [mistake.loss for mistake in found.mistakes] == faults[:3]
    assert (found.round, found.place) == (2, match.results[1].order.index(0) + 1)
    places = [found.worth, *(decision.place for decision in found.decisions), found.place]
    assert [point.place for point in found.graph] == places
    assert all(0.9 < place < 4.1 for place in places)
    document = json.loads(json.dumps(pickle.loads(pickle.dumps(found)).to_json()))
    worst = document["decisions"][document["mistakes"][0]]
    assert worst["place"] - worst["best_place"] == pytest.approx(worst["loss"], abs=0.002)
    assert worst["reason"] == found.mistakes[0].reason.to_json()


def test_a_player_can_take_over_from_a_mistake_against_bots(match, found):
    mistake = found.mistakes[0]
    again = parse_record(record_text(retry_facts(match.facts, 0, mistake.at))).match
    assert again.bots == (None, "strong", "strong", "strong")
    assert (again.turn, again.view(0).hand) == (0, mistake.hand)
    again.move(0, mistake.best)
    play_round(again, [make_bot("lowest")] * 4)
    assert len(again.results) == 2
    for at in (-1, 0, 1, mistake.at + 1, 10**6):
        with pytest.raises(PresidentError, match="nothing to decide"):
            retry_facts(match.facts, 0, at)


def test_progress_runs_to_its_end_and_the_clock_cuts_the_work_short(match):
    steps = []
    rushed = review(match.facts, 0, effort=1000, seconds=0, progress=lambda *s: steps.append(s))
    assert steps == [(done + 1, len(steps)) for done in range(len(steps))]
    assert rushed.is_rushed
    assert not rushed.mistakes


def test_every_kind_of_decision_is_hinted_and_reviewed_under_any_rules():
    rng, kinds = Random(2), set()
    party = load_rules(variants=["party-daifugo"], exchange_take="ask")
    tables = [(party, 4), (load_rules(variants=["ta-gueule"]), 4)]
    for rules, players in tables + [draw_rules(rng) for _ in range(5)]:
        match = played(rules, ["random"] * players, 1, ranks=range(players))
        for player in range(players if (rules, players) in tables else 1):
            found = review(match.facts, player, effort=0.002)
            for kind, choice in {choice.kind: choice for choice in found.choices}.items():
                view = Match.replay(match.facts[: choice.at]).view(player)
                advice = hint(view, effort=0.002)
                assert view.objection(advice.move) is None
                assert all(advice.reason.say(Words(lang)) for lang in LANGUAGES)
                kinds.add(kind)
    assert kinds == {"lead", "answer", "claim", "give", "discard", "name", "ask"}


def test_nobody_gets_a_hint_out_of_turn(match):
    with pytest.raises(PresidentError, match="nothing to decide"):
        hint(match.view(0))


def test_a_hand_is_worth_the_same_in_a_review_and_over_the_match(match):
    reviews = [review(match.facts, 1, round=number, effort=LIGHT) for number in (1, 2)]
    match_luck = luck(match.facts, effort=LIGHT)
    (own,) = (each for each in match_luck.players if each.player == 1)
    assert own.gain == pytest.approx((reviews[0].gain + reviews[1].gain) / 2)
    assert match_luck.players[0].name in match_luck.headline.say(Words("it"))


def test_over_a_match_the_worst_player_gets_least_from_their_cards():
    rules = load_rules("trou-du-cul")
    match = played(rules, ["casual", "casual", "random", "casual"], 1, rounds=12)
    match_luck = luck(match.facts, effort=LIGHT)
    assert match_luck.players[-1].player == 2
    assert sum(each.worth for each in match_luck.players) == pytest.approx(10, abs=0.6)


def test_a_newcomer_is_judged_on_the_rounds_that_they_played():
    match = played(load_rules(hand_size=5), TABLE, 1)
    match.join("Eve")
    match.leave(1)
    play_round(match, [make_bot("lowest")] * 5)
    rounds = {each.player: each.rounds for each in luck(match.facts, effort=LIGHT).players}
    assert rounds == {0: 2, 1: 1, 2: 2, 3: 2, 4: 1}
    assert review(match.facts, 4, effort=LIGHT).place == match.results[1].order.index(4) + 1
    with pytest.raises(PresidentError, match="did not play in round 1"):
        review(match.facts, 4, round=1)


def test_luck_follows_a_new_name_and_not_a_new_holder():
    match = Match(load_rules(hand_size=2), ["Guest", "Bruno", "Chloé"], seed=1)
    bots = [make_bot("lowest", seed) for seed in range(3)]
    for name, bot in (("Ada", None), ("Otto", "lowest"), ("Ada", None), ("Hugo", "lowest")):
        play_round(match, bots)
        match.replace(0, name, bot)
    lines = {(each.name, each.rounds) for each in luck(match.facts, effort=LIGHT).players}
    assert lines == {("Ada", 3), ("Otto", 1), ("Bruno", 4), ("Chloé", 4)}
