import gc
import pickle
from collections import Counter
from random import Random

import pytest
from envs.env_kit import TABLES

from president import IllegalAction, Match, Move, load_rules, make_bot, play_round
from president.match.refereeing import as_move

pyspiel = pytest.importorskip("pyspiel")

import numpy as np  # noqa: E402
from open_spiel.python import rl_environment  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from president.envs.ismcts import ISMCTS  # noqa: E402
from president.envs.openspiel import load_game  # noqa: E402

every_table = pytest.mark.parametrize(("rules", "players"), TABLES.values(), ids=TABLES)


def decisions(game, seed):
    rng, state = Random(seed), game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(rng.choice(state.legal_actions()))


def hands(state):
    return [state.world._hand(seat) for seat in range(state.num_players())]


class Quick(ISMCTS):
    simulations, rollouts = 4, 1


@every_table
def test_openspiels_own_test_passes(rules, players):
    for ranked in (True, False):
        game = load_game(rules, players, ranked=ranked)
        assert pyspiel.load_game(str(game)).encoding.rules == rules
        pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_it_loads_by_name_and_outlives_its_variable():
    state = pyspiel.load_game(
        "president(rules=buco,players=3,settings=exchange:3 1;jokers:0)"
    ).new_initial_state()
    gc.collect()
    game = pickle.loads(pickle.dumps(state.clone().get_game()))
    assert game.encoding.rules == load_rules("buco", exchange=[3, 1], jokers=0)
    assert game.num_players() == 3


def test_chance_deals_evenly_from_what_is_left():
    state = load_game(load_rules(decks=2)).new_initial_state()
    for card in (0, 0, 1):
        state.apply_action(card)
    odds = dict(state.chance_outcomes())
    assert (0 in odds, odds[1], odds[2]) == (False, 1 / 101, 2 / 101)
    with pytest.raises(IllegalAction):
        state.apply_action(0)


def test_a_stalemate_is_settled_by_chance_nodes():
    game = load_game("uecda", ranked=False)
    state = next(decisions(game, 1))
    for _ in range(20):
        state.apply_action(0)
    for left, seat in enumerate([3, 0, 4, 2, 1]):
        assert len(state.chance_outcomes()) == 5 - left
        state.apply_action(seat)
    assert state.returns() == [0.5, -1, -0.5, 1, 0]


@every_table
def test_the_referee_accepts_its_games_and_agrees_on_the_result(rules, players):
    state = next(decisions(load_game(rules.changed(stalemate=100), players), 2))
    rules, rng = state.get_game().encoding.rules, Random(2)
    match = Match(rules, players, ranks=range(players))
    dealt = state.world.events[0]
    match.apply(type(dealt)(dealt.seating, tuple(range(players)), dealt.dealer, dealt.hands))
    match.settle()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    cards = ()
    for event in state.world.events[1:]:
        view = match.view(match.turn)
        is_forced = getattr(event, "forced", False) and view.decision != "take"
        if event.type in ("lost", "shown") or is_forced:
            continue
        if view.decision in ("give", "discard", "take"):  # A pass keeps the rest.
            cards += getattr(event, "cards", ())
            if len(cards) == view.owed or event.type == "pass":
                match.move(view.player, Move(view.decision, cards))
                cards = ()
        else:
            match.move(event.player, as_move(event))
    assert match.results[0].order == tuple(np.argsort(state.returns())[::-1])


@every_table
def test_resampling_keeps_what_a_player_knows_and_nothing_else(rules, players):
    rng, changed = Random(1), 0
    for state in decisions(load_game(rules, players), 3):
        for seat in {state.current_player(), rng.randrange(players)}:
            twin = state.resample_from_infostate(seat, lambda: 0.25)
            twin.world._recalled.clear()
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            if seat == state.current_player():
                assert twin.legal_actions(seat) == state.legal_actions()
            assert list(map(len, hands(twin))) == list(map(len, hands(state)))
            assert not Counter(sum(hands(twin), ())) - Counter(rules.deck)
            assert hands(twin.resample_from_infostate(seat, lambda: 0.25)) == hands(twin)
            changed += hands(twin) != hands(state)
    assert changed > 10


def test_a_card_given_is_remembered_by_the_two_concerned_only():
    state = next(s for s in decisions(load_game(), 1) if "plays" in s.information_state_string(0))
    gifts = [event for event in state.world.events if event.type == "give" and event.to == 3]
    for seat in range(4):
        said = f"0 gives {gifts[0].cards[0] if seat in (0, 3) else '?'} to 3"
        assert said in state.information_state_string(seat)
    kept = {gift.cards[0] for gift in gifts} & set(hands(state)[3])
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    assert kept
    assert all(kept <= set(hands(state.resample_from_infostate(0, sampler))[3]) for _ in range(20))


def test_openspiels_ismcts_plays_it_as_it_comes():
    game, rng = load_game("arschloch", 3), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 5, random_state=rng)
    for state in decisions(game, 1):
        assert bot.step(state) in state.legal_actions()


def test_openspiels_learning_environment_runs_it():
    env = rl_environment.Environment(load_game("arschloch"))
    step = env.reset()
    while not step.last():
        seen = step.observations
        step = env.step([seen["legal_actions"][seen["current_player"]][-1]])
    assert (min(step.rewards), max(step.rewards)) == (-1, 1)


@pytest.mark.parametrize("name", ["trou-du-cul", "claims", "choices", "aside"])
def test_the_ismcts_bot_plays_from_views_and_repeats(name):
    rules, players = TABLES[name]

    def facts():
        match = Match(rules, players, seed=1, ranks=[1, 0, *range(2, players)])
        play_round(match, [Quick(1), Quick(2), *[make_bot("lowest")] * (players - 2)])
        return match.facts

    assert facts() == facts()


def test_the_ismcts_bot_finds_a_forced_win():
    match = Match.from_hands(load_rules(equal="no"), ["3D 2S", "4D", "5D"])
    bot = Quick(1)
    bot.simulations = 50
    assert bot.choose(match.view(0)) == Move.play("2S")
