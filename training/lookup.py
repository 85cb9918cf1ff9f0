"""Sums of table rows, with a gradient that is quick though a few rows have most of the uses."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


def row_sums(table: Tensor, rows: Tensor) -> Tensor:
    """For each line of `rows`, the sum of those rows of `table`, which has at most 65,536."""
    sums: Tensor = _RowSums.apply(table, rows)  # type: ignore[no-untyped-call]
    return sums


class _RowSums(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, table: Tensor, rows: Tensor) -> Tensor:
        ctx.saved = rows, len(table)
        return embedding_bag(rows, table.detach(), mode="sum")

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        (rows, length), gradient = ctx.saved, gradients[0].contiguous()
        if gradient.is_cuda:
            total = gradient.new_zeros(length, gradient.shape[1])
            for column in rows.T.contiguous():
                total.index_add_(0, column, gradient)
            return total, None
        # It is itself a sum of rows once the uses are sorted, which for 16-bit numbers takes
        # linear time. On a CPU that is several times faster than scattering.
        uses = rows.numpy().astype(np.uint16).ravel()
        users = np.argsort(uses, kind="stable") // rows.shape[1]
        counts = np.bincount(uses, minlength=length)
        starts = torch.from_numpy(np.cumsum(counts) - counts)
        return embedding_bag(torch.from_numpy(users), gradient, starts, mode="sum"), None
