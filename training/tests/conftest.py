import os
import subprocess
from pathlib import Path

import pytest
import torch

from training import teacher
from training.samples import Samples

torch.set_num_threads(1)


@pytest.fixture(scope="session")
def lab():
    return Path(os.environ["GOMOKU_LAB"])


@pytest.fixture(scope="session")
def games(lab, tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "games.txt"
    rules = "--rules=freestyle,standard,renju,caro,exact-caro"
    # Any change of the engine deals other games. With fewer, the held-out errors are mostly luck.
    terms = ["--games=2000", "--nodes=200", "--weak-moves=5", "--draw-after=150", rules]
    subprocess.run([lab, "selfplay", path, *terms], check=True)
    return path


@pytest.fixture(scope="session")
def samples_file(lab, games):
    path = games.with_name("samples.bin")
    subprocess.run([lab, "samples", path, games, "--detours=1"], check=True)
    return path


@pytest.fixture(scope="session")
def samples(samples_file):
    return Samples(samples_file, torch.device("cpu"))


@pytest.fixture
def small_teacher(monkeypatch):
    sizes = {"BLOCKS": 1, "POOLING_BLOCKS": (0,), "WIDTH": 16, "POSITIONS_PER_STEP": 64}
    for name, value in (sizes | {"RATE": 0.01}).items():
        monkeypatch.setattr(teacher, name, value)
