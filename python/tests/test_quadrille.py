"""The installed package, beside the command whose path is in $QUADRILLE."""

import _thread
import datetime
import io
import json
import os
import pickle
import re
import subprocess
import threading
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import pytest

import quadrille
from quadrille import Puzzle, PuzzleError

KINDS = ["futoshiki", "kakuro", "shikaku"]
SMALL = "2 . .\n. . 4"
EXAMPLES = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8"), re.DOTALL
)


def run(words: str, given: object = None) -> bytes:
    arguments = [os.environ["QUADRILLE"], *words.split()]
    done = subprocess.run(arguments, input=json.dumps(given).encode(), capture_output=True, check=False)
    assert done.returncode < 2, done.stderr
    return done.stdout


def command(words: str, given: object = None) -> list[Any]:
    return [json.loads(line) for line in run(f"{words} --format json", given).splitlines()]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("futoshiki", {"size": 3}),
        ("futoshiki", {"size": 5, "signs": 9, "givens": 4}),
        ("futoshiki", {"size": 5, "needs": "naked-pair"}),
        ("kakuro", {"size": "8x9", "grade": "hard", "distinct": True}),
        ("shikaku", {"shapes": True, "numberless": 2, "blocks": 1}),
        ("shikaku", {"symmetric": True, "large_patches": True}),
    ],
)
def test_generate_gives_the_commands_boards(kind: str, options: dict[str, Any]) -> None:
    flags = " ".join(f"--{name.replace('_', '-')} {'' if value is True else value}" for name, value in options.items())
    boards = [puzzle.to_dict() for puzzle in quadrille.generate(kind, count=5, seed=7, **options)]
    assert boards == command(f"generate {kind} --count 5 --seed 7 {flags}")


def test_generate_is_lazy_and_takes_a_pair_or_a_layout() -> None:
    endless = quadrille.generate("shikaku", size=(4, 6), count=None)
    assert [(it["cols"], it["rows"]) for it in map(Puzzle.to_dict, islice(endless, 2))] == [(4, 6)] * 2
    assert next(quadrille.generate("kakuro")) != next(quadrille.generate("kakuro"))
    rows = [
        "".join("." if cell == "." else "#" for cell in row) for row in quadrille.level("kakuro", 1).to_dict()["cells"]
    ]
    filled = next(quadrille.generate("kakuro", layout="\n".join(rows), seed=1)).to_dict()["cells"]
    assert [[cell == "." for cell in row] for row in filled] == [[cell == "." for cell in row] for row in rows]


@pytest.mark.parametrize("kind", KINDS)
def test_every_answer_is_the_commands(kind: str) -> None:
    puzzle = quadrille.level(kind, 9)
    board = puzzle.to_dict()
    assert [board] == command(f"level {kind} 9")
    assert [quadrille.daily(kind, datetime.date(2028, 2, 29)).to_dict()] == command(f"daily {kind} --date 2028-02-29")
    assert [puzzle.solve(), puzzle.grade()] == command("solve", board) + command("grade", board)
    assert [puzzle.explain(lang="fr"), puzzle.hint()] == command("explain --lang fr", board) + command("hint", board)
    solution = puzzle.solve()["solution"]
    assert [puzzle.check(solution), puzzle.hint(solution)] == [
        command(name, board | {"progress": solution})[0] for name in ("check", "hint")
    ]
    moves = [move for step in puzzle.explain()["steps"] for move in step["place"]][:3]
    assert (
        [puzzle.review(moves)]
        == [Puzzle(board | {"moves": moves}).review()]
        == command("review", board | {"moves": moves})
    )


def test_an_answer_may_be_a_reply_an_array_or_a_file(tmp_path: Path) -> None:
    class Array:
        def tolist(self) -> list[list[int]]:
            return [[0, 0, 2, 1], [0, 1, 2, 2]]

    (tmp_path / "answer.txt").write_text("A B B\nA B B")
    puzzle = Puzzle(SMALL)
    marks = [puzzle.check("I think:\nA B B\nA B B"), puzzle.check(Array()), puzzle.check(tmp_path / "answer.txt")]
    assert [it["status"] for it in marks] == ["solved"] * 3
    assert quadrille.level("futoshiki", 1).check(run("level futoshiki 1 --format png"))["status"] == "incomplete"
    assert (puzzle.check([(0, 0, 2, 1)])["status"], puzzle.check([[0, 0, 1, 2]])["status"]) == ("incomplete", "wrong")


