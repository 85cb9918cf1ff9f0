"""The channels of a batch's points, and the two things that are made of them.

They are nearly all of the work, so only the points that can have any are held, and the gradients
are worked out here in fewer passes than autograd would take.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, hardtanh

from training.grid import REGIONS
from training.lookup import row_sums
from training.rows import CHANNEL_SCALE, Rows
from training.samples import STONE, Batch

HIGHEST_CHANNEL = 127 / CHANNEL_SCALE


class Points:
    """The empty points with a stone in sight, by position and then by region."""

    def __init__(self, rows: Rows, batch: Batch) -> None:
        grid, self._shape = batch.grid, batch.points.shape
        lines = batch.rows.flatten(0, 1)
        # Four flags at once.
        are_bare = rows.is_bare.index_select(0, lines.flatten()).view(torch.int32) == 0x01010101
        is_active = ~(batch.has(STONE) | are_bare.view(self._shape))
        self._positions, places = is_active[:, grid.by_region].nonzero(as_tuple=True)
        points = grid.by_region[places]
        self._regions = self._positions * REGIONS + grid.regions[points]
        self._places = self._positions * grid.area + points
        sums = row_sums(rows(), lines.index_select(0, self._places))
        self._channels = hardtanh(sums, 0, HIGHEST_CHANNEL)

    def region_sums(self) -> Tensor:
        """By position, region and channel."""
        count = self._shape[0] * REGIONS
        sums: Tensor = _Sums.apply(self._channels, self._regions, count)  # type: ignore[no-untyped-call]
        return sums.view(self._shape[0], REGIONS, -1)

    def weigh(self, policy: Tensor) -> Tensor:
        """Every point's channels, weighed by its position's policy weights."""
        weights = _Dots.apply(self._channels, self._positions, policy)  # type: ignore[no-untyped-call]
        everywhere = policy.new_zeros(self._shape.numel())
        return everywhere.index_copy(0, self._places, weights).view(self._shape)


def _group_sums(
    vectors: Tensor, groups: Tensor, count: int, weights: Tensor | None = None
) -> Tensor:
    """`groups` is in order."""
    starts = torch.searchsorted(groups, torch.arange(count, device=groups.device))
    members = torch.arange(len(groups), device=groups.device)
    return embedding_bag(members, vectors.detach(), starts, mode="sum", per_sample_weights=weights)


class _Sums(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, vectors: Tensor, groups: Tensor, count: int) -> Tensor:
        ctx.groups = groups
        return _group_sums(vectors, groups, count)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return gradients[0].contiguous().index_select(0, ctx.groups), None, None


class _Dots(torch.autograd.Function):
    """Each vector times its group's."""

    @staticmethod
    def forward(ctx: Any, vectors: Tensor, groups: Tensor, others: Tensor) -> Tensor:
        ctx.save_for_backward(vectors, groups, others)
        return others.index_select(0, groups).mul_(vectors).sum(1)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, Tensor]:
        (vectors, groups, others), gradient = ctx.saved_tensors, gradients[0].contiguous()
        of_vectors = others.index_select(0, groups).mul_(gradient[:, None])
        return of_vectors, None, _group_sums(vectors, groups, len(others), gradient)
