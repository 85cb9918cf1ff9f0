"""Reads the engine's file back, so that training can go on from a network whose games are gone."""

import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from training.model import CHANNELS, FIRST_WIDTH, INPUT_SCALE, POLICY_SCALE, WIDTH, Layer, Network
from training.quantise import HEADER, HIDDEN_SCALE, LAYER_DIVISOR, PRIORITY_SCALE
from training.rows import CHANNEL_SCALE
from training.samples import Array

# By header: the first layer's inputs and outputs.
FIRST_LAYERS = {
    b"gomoku network 1": (CHANNELS, WIDTH),
    b"gomoku network 2": (2 * CHANNELS, WIDTH),
    HEADER: (2 * CHANNELS, FIRST_WIDTH),
}


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, io.BytesIO(path.read_bytes())
        self.header = self._file.read(len(HEADER))
        self.expect(self.header in FIRST_LAYERS)

    def expect(self, holds: bool) -> None:
        if not holds:
            raise ValueError(f"{self._path} is damaged, or a network of another version")

    def take(self, kind: str, *shape: int) -> Tensor:
        length = int(np.prod(shape)) * np.dtype(kind).itemsize
        data = self._file.read(length)
        self.expect(len(data) == length)
        return torch.from_numpy(np.frombuffer(data, kind).reshape(shape).astype(np.float64))

    def layer(self, layer: Layer, shape: tuple[int, int], scales: tuple[int, int]) -> None:
        """Outputs that the file lacks stay random, and inputs that it lacks count for nothing."""
        (inputs, outputs), (input_scale, output_scale) = shape, scales
        situations, width = len(layer.shifts()), min(outputs, WIDTH)
        runs = [
            (self.take("<i2", inputs, width), self.take("<i4", situations, width))
            for _ in range(outputs // width)
        ]
        weights, biases = (torch.cat(parts, 1) / LAYER_DIVISOR for parts in zip(*runs, strict=True))
        biases = (biases - 0.5) / output_scale
        own = layer.linear.weight[:outputs].zero_()
        own[:, :inputs] = weights.T * input_scale / output_scale
        layer.linear.bias[:outputs] = biases.mean(0)
        layer.by_situation.flatten(0, 1)[:, :outputs] = biases - biases.mean(0)

    def finish(self) -> None:
        self.expect(not self._file.read(1))


def restore(path: Path, meanings: Array) -> Network:
    """The file's rows become fixed, with factors of zero on top: decay then pulls back to them."""
    network, reader = Network(meanings), _Reader(path)
    with torch.no_grad():
        for rule in np.unique(meanings["rule"]):
            rows = np.flatnonzero(meanings["rule"] == rule)
            reader.expect(reader.take("<u2").item() == len(rows))
            network.rows.base[rows] = reader.take("i1", len(rows), CHANNELS).float() / CHANNEL_SCALE
        network.rows.coarse.zero_()
        inputs, hidden = FIRST_LAYERS[reader.header]
        reader.layer(network.first, (inputs, hidden), (INPUT_SCALE, HIDDEN_SCALE))
        reader.layer(network.second, (hidden, WIDTH), (HIDDEN_SCALE, HIDDEN_SCALE))
        reader.layer(network.value, (WIDTH, 1), (HIDDEN_SCALE, HIDDEN_SCALE))
        reader.layer(network.policy_head, (hidden, CHANNELS), (HIDDEN_SCALE, POLICY_SCALE))
        network.nearness.copy_(reader.take("<i2", *network.nearness.shape) / PRIORITY_SCALE)
    reader.finish()
    return network
