"""Turns a trained network into the engine's file of little-endian integers."""

import numpy as np
import torch
from torch import Tensor

from training.model import INPUT_SCALE, POLICY_SCALE, WIDTH, Layer, Network
from training.rows import CHANNEL_SCALE
from training.samples import Array

HEADER = b"gomoku network 3"
# What the engine divides a layer's sums by.
LAYER_DIVISOR = 1 << 12
HIDDEN_SCALE = 256
PRIORITY_SCALE = 64


def _integers(values: Tensor, kind: str) -> bytes:
    rounded = values.detach().cpu().double().round().numpy()
    limits = np.iinfo(np.dtype(kind))
    if not np.all((limits.min <= rounded) & (rounded <= limits.max)):
        raise ValueError("a weight is too large for the engine")
    return rounded.astype(kind).tobytes()


def _layer(layer: Layer, input_scale: int, output_scale: int) -> bytes:
    """For each run of outputs that the engine computes at once: weights by input, then biases."""
    weights = layer.linear.weight.T * (LAYER_DIVISOR * output_scale / input_scale)
    # Half a step more makes the engine's shift round to the nearest.
    biases = ((layer.linear.bias + layer.shifts()) * output_scale + 0.5) * LAYER_DIVISOR
    runs = zip(torch.split(weights, WIDTH, 1), torch.split(biases, WIDTH, 1), strict=True)
    return b"".join(_integers(run[0], "<i2") + _integers(run[1], "<i4") for run in runs)


def quantise(network: Network, meanings: Array) -> bytes:
    parts, table = [HEADER], network.rows()
    for rule in np.unique(meanings["rule"]):
        rows = table[np.flatnonzero(meanings["rule"] == rule)]
        parts += [len(rows).to_bytes(2, "little"), _integers(rows * CHANNEL_SCALE, "i1")]
    parts += [
        _layer(network.first, INPUT_SCALE, HIDDEN_SCALE),
        _layer(network.second, HIDDEN_SCALE, HIDDEN_SCALE),
        _layer(network.value, HIDDEN_SCALE, HIDDEN_SCALE),
        _layer(network.policy_head, HIDDEN_SCALE, POLICY_SCALE),
        _integers(network.nearness * PRIORITY_SCALE, "<i2"),
    ]
    return b"".join(parts)
