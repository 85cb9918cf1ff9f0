"""The network in floating point. `engine/network` in gomoku-core is the same in integers."""

import torch
from torch import Tensor, nn

from training.grid import OFFSETS
from training.points import Points
from training.rows import CHANNEL_SCALE, Rows
from training.samples import IS_RECENT, Array, Batch

CHANNELS = 64
WIDTH = 32
CONTEXTS = 4
STANCES = 2
# The engine's integer for an input of 1, and for a policy weight of 1.
INPUT_SCALE = 128
POLICY_SCALE = 16
# The engine divides the sums of channels, and their products, by this.
SUM_DIVISOR = 4
WEIGHT_LIMIT = 7.99
BYTE_LIMIT = 127
# Within a region each channel is multiplied by the one this much further on.
PARTNER = 16
HIGHEST_FACTOR = 4095 / CHANNEL_SCALE
HIGHEST_INPUT = 32767 / INPUT_SCALE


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
        outputs: Tensor = self.linear(inputs) + self.shifts().index_select(0, situations)
        return outputs


def _pooled(sums: Tensor) -> Tensor:
    """The whole board's sums, and then the regions' products."""
    factors = sums.clamp(max=HIGHEST_FACTOR)
    products = factors * factors.roll(-PARTNER, 2)
    return (torch.cat([sums.sum(1), products.sum(1)], 1) / SUM_DIVISOR).clamp(max=HIGHEST_INPUT)


class Network(nn.Module):
    def __init__(self, meanings: Array) -> None:
        super().__init__()
        self.rows = Rows(meanings, CHANNELS)
        self.first = Layer(2 * CHANNELS, WIDTH)
        self.second = Layer(WIDTH, WIDTH)
        self.value = Layer(WIDTH, 1)
        self.policy_head = Layer(WIDTH, CHANNELS)
        self.nearness = nn.Parameter(torch.zeros(STANCES, 2, OFFSETS))

    def clamp_weights(self) -> None:
        """Keeps the layers' weights within what the engine's 16 bits can hold."""
        self.first.linear.weight.data.clamp_(-WEIGHT_LIMIT / 2, WEIGHT_LIMIT / 2)
        for layer in (self.second, self.value, self.policy_head):
            layer.linear.weight.data.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log odds of the mover's winning, and of each point's being the best move."""
        points, situations = Points(self.rows, batch), batch.situations
        first = self.first(_pooled(points.region_sums()), situations).relu()
        value = self.value(self.second(first, situations).relu(), situations)

        limit = BYTE_LIMIT / POLICY_SCALE
        policy = self.policy_head(first, situations).clamp(-limit, limit)
        moves = points.weigh(policy) + self._nearness(batch)
        return value[:, 0], batch.only_moves(moves)

    def _nearness(self, batch: Batch) -> Tensor:
        weights = self.nearness.index_select(0, batch.situations % STANCES)
        terms = []
        for stone, bit in enumerate(IS_RECENT):
            exists, point = batch.has(bit).max(1)
            kinds = batch.grid.offsets[torch.where(exists, point, batch.grid.area)]
            terms.append(weights[:, stone].gather(1, kinds))
        return terms[0] + terms[1]
