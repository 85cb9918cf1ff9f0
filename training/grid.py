"""What depends only on a board's size. Points are numbered row by row."""

from functools import cache

import torch
from torch import Tensor

from training import kernels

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
        # For each point, the lines that it is part of and its weight there, filled up with zeros.
        weights, lines = self._line_weights.topk(len(DIRECTIONS) * len(STEPS))
        self._sights = torch.stack([lines, weights.long()], 2)
        edge = (size + 1) // 3
        column, row = ((at >= edge).long() + (at >= size - edge) for at in (self.x, self.y))
        self.regions = (3 * row + column).to(device)
        # For each of the eight, which point comes to lie where.
        squares = [points.view(size, size), points.view(size, size).T]
        turned = [square.rot90(turns).flatten() for square in squares for turns in range(4)]
        self.symmetries = torch.stack(turned).to(device)
        # From each point, and last from no point, the kind of offset to every point.
        across, down = ((at[:, None] - at).abs().clamp(max=FARTHEST) for at in (self.x, self.y))
        kinds = (FARTHEST + 1) * across.maximum(down) + across.minimum(down)
        self.offsets = torch.cat([kinds, torch.full((1, self.area), OFFSETS - 1)]).to(device)

    def rows(self, stones: Tensor, line_rows: Tensor, views: Tensor) -> Tensor:
        """For boards of 0, 1 and 2, each point's row in each direction."""
        if stones.is_cuda:
            return self.plain_rows(stones, line_rows, views)
        parts = stones, line_rows.view(-1, LINES), views, self._walls.long(), self._sights
        rows = kernels.look_up_rows(*(part.numpy() for part in parts))
        return torch.from_numpy(rows).view(len(stones), self.area, len(DIRECTIONS))

    def plain_rows(self, stones: Tensor, line_rows: Tensor, views: Tensor) -> Tensor:
        # Exact, since the sums stay below 2**24.
        lines = torch.addmm(self._walls, stones.float(), self._line_weights).int()
        rows = line_rows[lines + LINES * views.int()[:, None]].view(len(stones), self.area, -1)
        # A diagonal's row lies two further.
        return rows + rows.new_tensor([0, 0, 2, 2])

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
