import re
import subprocess
from pathlib import Path

import pytest
import torch

from training import descent, model
from training.__main__ import BUILT_IN
from training.descent import measure
from training.fit import Settings, fit
from training.lookup import row_sums
from training.model import CHANNELS, Network
from training.points import CompiledPoints, PlainPoints
from training.quantise import quantise
from training.restore import restore
from training.samples import IS_MOVE, Batch

NETWORK = Path(__file__).parents[2] / BUILT_IN


def held_out_errors(network, samples):
    return measure(network, samples, samples.select(held_out=True))


def assert_the_engine_agrees(errors, lab, player, games, folder=None):
    report = subprocess.check_output([lab, "validate", player, games], cwd=folder, text=True)
    value, moves, _ = map(float, re.findall(r"\d+\.\d+", report))
    assert value == pytest.approx(errors.value, rel=0.03)
    assert moves == pytest.approx(errors.moves, rel=0.01)


def test_the_lookup_and_its_gradient_are_those_of_autograd():
    torch.manual_seed(1)
    table = torch.randn(30, 8, requires_grad=True)
    rows, gradients = torch.randint(25, (100, 4)), torch.randn(100, 8)
    ours, plain = row_sums(table, rows), table[rows].sum(1)
    torch.testing.assert_close(ours, plain)
    torch.testing.assert_close(*(torch.autograd.grad(s, table, gradients) for s in (ours, plain)))


@pytest.mark.parametrize("gain", [1, 30])
def test_the_compiled_loops_give_what_plain_pytorch_does(samples, monkeypatch, gain):
    torch.manual_seed(1)
    network = Network(samples.rows)
    # Large weights reach the bounds of the channels and of the factors.
    network.rows.coarse.data *= gain
    batch = samples.batch(15, samples.select(held_out=True)[15][::7])
    luck = torch.randn(batch.points.shape)
    results = []
    for points in (CompiledPoints, PlainPoints):
        monkeypatch.setattr(model, "points_of", points)
        values, moves = network(batch)
        moves = moves * batch.has(IS_MOVE)
        loss = values.sum() + (moves * luck).sum()
        results.append([values, moves, *torch.autograd.grad(loss, list(network.parameters()))])
    for compiled, plain in zip(*results, strict=True):
        assert plain.abs().max() > 0
        torch.testing.assert_close(compiled, plain, rtol=1e-3, atol=1e-4 * plain.abs().max().item())


def test_a_dead_output_is_brought_back(samples):
    network = restore(NETWORK, samples.rows)
    batch = samples.batch(15, samples.select(held_out=True)[15])
    network.first.linear.bias.data[:2] = torch.tensor([-99.0, 99.0])
    network(batch)
    network.first.revive(0.5)
    assert network.first.linear.bias[:2].tolist() == [-98.5, 99]


def test_training_learns_and_the_engine_computes_the_same(samples, lab, games, tmp_path):
    untrained = held_out_errors(Network(samples.rows), samples)
    network = fit(samples, Batch.targets, Settings(250, 256), tmp_path / "checkpoint.pt")
    errors = held_out_errors(network, samples)
    assert errors.value < 0.8 * untrained.value
    assert errors.moves < 0.8 * untrained.moves

    (tmp_path / "network.bin").write_bytes(quantise(network, samples.rows))
    assert_the_engine_agrees(errors, lab, "network=network.bin", games, tmp_path)


def test_interrupted_training_ends_as_if_it_had_not_been(samples, tmp_path, monkeypatch):
    monkeypatch.setattr(descent, "STEPS_PER_SAVE", 2)
    settings = Settings(5, 64, rate=0.5)
    whole = quantise(fit(samples, Batch.targets, settings, tmp_path / "whole.pt"), samples.rows)

    loss, calls = descent._loss, []

    def interrupted_once(*arguments):
        calls.append(None)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return loss(*arguments)

    monkeypatch.setattr(descent, "_loss", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        fit(samples, Batch.targets, settings, tmp_path / "resumed.pt")
    assert (
        quantise(fit(samples, Batch.targets, settings, tmp_path / "resumed.pt"), samples.rows)
        == whole
    )
    assert len(calls) == 4 + 3


def test_training_starts_from_the_weights_of_another_checkpoint(samples, tmp_path):
    earlier, old = Network(samples.rows), tmp_path / "old.pt"
    earlier.rows.coarse.data.normal_()
    torch.save({"network": earlier.state_dict()}, old)
    network = fit(samples, Batch.targets, Settings(1, 64, rate=0), tmp_path / "new.pt", old)
    assert torch.equal(network.rows.coarse, earlier.rows.coarse)


def test_the_built_in_network_is_restored_as_the_engine_computes_it(samples, lab, games):
    network = restore(NETWORK, samples.rows)
    errors = held_out_errors(network, samples)
    assert_the_engine_agrees(errors, lab, "default", games)
    rows = len(samples.rows) * CHANNELS
    assert quantise(network, samples.rows)[:rows] == NETWORK.read_bytes()[:rows]


def test_refining_starts_from_what_the_network_knows(samples, tmp_path):
    training = samples.select(held_out=False)
    before = measure(restore(NETWORK, samples.rows), samples, training)
    settings = Settings.gentle(40, 1024)
    network = fit(samples, Batch.targets, settings, tmp_path / "checkpoint.pt", refined=NETWORK)
    assert measure(network, samples, training).value < before.value


@pytest.mark.parametrize(
    "spoil", [lambda data: data[1:], lambda data: data[:-1], lambda data: data + b"x"]
)
def test_a_damaged_network_is_not_refined(samples, tmp_path, spoil):
    path = tmp_path / "network.bin"
    path.write_bytes(spoil(NETWORK.read_bytes()))
    with pytest.raises(ValueError, match="damaged"):
        restore(path, samples.rows)


def test_a_weight_that_the_engine_cannot_hold_is_refused(samples):
    network = Network(samples.rows)
    network.second.linear.weight.data[0, 0] = 9
    with pytest.raises(ValueError, match="too large"):
        quantise(network, samples.rows)
