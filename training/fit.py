"""Fits the engine's network to the games' own targets, or to a teacher's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from training.descent import Course, Targets, descend
from training.model import Network
from training.restore import restore
from training.samples import Samples
from training.soap import Soap


@dataclass(frozen=True)
class Settings:
    steps: int
    positions_per_step: int
    rate: float = 0.012
    move_weight: float = 0.2
    decay: float = 0.01
    # For the factors that few positions touch.
    fine_rate: float = 0.002
    fine_decay: float = 0.1

    @classmethod
    def gentle(cls, steps: int, positions_per_step: int) -> "Settings":
        """For a network that knows more than these samples show, and must not forget it."""
        return cls(steps, positions_per_step, rate=0.008, decay=0, fine_rate=0.001, fine_decay=0.5)


def fit(
    samples: Samples,
    targets: Targets,
    settings: Settings,
    checkpoint: Path,
    start: Path | None = None,
    refined: Path | None = None,
) -> Network:
    """Goes on from `checkpoint` if it exists, else from the weights of checkpoint `start`.

    Failing both, it starts from the engine's file `refined`, or from nothing.
    """
    torch.manual_seed(1)
    network = restore(refined, samples.rows) if refined else Network(samples.rows)
    if start is not None:
        network.load_state_dict(torch.load(start, map_location="cpu")["network"])
    network.to(samples.device)
    optimisers = _optimisers(network, settings)
    selection = samples.select(held_out=False, detours=True)
    steps, positions = settings.steps, settings.positions_per_step
    course = Course(samples, selection, targets, steps, positions, settings.move_weight)
    descend(network, optimisers, course, checkpoint)
    return network


def _optimisers(network: Network, settings: Settings) -> list[torch.optim.Optimizer]:
    fine, layers = network.rows.fine, (network.first, network.second, network.policy_head)
    matrices = [network.rows.coarse, *(layer.linear.weight for layer in layers)]
    others = [p for p in network.parameters() if all(p is not own for own in [fine, *matrices])]
    groups: list[dict[str, Any]] = [
        {"params": others},
        {"params": [fine], "lr": settings.fine_rate, "weight_decay": settings.fine_decay},
    ]
    adam = torch.optim.AdamW(
        groups, settings.rate, betas=(0.9, 0.99), weight_decay=settings.decay, fused=True
    )

    def mend(*_: object) -> None:
        network.clamp_weights()
        for layer in (network.first, network.second):
            layer.revive(adam.param_groups[0]["lr"])

    adam.register_step_post_hook(mend)
    return [Soap(matrices, settings.rate, settings.decay), adam]
