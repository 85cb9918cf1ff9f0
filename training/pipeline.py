"""Generations of self-play, training and a deciding match, kept in one folder.

Every step leaves a file, and is skipped when its file is there, so a run takes up where the last
one stopped. A generation is finished once it has a verdict.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import torch

from training.descent import measure
from training.files import write_atomically
from training.fit import Settings, fit
from training.quantise import quantise
from training.samples import Batch, Samples, count_of
from training.teacher import Labels, train_teacher

# Repeats make a rule or a size more likely.
RULES = ["freestyle"] * 8 + ["standard"] * 2 + ["renju"] * 4 + ["caro", "exact-caro"]
SIZES = ["15"] * 15 + ["19"] * 2 + ["20"] * 2 + ["11"]
WEAK_MOVES_PERCENT = 3
# A game this long is blocked all over.
DRAW_AFTER_STONES = 150
# Seeds are generation * this + games already played, so a resumed run repeats no game.
MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Plan:
    folder: Path
    lab: Path
    games: int
    nodes: int
    steps: int
    pairs: int
    threads: int
    # The network that the first generation starts from, in place of random weights.
    refine: Path | None = None
    positions: int = 4096
    # With none, there is no teacher.
    teacher_steps: int = 0
    detours: int = 1


class Generation:
    def __init__(self, plan: Plan, number: int) -> None:
        self.plan, self.number = plan, number
        self.folder = plan.folder / f"generation-{number}"
        self.games = self.folder / "games.txt"
        self.samples = self.folder / "samples.bin"
        self.teacher = self.folder / "teacher.pt"
        self.checkpoint = self.folder / "checkpoint.pt"
        self.network = self.folder / "network.bin"
        self.verdict = self.folder / "verdict.txt"

    def won(self) -> bool:
        found = re.match(r"\+(\d+) -(\d+) ", self.verdict.read_text(encoding="utf-8"))
        if found is None:
            raise ValueError(f"{self.verdict} is no verdict: delete it to play the match again")
        return int(found[1]) > int(found[2])

    def play(self, champion: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        text = self.games.read_bytes() if self.games.exists() else b""
        whole_lines = text[: text.rfind(b"\n") + 1]
        if whole_lines != text:
            write_atomically(self.games, whole_lines)
        played = whole_lines.count(b"\n")
        if played < self.plan.games:
            self._lab(
                "selfplay",
                self.games,
                f"--games={self.plan.games - played}",
                f"--weak-moves={WEAK_MOVES_PERCENT}",
                f"--player={champion}",
                *self._terms(seed=self.number * MAX_GAMES + played),
            )

    def train(self, earlier: list["Generation"]) -> None:
        plan, games = self.plan, [generation.games for generation in [*earlier, self]]
        detours = plan.detours if plan.teacher_steps else 0
        self._lab("samples", self.samples, *games, f"--detours={detours}")
        samples = Samples(
            self.samples, torch.device("cuda" if torch.cuda.is_available() else "cpu")
        )
        if not samples.select(held_out=True):
            raise ValueError("too few games: none is held out")
        print(f"{len(samples)} positions, on the {samples.device.type}")
        targets = self._teach(samples, earlier) if plan.teacher_steps else Batch.targets
        start = _latest([generation.checkpoint for generation in earlier])
        kind = Settings.gentle if plan.refine else Settings
        settings = kind(plan.steps, plan.positions)
        network = fit(samples, targets, settings, self.checkpoint, start, plan.refine)
        _report("network", network, samples)
        write_atomically(self.network, quantise(network, samples.rows))
        self.samples.unlink()

    def _teach(self, samples: Samples, earlier: list["Generation"]) -> Labels:
        start = _latest([generation.teacher for generation in earlier])
        teacher = train_teacher(samples, self.plan.teacher_steps, self.teacher, start)
        _report("teacher", teacher, samples)
        return Labels(teacher, samples)

    def challenge(self, champion: str) -> None:
        print(
            "in integers, on its own held-out games:",
            self._lab("validate", self.player(), self.games),
        )
        terms = self._terms(seed=(self.number + 1) * MAX_GAMES - 1)
        tally = self._lab("duel", self.player(), champion, f"--pairs={self.plan.pairs}", *terms)
        write_atomically(self.verdict, f"{tally}\n".encode())

    def player(self) -> str:
        # From the folder, since a comma in a longer path would split the player's description.
        return f"network={self.network.relative_to(self.plan.folder)}"

    def _terms(self, seed: int) -> list[str]:
        return [
            f"--nodes={self.plan.nodes}",
            f"--rules={','.join(RULES)}",
            f"--sizes={','.join(SIZES)}",
            f"--draw-after={DRAW_AFTER_STONES}",
            f"--threads={self.plan.threads}",
            f"--seed={seed}",
        ]

    def _lab(self, *arguments: str | Path) -> str:
        done = subprocess.run(
            [self.plan.lab, *arguments],
            cwd=self.plan.folder,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        )
        return done.stdout.strip()


def _latest(paths: list[Path]) -> Path | None:
    return next((path for path in reversed(paths) if path.exists()), None)


def _report(name: str, model: torch.nn.Module, samples: Samples) -> None:
    training, held_out = (samples.select(held_out=held_out) for held_out in (False, True))
    stride = max(1, count_of(training) // count_of(held_out))
    as_many = {size: numbers[::stride] for size, numbers in training.items()}
    print(f"the {name} on {count_of(training)} positions: {measure(model, samples, as_many)}")
    print(f"the {name} on {count_of(held_out)} held out: {measure(model, samples, held_out)}")


def run(plan: Plan, generations: int) -> Path | None:
    """Returns the best network, or `None` if none has beaten the built-in one."""
    earlier: list[Generation] = []
    best = None
    for number in range(1, generations + 1):
        generation = Generation(plan, number)
        champion = best.player() if best else "default"
        if not generation.verdict.exists():
            if not generation.network.exists():
                if not generation.checkpoint.exists():
                    print(f"generation {number}: self-play by {champion}")
                    generation.play(champion)
                print(f"generation {number}: training")
                generation.train(earlier)
            generation.challenge(champion)
        tally = generation.verdict.read_text(encoding="utf-8").strip()
        print(f"generation {number} against {champion}: {tally}")
        best = generation if generation.won() else best
        earlier.append(generation)
    return best.network if best else None
