"""A residual network, far too slow to search with, that learns the games and labels positions.

Its labels have none of a single game's luck, so the engine's network learns more from them.
"""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d, one_hot

from training.descent import Course, descend, save
from training.samples import STONE, Array, Batch, Samples

BLOCKS = 8
WIDTH = 128
SHAPES = 16
VIEWS = 10
HEAD_WIDTH = 256
# After these blocks every point is told about the whole board.
POOLING_BLOCKS = (2, 5)
POSITIONS_PER_STEP = 1024
RATE = 0.002
MOVE_WEIGHT = 0.35
# A label holds a move's log odds below the best move's, in steps of one over this.
LABEL_SCALE = 16


class Convolution(nn.Module):
    """Its weights are a matrix, as the Muon optimiser wants them."""

    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(outputs, 9 * inputs) * (gain / (9 * inputs)) ** 0.5)

    def forward(self, planes: Tensor) -> Tensor:
        weight = self.weight.to(planes.dtype).view(len(self.weight), 3, 3, -1)
        return conv2d(planes, weight.permute(0, 3, 1, 2), padding=1)


def _pooled(planes: Tensor) -> Tensor:
    points = planes.permute(0, 2, 3, 1).flatten(1, 2)
    return torch.cat([points.mean(1), points.max(1).values], 1).float()


class Teacher(nn.Module):
    # For each row both colours' shapes, and then the mover's stone and the opponent's.
    features: Tensor

    def __init__(self, meanings: Array, blocks: int, width: int) -> None:
        super().__init__()
        shapes = one_hot(torch.from_numpy(meanings["shapes"].copy()).long(), SHAPES).float()
        # A dead line shows nothing, which leaves its place to a stone.
        shapes[:, :, 0] = 0
        stones = torch.zeros(2, 2, SHAPES)
        stones[0, 0, 0] = stones[1, 1, 0] = 1
        self.register_buffer("features", torch.cat([shapes, stones]).flatten(1), persistent=False)
        self.stem = Convolution(4 * 2 * SHAPES, width, 4)
        self.firsts = nn.ModuleList(Convolution(width, width, 2) for _ in range(blocks))
        self.seconds = nn.ModuleList(Convolution(width, width, 0) for _ in range(blocks))
        self.views = nn.Parameter(torch.zeros(1, width))
        self.by_view = nn.Parameter(torch.zeros(VIEWS, width))
        pooling = [str(block) for block in POOLING_BLOCKS if block < blocks]
        self.whole = nn.ModuleDict({block: nn.Linear(2 * width, width) for block in pooling})
        self.value = nn.Sequential(
            nn.Linear(2 * width, HEAD_WIDTH), nn.ReLU(), nn.Linear(HEAD_WIDTH, 1)
        )
        # Eight wide, which a GPU's matrix units need; they are added up.
        self.policy = nn.Parameter(torch.zeros(width, 8))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log odds of the mover's winning, and of each point's being the best move."""
        kind = torch.bfloat16 if self.features.is_cuda else torch.float32
        stones = (batch.points & STONE).long()[..., None]
        sides = (stones - 1) ^ (batch.views[:, None, None] & 1)
        rows = torch.where(stones == 0, batch.rows, len(self.features) - 2 + sides)
        size = batch.grid.size
        inputs = self.features.to(kind)[rows].view(len(rows), size, size, -1).permute(0, 3, 1, 2)
        shift = self.views + self.by_view.index_select(0, batch.views)
        planes = self.stem(inputs) + shift.to(kind)[..., None, None]
        for block, (first, second) in enumerate(zip(self.firsts, self.seconds, strict=True)):
            inner = first(planes.relu())
            if str(block) in self.whole:
                inner = inner + self.whole[str(block)](_pooled(inner)).to(kind)[..., None, None]
            planes = planes + second(inner.relu())
        planes = planes.relu()
        moves = planes.permute(0, 2, 3, 1).flatten(1, 2) @ self.policy.to(kind)
        return self.value(_pooled(planes))[:, 0], batch.only_moves(moves.float().sum(2))


def train_teacher(samples: Samples, steps: int, path: Path, start: Path | None) -> Teacher:
    """Goes on from the weights at `start` and leaves its own at `path`, unless they are there."""
    torch.manual_seed(1)
    teacher = Teacher(samples.rows, BLOCKS, WIDTH).to(samples.device)
    if not path.exists():
        if start is not None:
            teacher.load_state_dict(torch.load(start, map_location=samples.device))
        matrices = [part.weight for part in teacher.modules() if isinstance(part, Convolution)]
        others = [p for p in teacher.parameters() if all(p is not matrix for matrix in matrices)]
        optimisers = [
            torch.optim.Muon(matrices, RATE, weight_decay=0.2, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, RATE / 2, betas=(0.9, 0.99), fused=True),
        ]
        selection, checkpoint = samples.select(held_out=False), path.with_suffix(".unfinished")
        course = Course(
            samples, selection, Batch.targets, steps, POSITIONS_PER_STEP, MOVE_WEIGHT, turned=True
        )
        descend(teacher, optimisers, course, checkpoint)
        save(path, {name: weights.half() for name, weights in teacher.state_dict().items()})
        checkpoint.unlink()
    teacher.load_state_dict(torch.load(path, map_location=samples.device))
    return teacher


class Labels:
    """The teacher's word on every position. The moves take as much memory as the boards do."""

    @torch.no_grad()
    def __init__(self, teacher: Teacher, samples: Samples) -> None:
        self._samples = samples
        self._values = torch.empty(len(samples), device=samples.device)
        self._gaps = torch.empty_like(samples.boards)
        for held_out in (False, True):
            selection = samples.select(held_out=held_out, detours=True)
            for batch in samples.in_order(selection, 2 * POSITIONS_PER_STEP):
                values, moves = teacher(batch)
                gaps = (moves.amax(1, keepdim=True) - moves) * LABEL_SCALE
                self._values[batch.numbers] = values.sigmoid()
                places = samples.places(batch.numbers, batch.grid)
                self._gaps[places] = gaps.round().clamp(max=255).byte()

    def __call__(self, batch: Batch) -> tuple[Tensor, Tensor]:
        gaps = self._gaps[self._samples.places(batch.numbers, batch.grid)]
        return self._values[batch.numbers], batch.only_moves(gaps / -LABEL_SCALE).softmax(1)
