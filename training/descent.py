"""Gradient descent for any model of values and moves. It saves, and takes up where it stopped."""

import io
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.files import write_atomically
from training.samples import Batch, Samples, Selection

STEPS_PER_SAVE = 2000
WARM_UP_STEPS = 100
POSITIONS_PER_MEASUREMENT = 1024

# A batch's values, NaN where unknown, and each point's chance of being best.
Targets = Callable[[Batch], tuple[Tensor, Tensor]]


@dataclass(frozen=True)
class Course:
    """What a model is to learn."""

    samples: Samples
    selection: Selection
    targets: Targets
    steps: int
    positions_per_step: int
    # What a move's loss counts for, beside a value's.
    move_weight: float
    # Whether the boards are turned and mirrored, for a model that does not see them as alike.
    turned: bool = False


def descend(
    model: nn.Module, optimisers: Sequence[torch.optim.Optimizer], course: Course, checkpoint: Path
) -> None:
    """Each optimiser's rate is the peak, from which it falls to nothing."""
    if not course.selection:
        raise ValueError("too few games to train on")
    peaks = [[group["lr"] for group in optimiser.param_groups] for optimiser in optimisers]
    done, started = 0, time.monotonic()
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=course.samples.device)
        model.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["steps"]

    batches = course.samples.shuffled(course.selection, course.positions_per_step)
    for step, (size, numbers) in enumerate(islice(batches, done, course.steps), done + 1):
        batch = course.samples.batch(size, numbers, step % 8 if course.turned else 0)
        model.zero_grad()
        torch.autograd.backward(_loss(model, batch, course))
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        share = min(step / WARM_UP_STEPS, 1 - (step - 1) / course.steps)
        for optimiser, rates in zip(optimisers, peaks, strict=True):
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * share
            optimiser.step()
        if step % STEPS_PER_SAVE == 0 or step == course.steps:
            states = [optimiser.state_dict() for optimiser in optimisers]
            save(checkpoint, {"network": model.state_dict(), "optimisers": states, "steps": step})
            print(f"step {step} of {course.steps}, {time.monotonic() - started:.0f} s", flush=True)


def save(path: Path, state: object) -> None:
    buffer = io.BytesIO()
    torch.save(state, buffer)
    write_atomically(path, buffer.getvalue())


def _loss(model: nn.Module, batch: Batch, course: Course) -> Tensor:
    (values, moves), (wanted, chances) = model(batch), course.targets(batch)
    value_loss = binary_cross_entropy_with_logits(
        values, wanted.nan_to_num(), (~wanted.isnan()).float(), reduction="sum"
    )
    return (
        value_loss + course.move_weight * _move_loss(moves, chances)
    ) / course.positions_per_step


def _move_loss(moves: Tensor, chances: Tensor) -> Tensor:
    return -(moves.log_softmax(1) * chances).sum()


@dataclass(frozen=True)
class Errors:
    value: float
    moves: float

    def __str__(self) -> str:
        return f"value error {self.value:.5f}, move loss {self.moves:.4f}"


@torch.no_grad()
def measure(
    model: nn.Module, samples: Samples, selection: Selection, targets: Targets = Batch.targets
) -> Errors:
    """The mean squared error of the expected points, and the moves' mean cross-entropy."""
    totals = torch.zeros(4, dtype=torch.float64, device=samples.device)
    for batch in samples.in_order(selection, POSITIONS_PER_MEASUREMENT):
        (values, moves), (wanted, chances) = model(batch), targets(batch)
        squares = (values.sigmoid() - wanted).square()
        sums = squares.nansum(), (~wanted.isnan()).sum(), _move_loss(moves, chances), chances.sum()
        totals += torch.stack(sums)
    return Errors(*(totals[::2] / totals[1::2]).tolist())