def test_texts_files_pictures_and_books_are_read(tmp_path: Path) -> None:
    puzzles = [quadrille.level(kind, 5) for kind in KINDS]
    text, path = "\n\n".join(map(str, puzzles)), tmp_path / "three.txt"
    path.write_text(text, "utf-16")
    sources: list[Any] = [text, text.encode(), path, str(path), io.StringIO(text), io.BytesIO(text.encode())]
    assert [quadrille.read(source) for source in sources] == [puzzles] * len(sources)
    assert quadrille.read(run("level kakuro 5 --format png")) == puzzles[1:2]
    assert quadrille.read(run(f"print {path} -o - --per-page 1"), pages="3") == puzzles[2:]
    with pytest.raises(FileNotFoundError):
        quadrille.read(tmp_path / "missing.txt")


def test_a_puzzle_prints_draws_compares_hashes_and_pickles() -> None:
    puzzle = quadrille.level("kakuro", 3)
    assert str(puzzle).strip() == run("level kakuro 3").decode().strip()
    assert puzzle._repr_svg_().startswith("<svg")
    assert (
        len({puzzle, Puzzle(str(puzzle)), Puzzle(puzzle.to_dict() | {"id": 5}), eval(repr(puzzle)), Puzzle(SMALL)}) == 2
    )
    assert pickle.loads(pickle.dumps(puzzle)).to_dict() == puzzle.to_dict()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Puzzle(""), "no puzzle"),
        (lambda: Puzzle({"kind": "kakuro"}), "cells"),
        (lambda: Puzzle({"kind": {1, 2}}), "not set"),
        (lambda: Puzzle(SMALL).check("No idea."), "answer"),
        (lambda: Puzzle(SMALL).explain(lang="xx"), "no language"),
        (lambda: Puzzle(SMALL).solve(time_limit=0), "time_limit"),
        (lambda: quadrille.generate("sudoku"), "sudoku"),
        (lambda: next(quadrille.generate("futoshiki", size=10)), "9"),
        (lambda: quadrille.generate("kakuro", count=-1), "count"),
        (lambda: quadrille.generate("kakuro", seed=2**64), "seed"),
        (lambda: quadrille.generate("futoshiki", size=3, count=13, distinct=True), "12"),
        (lambda: quadrille.level("kakuro", 101), "100"),
        (lambda: quadrille.daily("kakuro", "2027-02-30"), "YYYY-MM-DD"),
        (lambda: quadrille.read(SMALL, kind="kakuro"), "Kakuro"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call: Callable[[], object], cause: str) -> None:
    with pytest.raises(PuzzleError, match=cause):
        call()


def test_an_error_has_its_place_and_survives_a_process_pool() -> None:
    with pytest.raises(ValueError, match="row 2, column 1") as raised:
        quadrille.read("Kakuro 3x3\n# 4\\ 3\\\n\\30 . .\n\\4 . .")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), error.line, error.cell) == (PuzzleError, 3, (1, 0))


@pytest.mark.parametrize(
    "work", [lambda: list(quadrille.generate("shikaku", count=None)), lambda: slow().explain(time_limit=1e9)]
)
def test_long_work_lets_threads_run_and_yields_to_an_interrupt(work: Callable[[], object]) -> None:
    # The timer's thread can interrupt only if the work has let go of the GIL.
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        timer.cancel()


def slow() -> Puzzle:
    """A hard Kakuro, repeated to fill the largest board."""
    cells = quadrille.level("kakuro", 100).to_dict()["cells"]
    times = 100 // max(len(cells), len(cells[0]))
    return Puzzle({"kind": "kakuro", "cells": [row * times for row in cells] * times})


def test_a_search_that_runs_out_of_time_is_undecided() -> None:
    assert slow().explain(time_limit=1e-6)["status"] == "undecided"


def test_the_manuals_examples_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for example in EXAMPLES:
        exec(example, {})  # noqa: S102
    train, test = (list(map(json.loads, Path(f"{it}.jsonl").read_text().splitlines())) for it in ("train", "test"))
    assert len(train) > len(test) > 0
    assert not {str(row["answer"]) for row in train} & {str(row["answer"]) for row in test}
    assert all(Puzzle(row["board"]).check(row["answer"])["status"] == "solved" and row["steps"] for row in test)
