"""Fits a network to samples, saving as it goes so that it can take up where it stopped."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training.files import write_atomically
from training.model import Network, Points
from training.restore import restore
from training.samples import NO_MOVE, Array, Batch, Samples

POSITIONS_PER_STEP = 1024
# As many as keep their channels in the processor's cache.
POSITIONS_PER_BATCH = 128
STEPS_PER_SAVE = 1000
WARM_UP_STEPS = 50


@dataclass(frozen=True)
class Settings:
    steps: int
    rate: float = 0.012
    # What a move's loss counts for, beside a value's.
    move_weight: float = 0.05
    decay: float = 0.01
    # For the factors that few positions touch.
    fine_rate: float = 0.0015
    fine_decay: float = 0.6

    @classmethod
    def gentle(cls, steps: int) -> "Settings":
        """For a network that knows more than these samples show, and must not forget it."""
        return cls(steps, rate=0.003, move_weight=0.15, decay=0, fine_rate=0.0007)


@dataclass(frozen=True)
class Errors:
    value: float
    moves: float

    def __str__(self) -> str:
        return f"value error {self.value:.5f}, move loss {self.moves:.4f}"


def fit(
    samples: Samples,
    settings: Settings,
    checkpoint: Path,
    start: Path | None = None,
    refined: Path | None = None,
) -> Network:
    """Goes on from `checkpoint` if it exists, else from the weights of checkpoint `start`.

    Failing both, it starts from the engine's file `refined`, or from nothing.
    """
    if len(samples.training) == 0 or len(samples.held_out) == 0:
        raise ValueError("too few games: some are needed for training and some to hold out")
    torch.manual_seed(1)
    network = restore(refined, samples.rows) if refined else Network(samples.rows)
    fine = network.rows.fine
    others = [weights for weights in network.parameters() if weights is not fine]
    groups: list[dict[str, Any]] = [
        {"params": others, "peak": settings.rate},
        {"params": [fine], "peak": settings.fine_rate, "weight_decay": settings.fine_decay},
    ]
    optimiser = torch.optim.AdamW(
        groups, betas=(0.9, 0.99), weight_decay=settings.decay, fused=True
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        _take_weights(network, saved)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["steps"]
    elif start is not None:
        _take_weights(network, torch.load(start))

    for step, chosen in enumerate(_shuffled_steps(samples.training, settings.steps), 1):
        if step <= done:
            continue
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(step / WARM_UP_STEPS, 1 - (step - 1) / settings.steps)
        optimiser.zero_grad()
        _add_gradients(network, list(samples.batches(chosen, POSITIONS_PER_BATCH)), settings)
        optimiser.step()
        network.clamp_weights()
        if step % STEPS_PER_SAVE == 0 or step == settings.steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            buffer = io.BytesIO()
            torch.save(state | {"steps": step}, buffer)
            write_atomically(checkpoint, buffer.getvalue())
            print(f"step {step} of {settings.steps}", flush=True)
    return network


def _take_weights(network: Network, saved: dict[str, Any]) -> None:
    # Checkpoints of version 0.1.0 have no base rows, and another name for the policy head.
    weights = {"rows.base": torch.zeros_like(network.rows.base)} | saved["network"]
    network.load_state_dict({k.replace("taste.", "policy_head."): v for k, v in weights.items()})


def _shuffled_steps(positions: Array, steps: int) -> Iterator[Array]:
    """Each step's positions: all of them in turn, in an order that is the same on every run."""
    random = np.random.default_rng(1)
    left = positions[:0]
    for _ in range(steps):
        if len(left) < POSITIONS_PER_STEP:
            left = random.permutation(positions)
        chosen, left = left[:POSITIONS_PER_STEP], left[POSITIONS_PER_STEP:]
        yield chosen


def _add_gradients(network: Network, batches: list[Batch], settings: Settings) -> None:
    # Only the rows in use are put together from their factors, and only once for all batches.
    rows = [np.ascontiguousarray(batch.points["rows"]) for batch in batches]
    is_used = np.bincount(np.concatenate([some.ravel() for some in rows])) > 0
    places = (np.cumsum(is_used) - 1).astype(np.uint16)
    table = network.rows(np.flatnonzero(is_used))
    gradient = torch.zeros_like(table)
    for batch, some in zip(batches, rows, strict=True):
        points = Points(table, places.take(some))
        values, moves = network(batch, points)
        logits, targets = _valued(batch, values)
        loss = binary_cross_entropy_with_logits(logits, targets, reduction="sum")
        loss = loss + settings.move_weight * _move_loss(batch, moves)
        torch.autograd.backward(loss / POSITIONS_PER_STEP)
        gradient += points.table_gradient()
    table.backward(gradient)


def _valued(batch: Batch, values: Tensor) -> tuple[Tensor, Tensor]:
    """The values that have a target, and their targets."""
    targets = torch.from_numpy(batch.positions["value"].copy())
    has_target = ~targets.isnan()
    return values[has_target], targets[has_target]


def _move_loss(batch: Batch, moves: Tensor) -> Tensor:
    best = torch.from_numpy(batch.positions["best"].astype(np.int64))
    return cross_entropy(moves, best, ignore_index=NO_MOVE, reduction="sum")


def measure(network: Network, samples: Samples, chosen: Array) -> Errors:
    """The mean squared error of the expected points, and the moves' mean cross-entropy."""
    value_sum, move_sum, value_count, move_count = 0.0, 0.0, 0, 0
    with torch.no_grad():
        table = network.rows(np.arange(len(samples.rows)))
        for batch in samples.batches(chosen, POSITIONS_PER_BATCH):
            values, moves = network(batch, Points(table, batch.points["rows"]))
            logits, targets = _valued(batch, values)
            value_sum += (logits.sigmoid() - targets).square().sum().item()
            value_count += len(targets)
            move_sum += _move_loss(batch, moves).item()
            move_count += int(np.count_nonzero(batch.positions["best"] != NO_MOVE))
    return Errors(value_sum / value_count, move_sum / move_count)
