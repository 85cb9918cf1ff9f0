"""The channels of a batch's points, and the two things that are made of them.

They are nearly all of the work, so a CPU has compiled loops for them, and for their gradients.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import hardtanh

from training import kernels
from training.grid import REGIONS
from training.lookup import row_sums
from training.rows import CHANNEL_SCALE, Rows
from training.samples import IS_MOVE, STONE, Array, Batch


class PlainPoints:
    """For any device. It holds the empty points with a stone in sight."""

    def __init__(self, rows: Rows, batch: Batch) -> None:
        lines, self._shape = batch.rows.int(), batch.points.shape
        is_active = ~(batch.has(STONE) | rows.is_bare[lines].all(2))
        self._positions, self._points = is_active.nonzero(as_tuple=True)
        self._regions = self._positions * REGIONS + batch.grid.regions[self._points]
        sums = row_sums(rows(), lines[is_active])
        self._channels = hardtanh(sums, 0, kernels.HIGHEST_CHANNEL / CHANNEL_SCALE)

    def pool(self) -> tuple[Tensor, Tensor]:
        """The whole board's sums, and the regions' products."""
        sums = self._channels.new_zeros(self._shape[0] * REGIONS, self._channels.shape[1])
        sums = sums.index_add(0, self._regions, self._channels).view(self._shape[0], REGIONS, -1)
        factors = sums.clamp(max=kernels.HIGHEST_FACTOR / CHANNEL_SCALE)
        return sums.sum(1), (factors * factors.roll(-kernels.PARTNER, 2)).sum(1)

    def weigh(self, policy: Tensor) -> Tensor:
        """Every move's channels, weighed by its position's policy weights."""
        weights = (self._channels * policy[self._positions]).sum(1)
        return policy.new_zeros(self._shape).index_put((self._positions, self._points), weights)


class CompiledPoints:
    """The same for a CPU. The policy must be made from the sums, so that their gradient is last."""

    def __init__(self, rows: Rows, batch: Batch) -> None:
        self._rows, is_empty = rows(), ~batch.has(STONE)
        self._work = _Work(
            table=(self._rows.detach() * CHANNEL_SCALE).round().char().numpy(),
            listed=kernels.list_points(batch.rows.numpy(), is_empty.numpy(), rows.is_bare.numpy()),
            regions=batch.grid.regions.byte().numpy(),
            is_move=batch.has(IS_MOVE).numpy(),
        )

    def pool(self) -> tuple[Tensor, Tensor]:
        totals, products = _Pool.apply(self._rows, self._work)  # type: ignore[no-untyped-call]
        return totals, products

    def weigh(self, policy: Tensor) -> Tensor:
        weights: Tensor = _Weights.apply(policy, self._work)  # type: ignore[no-untyped-call]
        return weights


def points_of(rows: Rows, batch: Batch) -> PlainPoints | CompiledPoints:
    return (PlainPoints if batch.points.is_cuda else CompiledPoints)(rows, batch)


@dataclass
class _Work:
    table: Array
    listed: Array
    regions: Array
    is_move: Array
    # The policy and its weights' gradient, left for the sums: one pass then serves both.
    policy: Array = field(init=False)
    of_weights: Array = field(init=False)


class _Pool(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, work: _Work) -> tuple[Tensor, Tensor]:
        positions, channels = len(work.is_move), rows.shape[1]
        ctx.work, ctx.sums = work, np.zeros((positions, REGIONS, channels), np.int16)
        kernels.add_to_regions(work.table, work.listed, work.regions, ctx.sums)
        totals, products = torch.zeros(2, positions, channels)
        kernels.pool(ctx.sums, totals.numpy(), products.numpy())
        return totals / CHANNEL_SCALE, products / CHANNEL_SCALE**2

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        work, of_table = ctx.work, torch.zeros(ctx.work.table.shape)
        of_totals, of_products = gradients[0].contiguous(), gradients[1] / CHANNEL_SCALE
        of_sums = kernels.sums_gradient(ctx.sums, of_totals.numpy(), of_products.numpy())
        known = work.policy, of_sums, work.of_weights
        kernels.add_table_gradient(work.table, work.listed, work.regions, *known, of_table.numpy())
        return of_table, None


class _Weights(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, policy: Tensor, work: _Work) -> Tensor:
        ctx.work, work.policy = work, policy.detach().numpy()
        weights = torch.zeros(work.is_move.shape)
        kernels.weigh(work.table, work.listed, work.is_move, work.policy, weights.numpy())
        return weights.div_(CHANNEL_SCALE)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        work, of_policy = ctx.work, torch.zeros(ctx.work.policy.shape)
        work.of_weights = gradients[0].contiguous().numpy()
        kernels.add_policy_gradient(work.table, work.listed, work.of_weights, of_policy.numpy())
        return of_policy.div_(CHANNEL_SCALE), None
