"""A 7×7 Futoshiki from Python, beside the command and the package `reasoning-gym`, in processor time.

cargo build --release
pip install ./python reasoning-gym
python python/benchmark.py target/release/quadrille
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import mean
from typing import Any, TypeVar

import reasoning_gym

import quadrille

SIZE = 7
BOARDS = 10_000
PEER_BOARDS = 10
RUNS = 3

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The processor time of this process and its children, and the result."""

    def now() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = now()
    result = work()
    return now() - start, result


def givens(rows: list[list[int]]) -> int:
    return sum(digit > 0 for row in rows for digit in row)


def main(command: str) -> None:
    def from_python() -> list[quadrille.Puzzle]:
        return list(quadrille.generate("futoshiki", size=SIZE, count=BOARDS, seed=1))

    def from_command() -> None:
        options = f"generate futoshiki --size {SIZE} --count {BOARDS} --seed 1 --threads 1 --format json"
        subprocess.run([command, *options.split()], check=True, stdout=subprocess.DEVNULL)

    def from_peer() -> list[dict[str, Any]]:
        sizes = {"min_board_size": SIZE, "max_board_size": SIZE}
        return [
            entry["metadata"] for entry in reasoning_gym.create_dataset("futoshiki", size=PEER_BOARDS, seed=1, **sizes)
        ]

    python = min(timed(from_python)[0] for _ in range(RUNS)) / BOARDS
    process = min(timed(from_command)[0] for _ in range(RUNS)) / BOARDS
    seconds, theirs = timed(from_peer)
    peer = seconds / PEER_BOARDS

    ours = [puzzle.to_dict() for puzzle in from_python()]
    our_clues = mean(len(it["less"]) for it in ours), mean(givens(it["givens"]) for it in ours)
    their_clues = mean(len(it["constraints"]) for it in theirs), mean(givens(it["puzzle"]) for it in theirs)
    print(f"| Futoshiki {SIZE}×{SIZE} | ms | signs | givens |\n|---|--:|--:|--:|")
    rows = [("Python", python, our_clues), ("the command", process, our_clues), ("reasoning-gym", peer, their_clues)]
    for name, each, (signs, given) in rows:
        print(f"| {name} | {each * 1e3:.3f} | {signs:.1f} | {given:.1f} |")
    print(f"\nPython takes {python / process:.2f} times as long as the command; the aim is 1.3 at most.")
    print(f"It is {peer / python:.0f} times as fast as reasoning-gym; the aim is 500.")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
