"""The core's random streams behind NumPy's interface, so that scikit-learn starts where we do."""

import math
from typing import Any

import numpy as np

MASK = 2**64 - 1
STEP = 0x9E3779B97F4A7C15


def mix(value: int) -> int:
    value &= MASK
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & MASK
    return value ^ (value >> 31)


class Stream:
    """Mirrors src/base/random.h."""

    def __init__(self, seed: int) -> None:
        self.counter = mix(seed + STEP)

    def fork(self, name: int) -> "Stream":
        child = Stream(0)
        child.counter = mix(self.counter ^ mix(name + STEP))
        return child

    def uniform(self) -> float:
        self.counter += STEP
        return (mix(self.counter) >> 11) * 2.0**-53

    def normal(self) -> float:
        radius = math.sqrt(-2 * math.log(1 - self.uniform()))
        return radius * math.cos(2 * math.pi * self.uniform())

    def gamma(self, shape: float) -> float:
        mode = shape - 1 / 3
        while True:
            normal = self.normal()
            cube = (1 + normal / math.sqrt(9 * mode)) ** 3
            if cube <= 0:
                continue
            if math.log(1 - self.uniform()) < normal**2 / 2 + mode * (1 - cube + math.log(cube)):
                return mode * cube


class SameStart(np.random.RandomState):
    """Answers the calls that the randomised SVD, k-means++ and LDA make, in the core's order."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.stream = Stream(seed)
        self.gamma_calls = 0

    def normal(self, size: tuple[int, int]) -> Any:
        return np.array([self.stream.normal() for _ in range(math.prod(size))]).reshape(size)

    def uniform(self, size: int) -> Any:
        return np.array([self.stream.uniform() for _ in range(size)])

    def choice(self, _count: int, p: Any) -> int:
        return int(np.searchsorted(np.cumsum(p), self.stream.uniform()))

    def gamma(self, shape: float, scale: float, size: tuple[int, int]) -> Any:
        """LDA first draws topics × words, then documents × topics on each pass."""
        by_word = self.gamma_calls == 0
        rows, cols = size[::-1] if by_word else size
        streams = [self.stream.fork(self.gamma_calls).fork(row) for row in range(rows)]
        draws = scale * np.array([[row.gamma(shape) for _ in range(cols)] for row in streams])
        self.gamma_calls += 1
        return np.ascontiguousarray(draws.T) if by_word else draws
