"""The network in floating point. `engine/network` in gomoku-core is the same in integers."""

import torch
from torch import Tensor, nn
from torch.nn.functional import hardtanh

from training.grid import OFFSETS
from training.lookup import row_sums
from training.rows import CHANNEL_SCALE, Rows
from training.samples import IS_RECENT, STONE, Array, Batch

CHANNELS = 64
WIDTH = 32
CONTEXTS = 4
STANCES = 2
# The engine's integer for an input of 1, and for a policy weight of 1.
INPUT_SCALE = 128
POLICY_SCALE = 16
# The engine divides the sums of channels by this.
SUM_DIVISOR = 4
WEIGHT_LIMIT = 7.99
BYTE_LIMIT = 127
HIGHEST_CHANNEL = BYTE_LIMIT / CHANNEL_SCALE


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


class Network(nn.Module):
    def __init__(self, meanings: Array) -> None:
        super().__init__()
        self.rows = Rows(meanings, CHANNELS)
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

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log odds of the mover's winning, and of each point's being the best move."""
        channels, situations = self._channels(batch), batch.situations
        inputs = channels.sum(1) * (CHANNEL_SCALE / SUM_DIVISOR / INPUT_SCALE)
        first = self.first(inputs, situations).relu()
        value = self.value(self.second(first, situations).relu(), situations)

        limit = BYTE_LIMIT / POLICY_SCALE
        policy = self.policy_head(first, situations).clamp(-limit, limit)
        moves = (channels @ policy[..., None])[..., 0] + self._nearness(batch)
        return value[:, 0], batch.only_moves(moves)

    def _channels(self, batch: Batch) -> Tensor:
        """By position and point. Only an empty point with a stone in sight has any."""
        is_active = ~(batch.has(STONE) | self.rows.is_bare[batch.rows].all(2))
        active = is_active.flatten().nonzero()[:, 0]
        some = row_sums(self.rows(), batch.rows.flatten(0, 1).index_select(0, active))
        channels = some.new_zeros(is_active.numel(), CHANNELS)
        channels.index_copy_(0, active, hardtanh(some, 0, HIGHEST_CHANNEL))
        return channels.view(*is_active.shape, CHANNELS)

    def _nearness(self, batch: Batch) -> Tensor:
        weights = self.nearness.index_select(0, batch.situations % STANCES)
        terms = []
        for stone, bit in enumerate(IS_RECENT):
            exists, point = batch.has(bit).max(1)
            kinds = batch.grid.offsets[torch.where(exists, point, batch.grid.area)]
            terms.append(weights[:, stone].gather(1, kinds))
        return terms[0] + terms[1]
