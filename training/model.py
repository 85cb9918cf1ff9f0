"""The network in floating point. `engine/network` in gomoku-core is the same in integers."""

import torch
from torch import Tensor, nn

from training.grid import OFFSETS
from training.points import points_of
from training.rows import Rows
from training.samples import IS_RECENT, Array, Batch

CHANNELS = 64
FIRST_WIDTH = 64
# The second layer's outputs, which is also how many the engine computes at once.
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
# An output that is positive in a smaller share of a batch is taken for dead.
LEAST_ACTIVITY = 0.01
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

    def rectified(self, inputs: Tensor, situations: Tensor) -> Tensor:
        outputs = self.forward(inputs, situations).relu()
        self._activity = outputs.detach().sign().mean(0)
        return outputs

    def revive(self, step: float) -> None:
        """Raises the outputs that were dead in the last batch, since no gradient reaches them."""
        self.linear.bias.data.add_(self._activity < LEAST_ACTIVITY, alpha=step)


class Network(nn.Module):
    def __init__(self, meanings: Array) -> None:
        super().__init__()
        self.rows = Rows(meanings, CHANNELS)
        self.first = Layer(2 * CHANNELS, FIRST_WIDTH)
        self.second = Layer(FIRST_WIDTH, WIDTH)
        self.value = Layer(WIDTH, 1)
        self.policy_head = Layer(FIRST_WIDTH, CHANNELS)
        self.nearness = nn.Parameter(torch.zeros(STANCES, 2, OFFSETS))

    def clamp_weights(self) -> None:
        """Keeps the layers' weights within what the engine's 16 bits can hold."""
        self.first.linear.weight.data.clamp_(-WEIGHT_LIMIT / 2, WEIGHT_LIMIT / 2)
        for layer in (self.second, self.value, self.policy_head):
            layer.linear.weight.data.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log odds of the mover's winning, and of each point's being the best move."""
        points, situations = points_of(self.rows, batch), batch.situations
        inputs = (torch.cat(points.pool(), 1) / SUM_DIVISOR).clamp(max=HIGHEST_INPUT)
        first = self.first.rectified(inputs, situations)
        value = self.value(self.second.rectified(first, situations), situations)

        limit = BYTE_LIMIT / POLICY_SCALE
        policy = self.policy_head(first, situations).clamp(-limit, limit)
        moves = points.weigh(policy) + self._nearness(batch)
        return value[:, 0], batch.only_moves(moves)

    def _nearness(self, batch: Batch) -> Tensor:
        grid, terms = batch.grid, []
        for stone, bit in enumerate(IS_RECENT):
            # By stance, the stone's point or none, and the move's point.
            table = self.nearness[:, stone].index_select(1, grid.offsets.flatten())
            mark, point = (batch.points & bit).max(1)
            point = torch.where(mark != 0, point, grid.area)
            lines = batch.situations % STANCES * len(grid.offsets) + point
            terms.append(table.view(-1, grid.area).index_select(0, lines))
        return terms[0] + terms[1]
