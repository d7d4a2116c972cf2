"""A training run: its tables, its schedule, and the folder from which it resumes."""

import json
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from president.bots.strong import StrongPolicy
from president.bots.weights import load_weights, save_weights
from president.engine.chance import derive_seed
from president.engine.dealing import Sitting
from president.engine.rulebook import Rulebook
from president.errors import PresidentError
from president.rules import Rules, load_rules, rule_sets, usual_players, variants
from president.rules.random_mixes import borrows_from_relatives, draw_rules
from president.training.experience import Experience
from president.training.learner import Learner

BATCH = 8192
SAVE_EVERY = 500
RANDOM_TABLES = 1500
CHECKPOINT, WEIGHTS = "checkpoint.npz", "weights.bin"


@dataclass(frozen=True)
class Plan:
    steps: int
    """Batches of `BATCH` decisions. The rate and the curiosity fall to almost nothing over them."""
    seed: int = 0
    rules: Sequence[tuple[Rules, int]] = ()
    """Rules and player counts to tune for. With none, it trains across random ones."""
    rate: float = 0.003
    curiosity: float = 0.012


class Run:
    def __init__(self, plan: Plan, folder: Path, start: Path | None = None) -> None:
        """Resume from `folder`, or else begin from `start`: another run's folder, or weights."""
        self.plan, self.folder = plan, folder
        self.learner = Learner(derive_seed(plan.seed, "network"))
        self.done = self.rounds = 0
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / CHECKPOINT).exists():
            self.done = self._load(folder / CHECKPOINT)
        elif start is not None and start.is_dir():
            self._load(start / CHECKPOINT)
        elif start is not None:
            self.learner.actor.start_from(load_weights(start))

    def train(self, on_step: Callable[[int], None] = lambda _: None) -> None:
        """Train to the end of the plan. An interrupted run keeps its last save."""
        plan, learner = self.plan, self.learner
        rng = Random(derive_seed(plan.seed, f"tables {self.done}"))
        sittings = _sittings(plan, rng)
        policy = StrongPolicy(rng.getrandbits(64), learner.actor.rounded())
        batch = Experience(policy, rng.getrandbits(64), BATCH)
        while self.done < plan.steps:
            policy.use(learner.actor.rounded())
            batch.clear()
            while batch.count < BATCH and batch.play_round(sitting := rng.choice(sittings)):
                self.rounds += 1
                if rng.random() < 0.05:
                    sitting.restart()
            if not batch.count:
                raise PresidentError(
                    "nothing-to-learn", "A round of these rules is too long to learn from."
                )
            left = 1 - self.done / plan.steps
            learner.learn(batch, plan.rate * (0.02 + left), plan.curiosity * (0.2 + 0.8 * left))
            self.done += 1
            if self.done % SAVE_EVERY == 0 or self.done == plan.steps:
                self._save()
            on_step(1)

    def _arrays(self) -> dict[str, np.ndarray]:
        networks = {"actor": self.learner.actor, "critic": self.learner.critic}
        return {f"{who}-{key}": a for who, net in networks.items() for key, a in net.arrays.items()}

    def _save(self) -> None:
        counts = np.array([self.done, self.learner.steps, self.rounds])
        draft = self.folder / f"{CHECKPOINT}.tmp"
        with draft.open("wb") as file:
            np.savez(file, allow_pickle=False, counts=counts, **self._arrays())
        draft.replace(self.folder / CHECKPOINT)
        tuned = {json.dumps(rules.to_dict()) for rules, _ in self.plan.rules}
        about = {"rounds": self.rounds, "rules": [json.loads(rules) for rules in sorted(tuned)]}
        save_weights(self.learner.actor.rounded(), self.folder / WEIGHTS, about)

    def _load(self, path: Path) -> int:
        try:
            with np.load(path) as saved:
                for name, array in self._arrays().items():
                    array[:] = saved[name]
                done, self.learner.steps, self.rounds = map(int, saved["counts"])
        except (ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
            message = f"{path}: not a checkpoint of 'president train'. Choose another folder."
            raise PresidentError("bad-checkpoint", message) from None
        return done


def _sittings(plan: Plan, rng: Random) -> list[Sitting]:
    """Tables to draw from evenly. In general training, half play by the named rules."""
    setups = list(plan.rules)
    if not setups:
        named = [*map(load_rules, rule_sets())] * 4 + [load_rules(variants=[v]) for v in variants()]
        named = [rules for rules in named if not borrows_from_relatives(rules)]
        for _ in range(RANDOM_TABLES):
            rules = rng.choice(named)
            usual = [count for count in rules.player_counts if count <= 6]
            setups += [(rules, rng.choice([usual_players(rules)] * 3 + usual)), draw_rules(rng)]
    setups = [(rules.at_table(players), players) for rules, players in setups]
    books = {rules: Rulebook(rules) for rules, _ in setups}
    return [Sitting(books[rules], players) for rules, players in setups]
