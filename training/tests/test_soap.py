import pytest
import torch

from training.soap import Soap


@pytest.mark.parametrize("outputs", [4, 200])
def test_it_fits_inputs_that_move_together_far_better_than_adam(outputs):
    torch.manual_seed(1)
    turn = torch.linalg.qr(torch.randn(16, 16)).Q
    inputs = torch.randn(256, 16) * torch.logspace(-2, 1, 16) @ turn
    wanted = inputs @ torch.randn(16, outputs)

    def error(kind):
        weights = torch.zeros(outputs, 16, requires_grad=True)
        optimiser = kind([weights])
        for step in range(300):
            optimiser.zero_grad()
            loss = (inputs @ weights.T - wanted).square().mean()
            loss.backward()
            optimiser.param_groups[0]["lr"] = 0.1 * (1 - step / 300)
            optimiser.step()
        return loss.item()

    assert error(lambda weights: Soap(weights, 0.1, 0)) < 0.1 * error(torch.optim.Adam)
