"""Reads the files of `gomoku-lab samples`, and deals their positions out in batches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

HEADER = b"gomoku samples 1"
POINT = np.dtype([("rows", "<u2", 4), ("offsets", "u1", 2)])
POSITION = np.dtype(
    [("value", "<f4"), ("points", "<u2"), ("best", "<u2"), ("situation", "u1"), ("held_out", "?")]
)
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
COUNTS_BYTES = 3 * 8
NO_OFFSET = 0xFF
NO_MOVE = 0xFFFF

Array = NDArray[Any]


@dataclass
class Batch:
    """Positions padded to one length with points that are bare and no move."""

    positions: Array
    points: Array


class Samples:
    """The positions of several files, of which a share are held out."""

    def __init__(self, paths: Sequence[Path]) -> None:
        parts = [_read(path) for path in paths]
        self.rows = parts[0][2]
        for path, (_, _, rows) in zip(paths, parts, strict=True):
            if not np.array_equal(rows, self.rows):
                raise ValueError(f"{path} was made by another version of the engine")
        padding = np.array([((0, 0, 0, 0), (NO_OFFSET, NO_OFFSET))], POINT)
        # As opaque records, which numpy gathers many times faster than fields.
        points = [part[0] for part in parts] + [padding]
        self._points = np.concatenate([part.view(f"V{POINT.itemsize}") for part in points])
        self._positions = np.concatenate([part[1] for part in parts])
        self._lengths = self._positions["points"].astype(np.int64)
        self._starts = np.cumsum(self._lengths) - self._lengths
        self.held_out = np.flatnonzero(self._positions["held_out"])
        self.training = np.flatnonzero(~self._positions["held_out"])

    def batches(self, chosen: Array, size: int) -> Iterator[Batch]:
        """The chosen positions, those of like length together so that little is padding."""
        chosen = chosen[np.argsort(self._lengths[chosen], kind="stable")]
        for first in range(0, len(chosen), size):
            some = chosen[first : first + size]
            lengths = self._lengths[some, None]
            places = np.arange(lengths.max())
            at = np.where(places < lengths, self._starts[some, None] + places, -1)
            yield Batch(self._positions[some], self._points.take(at).view(POINT))


def _read(path: Path) -> tuple[Array, Array, Array]:
    size = path.stat().st_size
    if size < len(HEADER) + COUNTS_BYTES:
        raise ValueError(f"{path} is too short for a samples file")
    data = np.memmap(path, np.uint8, "r")
    if data[: len(HEADER)].tobytes() != HEADER:
        raise ValueError(f"{path} is not a samples file of this version")
    counts = np.frombuffer(data[-COUNTS_BYTES:].tobytes(), "<u8").tolist()
    kinds = (POINT, POSITION, ROW)
    lengths = [count * kind.itemsize for count, kind in zip(counts, kinds, strict=True)]
    if len(HEADER) + sum(lengths) + COUNTS_BYTES != size:
        raise ValueError(f"{path} is cut short or damaged")
    points, positions, rows, _ = np.split(data[len(HEADER) :], np.cumsum(lengths))
    return points.view(POINT), positions.view(POSITION), rows.view(ROW)
