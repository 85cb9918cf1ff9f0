"""SOAP (Vyas and others, 2024): Adam along the principal axes of a matrix's gradients.

The network's inputs differ a thousandfold in size and move together, which plain Adam is slow at.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, SPREAD_MOMENTUM, AXES_MOMENTUM = 0.9, 0.99, 0.98
STEPS_PER_AXES = 20
# A longer side keeps its own axes, since finding others would take too long.
LONGEST_TURNED_SIDE = 128


class Soap(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], rate: float, decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in group["params"]:
                direction = _direction(matrix.grad, self.state[matrix])
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"])


def _direction(gradient: Tensor, state: dict[str, Any]) -> Tensor:
    if not state:
        state |= {name: torch.zeros_like(gradient) for name in ("mean", "spread")} | {"step": 0}
    state["step"] += 1
    step = state["step"]
    for side, matrix in (("left", gradient), ("right", gradient.T)):
        if len(matrix) <= LONGEST_TURNED_SIDE:
            state[side] = AXES_MOMENTUM * state.get(side, 0) + matrix @ matrix.T
            if step < 5 or step % STEPS_PER_AXES == 0:
                # Sorted by size, so each keeps about the spread of the one that it replaces.
                state[f"{side} axes"] = torch.linalg.eigh(state[side].double())[1].float()
    left, right = state.get("left axes"), state["right axes"]

    def turned(matrix: Tensor) -> Tensor:
        product: Tensor = (matrix if left is None else left.T @ matrix) @ right
        return product

    mean = state["mean"].lerp_(gradient, 1 - MOMENTUM) / (1 - MOMENTUM**step)
    spread = state["spread"].lerp_(turned(gradient).square(), 1 - SPREAD_MOMENTUM)
    direction: Tensor = turned(mean) / ((spread / (1 - SPREAD_MOMENTUM**step)).sqrt() + 1e-8)
    return (direction if left is None else left @ direction) @ right.T  # type: ignore[no-any-return]
