"""What depends only on a board's size. Points are numbered row by row."""

from functools import cache

import torch
from torch import Tensor

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
# The steps to the points that make up a line's number, two bits each.
STEPS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
LINES = 4 ** len(STEPS)
OFF_THE_BOARD = 3
FARTHEST = 5
REGIONS = 9
OFFSETS = (FARTHEST + 1) ** 2


class Grid:
    def __init__(self, size: int, device: torch.device) -> None:
        self.size, self.area = size, size * size
        points = torch.arange(self.area)
        self.x, self.y = points % size, points // size
        self._line_weights, self._walls = (part.to(device) for part in self._lines())
        edge = (size + 1) // 3
        column, row = ((at >= edge).long() + (at >= size - edge) for at in (self.x, self.y))
        self.regions = (3 * row + column).to(device)
        self.by_region = self.regions.argsort(stable=True)
        # For each of the eight, which point comes to lie where.
        squares = [points.view(size, size), points.view(size, size).T]
        turned = [square.rot90(turns).flatten() for square in squares for turns in range(4)]
        self.symmetries = torch.stack(turned).to(device)
        # From each point, and last from no point, the kind of offset to every point.
        across, down = ((at[:, None] - at).abs().clamp(max=FARTHEST) for at in (self.x, self.y))
        kinds = (FARTHEST + 1) * across.maximum(down) + across.minimum(down)
        self.offsets = torch.cat([kinds, torch.full((1, self.area), OFFSETS - 1)]).to(device)

    def lines(self, stones: Tensor) -> Tensor:
        """For boards of 0, 1 and 2, the number of each point's line in each direction."""
        # Exact, since the sums stay below 2**24.
        numbers = torch.addmm(self._walls, stones.float(), self._line_weights)
        return numbers.int().view(len(stones), self.area, len(DIRECTIONS))

    def _lines(self) -> tuple[Tensor, Tensor]:
        weights = torch.zeros(self.area, self.area, len(DIRECTIONS))
        walls = torch.zeros(self.area, len(DIRECTIONS))
        for direction, (across, down) in enumerate(DIRECTIONS):
            for place, step in enumerate(STEPS):
                x, y = self.x + step * across, self.y + step * down
                inside = (x.minimum(y) >= 0) & (x.maximum(y) < self.size)
                weights[(y * self.size + x)[inside], inside.nonzero()[:, 0], direction] = 4**place
                walls[~inside, direction] += OFF_THE_BOARD * 4**place
        return weights.flatten(1), walls.flatten()


@cache
def grid_of(size: int, device: torch.device) -> Grid:
    return Grid(size, device)
