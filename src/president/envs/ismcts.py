"""OpenSpiel's information-set search as a bot: `--bots president.envs.ismcts:ISMCTS`."""

from typing import Any

from president.extras import needs_extra

with needs_extra("openspiel", "The ISMCTS bot"):
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

from president.bots import Bot
from president.bots.policy import play_out
from president.bots.yardsticks import RandomPolicy
from president.engine import codes, payoffs
from president.engine.action import Action
from president.envs.openspiel import PresidentGame, PresidentState, load_game
from president.envs.world import World
from president.match import Move, View
from president.match.translation import chosen_move

__all__ = ["ISMCTS"]


class ISMCTS(Bot):
    """The search is OpenSpiel's own. Subclass this to change its settings."""

    simulations = 300
    exploration = 0.7
    rollouts = 10
    """How many random rounds value a new leaf."""

    _game: PresidentGame | None = None

    def choose(self, view: View) -> Move:
        game = self._game
        if not game or (game.encoding.rules, game.encoding.players) != (
            view.rules,
            len(view.seating),
        ):
            game = self._game = load_game(view.rules, len(view.seating))
        search = ismcts.ISMCTSBot(
            game,
            _Rollouts(self.rollouts, self.rng.getrandbits(64)),
            self.exploration,
            self.simulations,
            random_state=np.random.RandomState(self.rng.getrandbits(32)),
        )
        search.set_resampler(lambda at, seat: at.resample_from_infostate(seat, self.rng.random))
        world = World.known_to(view)

        def decide() -> Action:
            return world.legal()[search.step(PresidentState(game, world))]

        return chosen_move(world.state, decide, world.take)


class _Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's random rollouts, played inside the engine so that its time goes on search."""

    def __init__(self, rollouts: int, seed: int) -> None:
        self.n_rollouts, self._policy = rollouts, RandomPolicy(seed)

    def evaluate(self, state: Any) -> list[float]:
        start = state.world.state
        totals = [0.0] * start.players
        for _ in range(self.n_rollouts):
            s = start.copy()
            s.lot = self._policy.chance.below(codes.LOTS)
            play_out(s, self._policy)
            for seat in range(s.players):
                totals[seat] += payoffs.payoff(s, seat) / self.n_rollouts
        return totals
