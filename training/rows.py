"""The network's table of rows, one for each kind of line."""

import numpy as np
import torch
from torch import Tensor, nn

from training.lookup import row_sums
from training.samples import Array

# The engine's integer for a channel of 1.
CHANNEL_SCALE = 128
ROW_LIMIT = 64
# The share of its gradient that a weight keeps when out of range, so that it can come back.
LEAK = 0.1


class Rows(nn.Module):
    """Each row as a sum of shared factors, so that a rare line borrows from its relatives."""

    # What the factors are added to: the rows of the network that is being refined, or zeros.
    base: Tensor
    factors_of: Tensor
    is_bare: Tensor

    def __init__(self, meanings: Array, channels: int) -> None:
        super().__init__()
        shapes, rays = meanings["shapes"], meanings["rays"]
        coarse = [[shapes[:, 0]], [shapes[:, 1]], [shapes]]
        fine = [
            [np.sort(rays[:, 0])],
            [np.sort(rays[:, 1])],
            [rays.reshape(-1, 4)],
            [meanings["diagonal"], shapes],
            [meanings["context"], shapes],
        ]
        coarse_of, coarse_count = _number(coarse)
        fine_of, fine_count = _number(fine)
        factors_of = np.hstack([coarse_of, fine_of + coarse_count])
        self.register_buffer("factors_of", torch.from_numpy(factors_of), persistent=False)
        self.register_buffer("is_bare", torch.from_numpy(meanings["bare"].copy()), persistent=False)
        self.register_buffer("base", torch.zeros(len(meanings), channels))
        self.coarse = nn.Parameter(0.07 * torch.randn(coarse_count, channels))
        self.fine = nn.Parameter(torch.zeros(fine_count, channels))

    def forward(self) -> Tensor:
        """The rows, rounded and bounded as the engine will hold them."""
        exact = row_sums(torch.cat([self.coarse, self.fine]), self.factors_of) + self.base
        with torch.no_grad():
            rounded = (exact * CHANNEL_SCALE).round()
            highest = torch.where(self.is_bare, 0.0, ROW_LIMIT - 1)[:, None]
            held = rounded.clamp(min=-ROW_LIMIT).clamp_(max=highest)
            shares = rounded.sub_(held).abs_().clamp_(max=1).mul_(LEAK - 1).add_(1)
        # The gradient passes through the rounding, and leaks through the bounds.
        return held.div_(CHANNEL_SCALE).addcmul_(shares, exact - exact.detach())


def _number(kinds: list[list[Array]]) -> tuple[Array, int]:
    """For each row its factor of each kind, and the number of factors."""
    columns, count = [], 0
    for traits in kinds:
        distinct, numbers = np.unique(np.column_stack(traits), axis=0, return_inverse=True)
        columns.append(numbers.ravel() + count)
        count += len(distinct)
    return np.column_stack(columns), count
