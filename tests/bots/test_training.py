"""Self-play learns, resumes, and writes weights that a bot can play with."""

import json
import subprocess
import sys

import pytest

from president import COMPILED, load_rules
from president.bots.builtin import make_policy
from president.bots.policy import Series
from president.bots.strong import StrongPolicy
from president.bots.weights import load_weights
from president.cli import main
from president.engine.rulebook import rulebook_for

pytest.importorskip("numpy", reason="NumPy is missing")
if not COMPILED:
    pytest.skip(
        "a C compiler is missing, and training is too slow without", allow_module_level=True
    )

from president.training import run


def mean_place_against_lowest(weights):
    policies = [StrongPolicy(0, weights), *(make_policy("lowest") for _ in range(3))]
    series = Series(rulebook_for(load_rules(rounds=1)), policies)
    series.play(1, range(4), 0, 2000)
    return series.place_sums[0] / series.rounds


def test_a_short_run_learns_to_beat_lowest(tmp_path):
    command = ["train", tmp_path, "--rules", "president", "--steps", "25", "--json"]
    report = json.loads(subprocess.check_output([sys.executable, "-m", "president", *command]))
    assert report["steps"] == 25
    untrained = run.Run(run.Plan(1), tmp_path / "fresh").learner.actor.rounded()
    learned = mean_place_against_lowest(load_weights(tmp_path / "weights.bin"))
    assert learned < 2.3 < mean_place_against_lowest(untrained)


def test_an_interrupted_run_resumes_from_its_last_save(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "SAVE_EVERY", 2)
    monkeypatch.setattr(run, "BATCH", 200)
    monkeypatch.setattr(run, "RANDOM_TABLES", 10)
    first = run.Run(run.Plan(4), tmp_path)

    def interrupt(_):
        if first.done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        first.train(interrupt)
    second = run.Run(run.Plan(4), tmp_path)
    assert second.done == 2
    assert second.learner.actor.rounded() == first.learner.actor.rounded()
    second.train()
    assert second.done == 4
    assert load_weights(tmp_path / "weights.bin") != first.learner.actor.rounded()

    tuned = run.Run(run.Plan(1), tmp_path / "tuned", start=tmp_path / "weights.bin")
    assert tuned.learner.actor.rounded() == second.learner.actor.rounded()


def test_a_damaged_checkpoint_is_named_and_kept(tmp_path, capsys):
    (tmp_path / "checkpoint.npz").write_bytes(b"not a checkpoint")
    assert main(["train", str(tmp_path), "--rules", "buco"]) == 2
    assert "checkpoint.npz: not a checkpoint" in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == b"not a checkpoint"
