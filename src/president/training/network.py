"""The network in floating point, with its gradients and its optimiser (Adam)."""

import numpy as np
from numpy.typing import NDArray

from president.bots.vectors import CEILING, NARROW, WIDTH
from president.bots.weights import Weights

Floats = NDArray[np.float32]

_UNIT, _WEIGHT = 512, 1024  # What stands for 1 in the integer network.
_TOP = CEILING / _UNIT
# With these bounds no sum of the integer network overflows 32 bits.
_LIMITS = {"table": 8.0, "dense": 3.9, "bias": 8.0, "output": 15.0}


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
        """The parameters, and the optimiser's two averages for each: all that resuming needs."""
        self.gradients = {name: _aligned(values * 0) for name, values in start.items()}
        for name, values in start.items():
            self.arrays[f"{name}-mean"] = _aligned(values * 0)
            self.arrays[f"{name}-square"] = _aligned(values * 0)

    def forward(self, sums: Floats) -> Floats:
        """Takes over `sums`, and keeps what `backward` needs."""
        self._wide = np.clip(sums, 0, _TOP, out=sums)
        narrow = self._wide @ self.arrays["dense"]
        narrow += self.arrays["bias"]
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
        rate *= (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
        for name, gradient in self.gradients.items():
            values, mean, square = (self.arrays[name + part] for part in ("", "-mean", "-square"))
            gradient += 1e-12  # Keeps the averages of unused rows away from slow, tiny numbers.
            mean *= 0.9
            mean += gradient
            square *= 0.999
            square += np.square(gradient, out=gradient)
            change = np.sqrt(square, out=gradient)
            change += 1e-6
            np.divide(mean, change, out=change)
            change *= rate * 0.1 / 0.001**0.5
            values -= change
            np.clip(values, -_LIMITS[name], _LIMITS[name], out=values)
            gradient.fill(0)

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
