"""The network in floating point. `engine/network` in gomoku-core is the same in integers."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from training.lookup import row_sums, table_gradient
from training.samples import NO_OFFSET, Array, Batch

CHANNELS = 64
WIDTH = 32
CONTEXTS = 4
STANCES = 2
OFFSETS = 36
# The engine's integer for a channel of 1, for an input of 1, and for a policy weight of 1.
CHANNEL_SCALE = 128
INPUT_SCALE = 128
POLICY_SCALE = 16
# The engine divides the sums of channels by this.
SUM_DIVISOR = 4
ROW_LIMIT = 64
WEIGHT_LIMIT = 7.99
BYTE_LIMIT = 127
HIGHEST_CHANNEL = BYTE_LIMIT / CHANNEL_SCALE
# The share of its gradient that a weight keeps when out of range, so that it can come back.
LEAK = 0.1


class Rows(nn.Module):
    """Each row as a sum of shared factors, so that a rare line borrows from its relatives."""

    # What the factors are added to: the rows of the network that is being refined, or zeros.
    base: Tensor

    def __init__(self, meanings: Array) -> None:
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
        self._factors_of = np.hstack([coarse_of, fine_of + coarse_count]).astype(np.uint16)
        self._highest = torch.from_numpy(np.where(meanings["bare"], 0, ROW_LIMIT - 1)).float()
        self.register_buffer("base", torch.zeros(len(meanings), CHANNELS))
        self.coarse = nn.Parameter(0.07 * torch.randn(coarse_count, CHANNELS))
        self.fine = nn.Parameter(torch.zeros(fine_count, CHANNELS))

    def forward(self, rows: Array) -> Tensor:
        """These rows, rounded and bounded as the engine will hold them."""
        factors = torch.cat([self.coarse, self.fine])
        parts = self._factors_of[rows], self.base[rows], self._highest[rows, None]
        table: Tensor = _QuantisedSums.apply(factors, *parts)  # type: ignore[no-untyped-call]
        return table


class _QuantisedSums(torch.autograd.Function):
    """The gradient passes through the rounding, and leaks through the bounds."""

    @staticmethod
    def forward(
        ctx: Any, factors: Tensor, factors_of: Array, base: Tensor, highest: Tensor
    ) -> Tensor:
        rounded = row_sums(factors, factors_of).add_(base).mul_(CHANNEL_SCALE).round_()
        held = rounded.clamp(min=-ROW_LIMIT).minimum(highest)
        is_outside = rounded.sub_(held).abs_().clamp_(max=1)
        ctx.saved = is_outside.mul_(LEAK - 1).add_(1), factors_of, len(factors)
        return held.div_(CHANNEL_SCALE)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None, None]:
        shares, factors_of, count = ctx.saved
        return table_gradient(gradients[0] * shares, factors_of, count), None, None, None


def _number(kinds: list[list[Array]]) -> tuple[Array, int]:
    """For each row its factor of each kind, and the number of factors."""
    columns, count = [], 0
    for traits in kinds:
        distinct, numbers = np.unique(np.column_stack(traits), axis=0, return_inverse=True)
        columns.append(numbers.ravel() + count)
        count += len(distinct)
    return np.column_stack(columns), count


class Points:
    """Every point's channels in a batch.

    They are nearly all of the work, so their gradient is worked out here in one pass, where
    autograd would take five.
    """

    def __init__(self, table: Tensor, rows: Array) -> None:
        self._rows, self._table_length = rows.reshape(-1, 4), len(table)
        sums = row_sums(table, self._rows).view(len(rows), -1, CHANNELS)
        self._channels = sums.clamp_(0, HIGHEST_CHANNEL)
        self.sums = self._channels.sum(1).requires_grad_()

    def weigh(self, policy: Tensor) -> Tensor:
        """Each point's channels, weighed by its position's policy weights."""
        self._policy = policy.detach()
        self._weights = torch.bmm(policy[:, None], self._channels.transpose(1, 2))[:, 0]
        if self._weights.requires_grad:
            self._weights.retain_grad()
        return self._weights

    def table_gradient(self) -> Tensor:
        """The table's gradient, once a loss of the sums and the weights has gone backward."""
        by_sum, by_weight = self.sums.grad, self._weights.grad
        assert by_sum is not None and by_weight is not None
        gradients = torch.addcmul(by_sum[:, None], by_weight[:, :, None], self._policy[:, None])
        torch.ops.aten.hardtanh_backward.grad_input(
            gradients, self._channels, 0, HIGHEST_CHANNEL, grad_input=gradients
        )
        return table_gradient(gradients.view(-1, CHANNELS), self._rows, self._table_length)


class Layer(nn.Module):
    """A linear layer with a bias for each situation."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.linear = nn.Linear(inputs, outputs)
        self.by_stance = nn.Parameter(torch.zeros(1, STANCES, outputs))
        self.by_situation = nn.Parameter(torch.zeros(CONTEXTS, STANCES, outputs))

    def shifts(self) -> Tensor:
        """What each situation adds to the linear layer's own bias."""
        return (self.by_stance + self.by_situation).flatten(0, 1)

    def forward(self, inputs: Tensor, situations: Tensor) -> Tensor:
        outputs: Tensor = self.linear(inputs) + self.shifts()[situations]
        return outputs


class Network(nn.Module):
    def __init__(self, meanings: Array) -> None:
        super().__init__()
        self.rows = Rows(meanings)
        self.first = Layer(CHANNELS, WIDTH)
        self.second = Layer(WIDTH, WIDTH)
        self.value = Layer(WIDTH, 1)
        self.policy_head = Layer(WIDTH, CHANNELS)
        self.nearness = nn.Parameter(torch.zeros(STANCES, 2, OFFSETS))

    def clamp_weights(self) -> None:
        """Keeps the layers' weights within what the engine's 16 bits can hold."""
        self.first.linear.weight.data.clamp_(-WEIGHT_LIMIT / 2, WEIGHT_LIMIT / 2)
        for layer in (self.second, self.value, self.policy_head):
            layer.linear.weight.data.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)

    def forward(self, batch: Batch, points: Points) -> tuple[Tensor, Tensor]:
        """The log odds of the mover's winning, and of each point's being the best move."""
        situations = torch.from_numpy(batch.positions["situation"].astype(np.int64))
        inputs = points.sums * (CHANNEL_SCALE / SUM_DIVISOR / INPUT_SCALE)
        first = self.first(inputs, situations).relu()
        value = self.value(self.second(first, situations).relu(), situations)

        limit = BYTE_LIMIT / POLICY_SCALE
        policy = self.policy_head(first, situations).clamp(-limit, limit)
        moves = points.weigh(policy)
        offsets = torch.from_numpy(batch.points["offsets"].astype(np.int64))
        nearness = self.nearness[situations % STANCES]
        for stone in range(2):
            kinds = offsets[..., stone].clamp(max=OFFSETS - 1)
            moves = moves + nearness[:, stone].gather(1, kinds)
        return value[:, 0], moves.masked_fill(offsets[..., 0] == NO_OFFSET, -1e4)
