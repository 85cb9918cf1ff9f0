"""Trains the engine's network. Run it again after an interruption, and it goes on."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import torch

from training.pipeline import MAX_GAMES, Plan, run

BUILT_IN = "crates/gomoku-core/src/engine/network/network.bin"
# Name, default, least, most and meaning.
NUMBERS = [
    ("generations", 4, 1, 1000, "how many the folder should hold in the end"),
    ("games", 20_000, 20, MAX_GAMES - 2, "self-play games in each generation"),
    ("nodes", 3000, 1, 10**9, "the search for each move"),
    ("steps", 5000, 1, 10**7, "training steps"),
    ("positions", 4096, 16, 1 << 16, "positions in each step"),
    (
        "teacher-steps",
        0,
        0,
        10**7,
        "train a teacher to label the positions; it needs a GPU's speed",
    ),
    ("detours", 1, 0, 20, "positions off the game that the teacher labels, for each in it"),
    ("pairs", 400, 1, 10**6, "openings in the deciding match, each played with both colours"),
    ("threads", 1, 1, 256, "cores to use"),
]


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not between {least} and {most}")
        return int(text)

    return number


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train-network", description=__doc__)
    parser.add_argument("folder", type=Path, help="where games, samples and networks are kept")
    parser.add_argument("--lab", type=Path, required=True, help=argparse.SUPPRESS)
    for name, default, least, most, meaning in NUMBERS:
        text = f"{meaning} (default: {default})"
        parser.add_argument(f"--{name}", type=_between(least, most), default=default, help=text)
    parser.add_argument(
        "--refine",
        action="store_const",
        const=Path(__file__).resolve().parents[1] / BUILT_IN,
        help="start from the built-in network and not from random weights",
    )
    options = vars(parser.parse_args())
    generations = options.pop("generations")
    plan = Plan(**options | {name: options[name].resolve() for name in ("folder", "lab")})

    torch.set_num_threads(plan.threads)
    torch.set_flush_denormal(True)
    torch.backends.cudnn.benchmark = True
    torch.backends.cuda.matmul.allow_tf32 = True
    try:
        best = run(plan, generations)
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: gomoku-lab {error.cmd[1]} failed")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
    if best is None:
        print("No network has beaten the built-in one yet.")
    else:
        print(f"The best network is {best}. To build it in, copy it to {BUILT_IN}.")


if __name__ == "__main__":
    main()
