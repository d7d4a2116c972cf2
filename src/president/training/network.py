"""The network in floating point, with its gradients."""

import numpy as np
from numpy.typing import NDArray

from president.bots.features import PLAYERS_ROWS, POSITION_ROWS
from president.bots.vectors import CEILING, NARROW, WIDTH
from president.bots.weights import Weights
from president.training.optimiser import Adam, Floats, Soap

_UNIT, _WEIGHT = 512, 1024  # What stands for 1 in the integer network.
_TOP = CEILING / _UNIT
# With these bounds no sum of the integer network overflows 32 bits.
_LIMITS = {"table": 8.0, "dense": 3.9, "bias": 8.0, "output": 15.0}
_MEAN_INPUT = (-1.0, 0.3)  # Where a unit's mean input may lie, in standard deviations from 0.


class Network:
    """Summed rows of `table`, then a narrow layer, then one number."""

    def __init__(self, rows: int, rng: np.random.Generator) -> None:
        start = {
            "table": rng.normal(0, 0.03, (rows, WIDTH)),
            "dense": rng.normal(0, (2 / WIDTH) ** 0.5, (WIDTH, NARROW)),
            "bias": np.zeros(NARROW),
            "output": rng.normal(0, 0.1, NARROW),
        }
        self.arrays = {name: _aligned(values) for name, values in start.items()}
        """The parameters and the optimisers' averages: all that resuming needs."""
        self.gradients = {name: _aligned(values * 0) for name, values in start.items()}
        self._samples: tuple[list[Floats], list[Floats]] = [], []
        # Two halves of the table cost half as much to optimise as the whole.
        halves = [("table", slice(POSITION_ROWS)), ("table", slice(POSITION_ROWS, None))]
        self._parts = [*halves, *((name, slice(None)) for name in ("dense", "bias", "output"))]
        shapes = [self.arrays[name][part].shape for name, part in self._parts]
        self._optimisers = [Soap(shape) if len(shape) == 2 else Adam(shape) for shape in shapes]
        for index, optimiser in enumerate(self._optimisers):
            self.arrays |= {f"{index}-{name}": each for name, each in optimiser.arrays.items()}

    def forward(self, sums: Floats) -> Floats:
        """Takes over `sums`, and keeps what `backward` needs."""
        self._samples[0].append(sums[::8].copy())
        self._wide = np.clip(sums, 0, _TOP, out=sums)
        narrow = self._wide @ self.arrays["dense"]
        narrow += self.arrays["bias"]
        self._samples[1].append(narrow[::8].copy())
        self._narrow = np.clip(narrow, 0, _TOP, out=narrow)
        return self._narrow @ self.arrays["output"]

    def backward(self, slopes: Floats) -> Floats:
        """Add to the head's gradients, and return the loss's slope for each of the sums."""
        self.gradients["output"] += slopes @ self._narrow
        narrow = slopes[:, None] * self.arrays["output"]
        narrow *= (self._narrow > 0) & (self._narrow < _TOP)
        self.gradients["bias"] += narrow.sum(axis=0)
        self.gradients["dense"] += self._wide.T @ narrow
        wide: Floats = narrow @ self.arrays["dense"].T
        wide *= self._wide > 0
        return wide

    def step(self, rate: float, steps: int) -> None:
        """Apply the gradients and clear them. `steps` counts from 1."""
        for (name, part), optimiser in zip(self._parts, self._optimisers, strict=True):
            values, gradient = self.arrays[name][part], self.gradients[name][part]
            values -= rate * optimiser.change(gradient, steps)
            np.clip(values, -_LIMITS[name], _LIMITS[name], out=values)
            gradient.fill(0)
        self._centre()

    def _centre(self) -> None:
        """Keep every unit on for some inputs and off for others. Left alone, most stick."""
        biases = self.arrays["table"][:PLAYERS_ROWS], self.arrays["bias"]
        for bias, samples in zip(biases, self._samples, strict=True):
            inputs = np.concatenate(samples)
            mean, spread = inputs.mean(axis=0), inputs.std(axis=0)
            bias -= (mean - np.clip(mean, *np.outer(_MEAN_INPUT, spread))) / 2
            samples.clear()

    def rounded(self) -> Weights:
        paired = self.arrays["dense"].reshape(WIDTH // 2, 2, NARROW).transpose(0, 2, 1)
        head = _integers(paired, _WEIGHT) + _integers(self.arrays["bias"], _UNIT)
        head += _integers(self.arrays["output"], _WEIGHT)
        return Weights(_integers(self.arrays["table"], _UNIT), head)

    def start_from(self, weights: Weights) -> None:
        table, head = (np.frombuffer(part, np.int16) for part in (weights.table, weights.head))
        paired, bias, output = np.split(head, [WIDTH * NARROW, (WIDTH + 1) * NARROW])
        dense = paired.reshape(WIDTH // 2, NARROW, 2).transpose(0, 2, 1)
        self.arrays["table"][:] = table.reshape(-1, WIDTH) / _UNIT
        self.arrays["dense"][:] = dense.reshape(WIDTH, NARROW) / _WEIGHT
        self.arrays["bias"][:] = bias / _UNIT
        self.arrays["output"][:] = output / _WEIGHT


def _integers(values: Floats, one: int) -> bytes:
    return np.rint(values * one).astype(np.int16).tobytes()


def _aligned(values: NDArray[np.float64]) -> Floats:
    """A copy whose rows start on cache lines, which makes summing them faster."""
    room = np.zeros(values.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + values.size].reshape(values.shape)
    copy[:] = values
    return copy
