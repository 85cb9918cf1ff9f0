"""Reads the engine's file back, so that training can go on from a network whose games are gone."""

import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from training.model import CHANNELS, INPUT_SCALE, POLICY_SCALE, WIDTH, Layer, Network
from training.quantise import HEADER, HIDDEN_SCALE, LAYER_DIVISOR, PRIORITY_SCALE
from training.rows import CHANNEL_SCALE
from training.samples import Array


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, io.BytesIO(path.read_bytes())
        self.expect(self._file.read(len(HEADER)) == HEADER)

    def expect(self, holds: bool) -> None:
        if not holds:
            raise ValueError(f"{self._path} is damaged, or a network of another version")

    def take(self, kind: str, *shape: int) -> Tensor:
        length = int(np.prod(shape)) * np.dtype(kind).itemsize
        data = self._file.read(length)
        self.expect(len(data) == length)
        return torch.from_numpy(np.frombuffer(data, kind).reshape(shape).astype(np.float64))

    def layer(self, layer: Layer, input_scale: int, output_scale: int) -> None:
        outputs, inputs = layer.linear.weight.shape
        situations, width = len(layer.shifts()), min(outputs, WIDTH)
        runs = [
            (self.take("<i2", inputs, width), self.take("<i4", situations, width))
            for _ in range(outputs // width)
        ]
        weights, biases = (torch.cat(parts, 1) / LAYER_DIVISOR for parts in zip(*runs, strict=True))
        biases = (biases - 0.5) / output_scale
        layer.linear.weight.copy_(weights.T * input_scale / output_scale)
        layer.linear.bias.copy_(biases.mean(0))
        layer.by_situation.flatten(0, 1).copy_(biases - biases.mean(0))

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
        reader.layer(network.first, INPUT_SCALE, HIDDEN_SCALE)
        reader.layer(network.second, HIDDEN_SCALE, HIDDEN_SCALE)
        reader.layer(network.value, HIDDEN_SCALE, HIDDEN_SCALE)
        reader.layer(network.policy_head, HIDDEN_SCALE, POLICY_SCALE)
        network.nearness.copy_(reader.take("<i2", *network.nearness.shape) / PRIORITY_SCALE)
    reader.finish()
    return network
