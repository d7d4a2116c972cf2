"""A copy of an environment, made at any step, goes on exactly as the original does."""

import copy
import pickle
from random import Random

import pytest
from envs.env_kit import TABLES

pytest.importorskip("pettingzoo")
pytest.importorskip("pyspiel")

import numpy as np
from pettingzoo.utils import BaseWrapper, OrderEnforcingWrapper, TerminateIllegalWrapper

from president.envs import president_v0
from president.envs.batch import BatchEnv
from president.envs.openspiel import load_game


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


copiers = pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
tables = pytest.mark.parametrize("name", ["uecda", "choices", "claims"])


def play(env, steps, rng):
    seen = []
    for agent in env.agent_iter(steps):
        observed, reward, terminated, truncated, _ = env.last()
        seen.append((agent, observed["observation"].tobytes(), reward, terminated, truncated))
        env.step(
            None if terminated or truncated else rng.choice(observed["action_mask"].nonzero()[0])
        )
    return seen


@copiers
@tables
def test_pettingzoo(copied, name):
    env = OrderEnforcingWrapper(president_v0.env(*TABLES[name], rounds=3))
    env.reset(seed=1)
    for steps in (9, 150, 10**6, 50):
        twin = copied(env)
        assert play(twin, steps, Random(1)) == play(env, steps, Random(1)) != []
        if not env.agents:
            env.reset()


def test_a_pickle_of_the_arguments_alone_still_opens():
    env = president_v0.PresidentEnv.__new__(president_v0.PresidentEnv)
    env.__setstate__({"_ezpickle_args": ("buco", 3), "_ezpickle_kwargs": {}})
    assert env.max_num_agents == 3


@copiers
@tables
def test_a_batch(copied, name):
    def run(env):
        choices = (env.sample, lambda: env.bot_actions("random"), lambda: env.bot_actions("strong"))
        return [[part.tobytes() for part in env.step(choose())] for choose in choices * 50]

    env = BatchEnv(3, *TABLES[name], rounds=2)
    run(env)
    twin = copied(env)
    assert run(twin) == run(env)
    assert (twin.reset().observations == env.reset().observations).all()


@copiers
@tables
def test_an_openspiel_state(copied, name):
    state, rng = copied(load_game(*TABLES[name])).new_initial_state(), Random(1)
    while not state.is_terminal():
        twin = copied(state) if len(state.history()) % 10 == 0 else None
        state.apply_action(action := rng.choice(state.legal_actions()))
        if twin:
            twin.apply_action(action)
            assert (str(twin), twin.history()) == (str(state), state.history())
            assert twin.information_state_string(0) == state.information_state_string(0)


class TimeLimit(BaseWrapper):
    def __init__(self, env, stops):
        super().__init__(env)
        self.stops, self.steps = stops, 0

    def step(self, action):
        super().step(action)
        self.steps += 1
        if self.steps == 5:
            for agent in self.stops:
                self.truncations[agent] = True


@pytest.mark.parametrize("stops", [["player_2"], ["player_0", "player_1", "player_2"]])
def test_a_wrappers_truncation_ends_the_episode(stops):
    env = TimeLimit(president_v0.env("buco", 3), stops)
    env.reset(seed=1)
    seen = play(env, 20, Random(1))
    assert not env.agents
    assert sorted(agent for agent, *_, truncated in seen if truncated) == env.possible_agents
    assert len({observed for _, observed, *_ in seen[-3:]}) == 3  # Each still sees its own hand.
    env.reset(seed=1)
    assert play(env, 10**6, Random(1))[-1][3:] == (True, False)


def test_pettingzoos_wrapper_can_end_it_for_an_illegal_action():
    env = TerminateIllegalWrapper(president_v0.env("buco", 3), illegal_reward=-1)
    env.reset(seed=1)
    env.step(np.argmin(env.last()[0]["action_mask"]))
    assert sorted(reward for _, _, reward, *_ in play(env, 20, Random(1))) == [-1, 0, 0]
    assert not env.agents
