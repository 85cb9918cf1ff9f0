"""The trainer's inner loops for a CPU, which Numba compiles. Each has a twin in plain PyTorch.

A point's channels are worked out afresh each time, which is quicker than keeping them.
"""

import numpy as np
from numba.core.decorators import njit
from numpy.typing import NDArray

HIGHEST_CHANNEL = 127
HIGHEST_FACTOR = 4095
# Within a region each channel is multiplied by the one this much further on.
PARTNER = 16

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
# The rows of weights as the engine holds them.
Table = NDArray[np.int8]
# By position, point and direction, or by line.
RowNumbers = NDArray[np.int16]


@njit(fastmath=True)
def look_up_rows(
    stones: Bytes, line_rows: RowNumbers, views: Bytes, walls: Integers, sights: Integers
) -> RowNumbers:
    """`line_rows` is by view and line. `sights` gives each point's lines and its weight in them."""
    rows = np.empty((len(stones), len(walls)), np.int16)
    lines = np.empty_like(walls)
    for position in range(len(stones)):
        for line in range(len(walls)):
            lines[line] = walls[line]
        for point in range(stones.shape[1]):
            stone = stones[position, point]
            if stone != 0:
                for sight in range(sights.shape[1]):
                    lines[np.uint32(sights[point, sight, 0])] += stone * sights[point, sight, 1]
        of_view = line_rows[views[position]]
        for line in range(len(walls)):
            # The last two directions are diagonal, and their rows lie two further.
            rows[position, line] = of_view[np.uint32(lines[line])] + (line & 2)
    return rows


@njit(fastmath=True)
def list_points(rows: RowNumbers, is_empty: Flags, is_bare: Flags) -> NDArray[np.uint16]:
    """The position, point and four rows of each empty point with a stone in sight."""
    listed, count = np.empty((is_empty.size + 1, 6), np.uint16), 0
    for position in range(len(rows)):
        for point in range(rows.shape[1]):
            listed[count, 0], listed[count, 1] = position, point
            all_bare = True
            for direction in range(4):
                row = np.uint16(rows[position, point, direction])
                listed[count, 2 + direction] = row
                all_bare &= is_bare[row]
            count += is_empty[position, point] & ~all_bare
    return listed[:count]


@njit(inline="always")
def _sum(table: Table, a: int, b: int, c: int, d: int, channel: int) -> np.int16:
    return np.int16(table[a, channel] + table[b, channel] + table[c, channel] + table[d, channel])


@njit(inline="always")
def _held(total: np.int16) -> np.int16:
    return np.int16(min(max(total, np.int16(0)), np.int16(HIGHEST_CHANNEL)))


@njit(fastmath=True)
def add_to_regions(
    table: Table, listed: NDArray[np.uint16], regions: Bytes, sums: NDArray[np.int16]
) -> None:
    for at in range(len(listed)):
        position, point, a, b, c, d = _entry(listed, at)
        region = regions[point]
        for channel in range(table.shape[1]):
            sums[position, region, channel] += _held(_sum(table, a, b, c, d, channel))


@njit(inline="always")
def _fill_ring(ring: Floats, sums: NDArray[np.int16], position: int, region: int) -> None:
    """A region's factors twice over, so that partners are found without wrapping round."""
    channels = sums.shape[2]
    for channel in range(channels):
        ring[channel] = min(np.float32(sums[position, region, channel]), np.float32(HIGHEST_FACTOR))
    for channel in range(channels):
        ring[channels + channel] = min(
            np.float32(sums[position, region, channel]), np.float32(HIGHEST_FACTOR)
        )


@njit(fastmath=True)
def pool(sums: NDArray[np.int16], totals: Floats, products: Floats) -> None:
    ring = np.empty(2 * sums.shape[2], np.float32)
    for position in range(len(sums)):
        for region in range(sums.shape[1]):
            _fill_ring(ring, sums, position, region)
            for channel in range(sums.shape[2]):
                totals[position, channel] += np.float32(sums[position, region, channel])
                products[position, channel] += ring[channel] * ring[channel + PARTNER]


@njit(fastmath=True)
def sums_gradient(sums: NDArray[np.int16], of_totals: Floats, of_products: Floats) -> Floats:
    channels, of_sums = sums.shape[2], np.empty(sums.shape, np.float32)
    ring, behind = np.empty(2 * channels, np.float32), np.empty(channels, np.float32)
    back = np.uint32(channels - PARTNER)
    for position in range(len(sums)):
        for channel in range(channels):
            behind[channel] = of_products[position, channel - PARTNER]
        for region in range(sums.shape[1]):
            _fill_ring(ring, sums, position, region)
            for channel in range(channels):
                of_factor = of_products[position, channel] * ring[channel + PARTNER]
                of_factor += behind[channel] * ring[channel + back]
                of_factor *= np.float32(sums[position, region, channel] <= HIGHEST_FACTOR)
                of_sums[position, region, channel] = of_totals[position, channel] + of_factor
    return of_sums


@njit(fastmath=True)
def weigh(
    table: Table, listed: NDArray[np.uint16], is_move: Flags, policy: Floats, weights: Floats
) -> None:
    for at in range(len(listed)):
        position, point, a, b, c, d = _entry(listed, at)
        if is_move[position, point]:
            total = np.float32(0)
            for channel in range(table.shape[1]):
                held = np.float32(_held(_sum(table, a, b, c, d, channel)))
                total += held * policy[position, channel]
            weights[position, point] = total


@njit(fastmath=True)
def add_policy_gradient(
    table: Table, listed: NDArray[np.uint16], of_weights: Floats, of_policy: Floats
) -> None:
    for at in range(len(listed)):
        position, point, a, b, c, d = _entry(listed, at)
        gradient = of_weights[position, point]
        if gradient != 0:
            for channel in range(table.shape[1]):
                held = np.float32(_held(_sum(table, a, b, c, d, channel)))
                of_policy[position, channel] += held * gradient


@njit(fastmath=True)
def add_table_gradient(
    table: Table,
    listed: NDArray[np.uint16],
    regions: Bytes,
    policy: Floats,
    of_sums: Floats,
    of_weights: Floats,
    of_table: Floats,
) -> None:
    of_point = np.empty(table.shape[1], np.float32)
    for at in range(len(listed)):
        position, point, a, b, c, d = _entry(listed, at)
        region, of_weight = regions[point], of_weights[position, point]
        for channel in range(table.shape[1]):
            total = _sum(table, a, b, c, d, channel)
            gradient = of_sums[position, region, channel] + of_weight * policy[position, channel]
            of_point[channel] = gradient * np.float32((total > 0) & (total < HIGHEST_CHANNEL))
        for row in (a, b, c, d):
            for channel in range(table.shape[1]):
                of_table[row, channel] += of_point[channel]


@njit(inline="always")
def _entry(listed: NDArray[np.uint16], at: int) -> tuple[int, int, int, int, int, int]:
    return listed[at, 0], listed[at, 1], listed[at, 2], listed[at, 3], listed[at, 4], listed[at, 5]
