import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch

from training import fit as fitting
from training.__main__ import BUILT_IN
from training.fit import Settings, fit, measure
from training.lookup import row_sums, table_gradient
from training.model import CHANNELS, HIGHEST_CHANNEL, Network, Points
from training.quantise import quantise
from training.restore import restore
from training.samples import Samples

NETWORK = Path(__file__).parents[2] / BUILT_IN


@pytest.fixture(scope="module")
def samples(samples_file):
    return Samples([samples_file])


def test_the_lookup_and_its_gradient_are_those_of_autograd():
    torch.manual_seed(1)
    table = torch.randn(30, 8, requires_grad=True)
    rows = np.random.default_rng(1).integers(0, 25, (100, 4)).astype(np.uint16)
    gradients = torch.randn(100, 8)
    plain = table[rows.astype(np.int64)].sum(1)
    plain.backward(gradients)
    torch.testing.assert_close(row_sums(table, rows), plain)
    torch.testing.assert_close(table_gradient(gradients, rows, 30), table.grad)


def test_the_gradient_of_the_points_is_that_of_autograd():
    torch.manual_seed(1)
    table = (0.4 * torch.randn(30, CHANNELS)).requires_grad_()
    rows = np.random.default_rng(1).integers(0, 30, (5, 20, 4)).astype(np.uint16)

    channels = table[rows.astype(np.int64)].sum(2).clamp(0, HIGHEST_CHANNEL)
    (channels * channels.sum(1, keepdim=True).sin()).sum(2).square().mean().backward()
    points = Points(table, rows)
    points.weigh(points.sums.sin()).square().mean().backward()
    torch.testing.assert_close(points.table_gradient(), table.grad, rtol=1e-3, atol=1e-3)


def test_training_learns_and_the_engine_computes_the_same(samples, lab, games, tmp_path):
    untrained = measure(Network(samples.rows), samples, samples.held_out)
    network = fit(samples, Settings(steps=100, rate=0.01), tmp_path / "checkpoint.pt")
    errors = measure(network, samples, samples.held_out)
    assert errors.value < 0.8 * untrained.value
    assert errors.moves < 0.8 * untrained.moves

    (tmp_path / "network.bin").write_bytes(quantise(network, samples.rows))
    validate = [lab, "validate", "network=network.bin", games]
    report = subprocess.check_output(validate, cwd=tmp_path, text=True)
    value, moves, _ = map(float, re.findall(r"\d+\.\d+", report))
    assert value == pytest.approx(errors.value, rel=0.03)
    assert moves == pytest.approx(errors.moves, rel=0.01)


def test_interrupted_training_ends_as_if_it_had_not_been(samples, tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "STEPS_PER_SAVE", 2)
    settings = Settings(steps=5, rate=0.5)
    whole = quantise(fit(samples, settings, tmp_path / "whole.pt"), samples.rows)

    add_gradients, calls = fitting._add_gradients, []

    def interrupted_once(*arguments):
        calls.append(None)
        if len(calls) == 4:
            raise KeyboardInterrupt
        add_gradients(*arguments)

    monkeypatch.setattr(fitting, "_add_gradients", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        fit(samples, settings, tmp_path / "resumed.pt")
    assert quantise(fit(samples, settings, tmp_path / "resumed.pt"), samples.rows) == whole
    assert len(calls) == 4 + 3


def test_a_checkpoint_of_the_first_version_is_taken_up(samples, tmp_path):
    path, settings = tmp_path / "checkpoint.pt", Settings(steps=1)
    trained = quantise(fit(samples, settings, path), samples.rows)
    saved = torch.load(path)
    weights = saved["network"].items()
    saved["network"] = {name.replace("policy_head.", "taste."): value for name, value in weights}
    del saved["network"]["rows.base"]
    torch.save(saved, path)
    assert quantise(fit(samples, settings, path), samples.rows) == trained


def test_the_built_in_network_is_restored_as_the_engine_computes_it(samples, lab, games):
    network = restore(NETWORK, samples.rows)
    errors = measure(network, samples, samples.held_out)
    report = subprocess.check_output([lab, "validate", "default", games], text=True)
    value, moves, _ = map(float, re.findall(r"\d+\.\d+", report))
    assert value == pytest.approx(errors.value, rel=0.03)
    assert moves == pytest.approx(errors.moves, rel=0.01)
    rows = len(samples.rows) * CHANNELS
    assert quantise(network, samples.rows)[:rows] == NETWORK.read_bytes()[:rows]


def test_refining_starts_from_what_the_network_knows(samples, tmp_path):
    before = measure(restore(NETWORK, samples.rows), samples, samples.training)
    network = fit(samples, Settings.gentle(20), tmp_path / "checkpoint.pt", refined=NETWORK)
    assert measure(network, samples, samples.training).value < before.value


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


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "too short"),
        (lambda data: b"x" + data[1:], "not a samples file"),
        (lambda data: data[:1000], "cut short"),
        (lambda data: data[:-25] + b"\xff" + data[-24:], "another version"),
    ],
)
def test_damaged_samples_are_refused_with_the_cause(samples_file, tmp_path, spoil, cause):
    path = tmp_path / "samples.bin"
    path.write_bytes(spoil(samples_file.read_bytes()))
    with pytest.raises(ValueError, match=cause):
        Samples([samples_file, path])
