"""Reads a file of `gomoku-lab samples`, and deals its positions out in batches.

On a CPU the boards stay on disk and are read as they are dealt. A GPU holds them all.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training.grid import Grid, grid_of

HEADER = b"gomoku samples 2"
# The bits of a point.
STONE, IS_MOVE, IS_BEST, IS_RECENT = 3, 4, 8, (16, 32)
# A view is a rule and a mover.
POSITION = np.dtype(
    [("value", "<f4"), ("size", "u1"), ("situation", "u1"), ("view", "u1"), ("flags", "u1")]
)
IS_HELD_OUT, IS_DETOUR = 1, 2
ROW = np.dtype(
    [
        ("rule", "u1"),
        ("context", "u1"),
        ("diagonal", "?"),
        ("bare", "?"),
        ("shapes", "u1", 2),
        ("rays", "u1", (2, 2)),
    ]
)
SECTIONS = [np.dtype("u1"), POSITION, np.dtype("<i2"), ROW]
COUNTS_BYTES = 8 * len(SECTIONS)

Array = NDArray[Any]
# The numbers of positions, by the size of their board.
Selection = dict[int, Tensor]


@dataclass
class Batch:
    """Positions of one size."""

    grid: Grid
    numbers: Tensor
    points: Tensor
    # For each point and direction.
    rows: Tensor
    views: Tensor
    situations: Tensor
    # What the game said of the mover's points, or NaN.
    values: Tensor

    def has(self, bits: int) -> Tensor:
        return (self.points & bits).bool()

    def only_moves(self, logits: Tensor) -> Tensor:
        return logits.add(~self.points & IS_MOVE, alpha=-1e4 / IS_MOVE)

    def targets(self) -> tuple[Tensor, Tensor]:
        """The games' own values, and each point's chance of being best: all 0 where unknown."""
        return self.values, self.has(IS_BEST).float()


class Samples:
    def __init__(self, path: Path, device: torch.device) -> None:
        boards, positions, line_rows, rows = _read(path)
        self.device, self.rows = device, np.array(rows)
        self.boards, self._line_rows = self._held(boards), self._held(line_rows)
        self._values, self._sizes, self._situations, self._views, self._flags = (
            self._held(positions[name].copy()) for name in POSITION.names or ()
        )
        areas = self._sizes.long() ** 2
        self._starts = areas.cumsum(0) - areas

    def __len__(self) -> int:
        return len(self._values)

    def _held(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def select(self, *, held_out: bool, detours: bool = False) -> Selection:
        flags = self._flags & IS_HELD_OUT if detours else self._flags
        numbers = (flags == (IS_HELD_OUT if held_out else 0)).nonzero()[:, 0]
        sizes = self._sizes[numbers]
        return {size: numbers[sizes == size] for size in torch.unique(sizes).tolist()}

    def places(self, numbers: Tensor, grid: Grid) -> Tensor:
        """Where these positions' points lie in `boards`."""
        return self._starts[numbers, None] + grid.symmetries[0]

    def batch(self, size: int, numbers: Tensor, symmetry: int = 0) -> Batch:
        grid = grid_of(size, self.device)
        points = self.boards.unfold(0, grid.area, 1)[self._starts[numbers]]
        points = points[:, grid.symmetries[symmetry]] if symmetry else points
        views = self._views[numbers]
        rows = grid.rows(points & STONE, self._line_rows, views)
        situations, values = self._situations[numbers].long(), self._values[numbers]
        return Batch(grid, numbers, points, rows, views.int(), situations, values)

    def in_order(self, selection: Selection, length: int) -> Iterator[Batch]:
        for size, numbers in selection.items():
            for some in torch.split(numbers, length):
                yield self.batch(size, some)

    def shuffled(self, selection: Selection, length: int) -> Iterator[tuple[int, Tensor]]:
        """Sizes and numbers for batches without end, in an order that is the same on every run."""
        for epoch in count():
            random = torch.Generator(self.device).manual_seed(epoch)
            batches = []
            for size, numbers in selection.items():
                order = torch.randperm(len(numbers), generator=random, device=self.device)
                # Whole batches only, if there is one: a GPU tunes itself to each new shape.
                whole = len(numbers) // length * length or len(numbers)
                batches += [(size, some) for some in torch.split(numbers[order[:whole]], length)]
            for at in np.random.default_rng(epoch).permutation(len(batches)):
                yield batches[at]


def count_of(selection: Selection) -> int:
    return sum(map(len, selection.values()))


def _read(path: Path) -> list[Array]:
    size = path.stat().st_size
    if size < len(HEADER) + COUNTS_BYTES:
        raise ValueError(f"{path} is too short for a samples file")
    # Copy on write, because PyTorch takes no read-only arrays.
    data = np.memmap(path, np.uint8, "c")
    if data[: len(HEADER)].tobytes() != HEADER:
        raise ValueError(f"{path} is not a samples file of this version")
    counts = np.frombuffer(data[-COUNTS_BYTES:].tobytes(), "<u8").tolist()
    lengths = [count * kind.itemsize for count, kind in zip(counts, SECTIONS, strict=True)]
    if len(HEADER) + sum(lengths) + COUNTS_BYTES != size:
        raise ValueError(f"{path} is cut short or damaged")
    boards, *others, _ = np.split(data[len(HEADER) :], np.cumsum(lengths))
    # The copies are aligned for their types.
    return [
        boards,
        *(part.copy().view(kind) for part, kind in zip(others, SECTIONS[1:], strict=True)),
    ]
