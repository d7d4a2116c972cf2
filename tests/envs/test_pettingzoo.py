import pickle

import pytest
from envs.env_kit import TABLES

from president import IllegalAction, PresidentError

pettingzoo = pytest.importorskip("pettingzoo")

import numpy as np  # noqa: E402
from pettingzoo.test import api_test, render_test, seed_test  # noqa: E402

from president.envs import president_v0  # noqa: E402
from president.envs.batch import BatchEnv  # noqa: E402


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("rules", "players"), TABLES.values(), ids=TABLES)
def test_pettingzoos_own_tests_pass(rules, players):
    api_test(president_v0.env(rules, players, rounds=2), num_cycles=1000)
    seed_test(lambda: president_v0.env(rules, players))


@pytest.mark.parametrize("name", ["trou-du-cul", "uecda", "choices", "claims"])
def test_it_plays_the_same_games_as_a_batch(name):
    env, batch = president_v0.env(*TABLES[name], rounds=2), BatchEnv(1, *TABLES[name], rounds=2)
    step, rng = batch.reset(seed=5), np.random.default_rng(1)
    for seed in (5, None):
        env.reset(seed=seed)
        while not any(env.terminations.values()):
            seen = env.last()[0]
            assert env.agent_selection == f"player_{step.players[0]}"
            assert (seen["observation"] == step.observations[0]).all()
            assert (seen["action_mask"] == step.masks[0]).all()
            action = rng.choice(step.masks[0].nonzero()[0])
            env.step(action)
            step = batch.step([action])
            assert list(env.rewards.values()) == pytest.approx(step.rewards[0])
        assert step.done[0]


def test_only_the_agent_to_act_has_a_mask_and_each_sees_its_own_hand():
    env = president_v0.env("trou-du-cul")
    env.reset(seed=1)
    seen = {agent: env.observe(agent) for agent in env.agents}
    assert [agent for agent in seen if seen[agent]["action_mask"].any()] == [env.agent_selection]
    hands = [env.encoding.split(each["observation"])["hand"] for each in seen.values()]
    assert (sum(hands).sum(), sum(hands).max()) == (54, 1)


def test_misuse_is_refused_and_changes_nothing():
    env = president_v0.env()
    with pytest.raises(PresidentError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    before = env.last()[0]["observation"]
    for action in (0, -1, 2**70):
        with pytest.raises(IllegalAction, match="mask"):
            env.step(action)
    assert (env.last()[0]["observation"] == before).all()


def test_it_renders_as_text():
    render_test(president_v0.env)
    env = pickle.loads(pickle.dumps(president_v0.env("buco", 3, render_mode="ansi")))
    env.reset(seed=1)
    table, *seats = env.render().splitlines()
    assert table == "Table: empty"
    assert [len(line.split("held")[1].removeprefix("  to give 2").split()) for line in seats] == [
        18
    ] * 3
    assert [line.split()[1] for line in seats if line[0] == ">"] == [env.agent_selection]


@pytest.mark.skipif(not hasattr(pettingzoo, "make"), reason="this PettingZoo has no registry")
def test_it_is_in_pettingzoos_registry():
    assert pettingzoo.make("aec", "president-v0", rules="buco").max_num_agents == 5
