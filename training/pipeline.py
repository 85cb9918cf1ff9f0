"""Generations of self-play, training and a deciding match, kept in one folder.

Every step leaves a file, and is skipped when its file is there, so a run takes up where the last
one stopped. A generation is finished once it has a verdict.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from training.files import write_atomically
from training.fit import Settings, fit, measure
from training.quantise import quantise
from training.samples import Samples

# Repeats make a rule or a size more likely.
RULES = ["freestyle"] * 8 + ["standard"] * 2 + ["renju"] * 4 + ["caro", "exact-caro"]
SIZES = ["15"] * 15 + ["19"] * 2 + ["20"] * 2 + ["11"]
WEAK_MOVES_PERCENT = 3
# A game this long is blocked all over.
DRAW_AFTER_STONES = 150
# Seeds are generation * this + games already played, so a resumed run repeats no game.
MOST_GAMES = 1_000_000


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


class Generation:
    def __init__(self, plan: Plan, number: int) -> None:
        self.plan, self.number = plan, number
        self.folder = plan.folder / f"generation-{number}"
        self.games = self.folder / "games.txt"
        self.samples = self.folder / "samples.bin"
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
            self.samples.unlink(missing_ok=True)
            self._lab(
                "selfplay",
                self.games,
                f"--games={self.plan.games - played}",
                f"--weak-moves={WEAK_MOVES_PERCENT}",
                f"--player={champion}",
                *self._terms(seed=self.number * MOST_GAMES + played),
            )

    def export(self) -> Path:
        if not self.samples.exists():
            self._lab("samples", self.samples, self.games)
        return self.samples

    def train(self, earlier: list["Generation"]) -> None:
        samples = Samples([generation.export() for generation in [*earlier, self]])
        start = earlier[-1].checkpoint if earlier and earlier[-1].checkpoint.exists() else None
        steps, refine = self.plan.steps, self.plan.refine
        settings = Settings.gentle(steps) if refine else Settings(steps)
        network = fit(samples, settings, self.checkpoint, start, refine)
        as_many = samples.training[:: max(1, len(samples.training) // len(samples.held_out))]
        print(f"{len(samples.training)} training positions: {measure(network, samples, as_many)}")
        print(f"{len(samples.held_out)} held out: {measure(network, samples, samples.held_out)}")
        write_atomically(self.network, quantise(network, samples.rows))
        games = [generation.games for generation in [*earlier, self]]
        print("the same in integers:", self._lab("validate", self.player(), *games))

    def challenge(self, champion: str) -> None:
        terms = self._terms(seed=(self.number + 1) * MOST_GAMES - 1)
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
