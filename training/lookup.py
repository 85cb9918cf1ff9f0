"""Sums of table rows, with a gradient that is quick on a CPU."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from training.samples import Array


def row_sums(table: Tensor, rows: Array) -> Tensor:
    """For each line of `rows`, the sum of those rows of `table`. Autograd does not follow it."""
    return embedding_bag(torch.from_numpy(rows.astype(np.int32)), table.detach(), mode="sum")


def table_gradient(gradients: Tensor, rows: Array, table_length: int) -> Tensor:
    """The gradient of the table, from that of its `row_sums`.

    It is itself a sum of rows once the uses are sorted, which for 16-bit numbers takes linear
    time. PyTorch's own way scatters, and is several times slower.
    """
    uses = rows.ravel()
    users = np.argsort(uses, kind="stable") // rows.shape[1]
    counts = np.bincount(uses, minlength=table_length)
    starts = np.cumsum(counts) - counts
    return embedding_bag(torch.from_numpy(users), gradients, torch.from_numpy(starts), mode="sum")
