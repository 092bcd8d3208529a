"""Futoshiki, Kakuro and Shikaku: generate, read, solve, explain and mark.

Answers are the JSON of the command line, as dicts and lists. Rows and columns count from 0.
The TypedDicts here are for type checkers: at run time the answers are plain dicts.
"""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, final, type_check_only

from typing_extensions import NotRequired, Self

__all__ = ["Puzzle", "PuzzleError", "__version__", "daily", "generate", "level", "read"]
__version__: str

_Move: TypeAlias = list[int]  # [row, col, digit] or [row, col, height, width]
_Rule: TypeAlias = list[str | int]  # such as ["row", 2] or ["across", 1, 0]
_Ending: TypeAlias = Literal["solved", "stuck", "multiple", "none", "undecided"]

@type_check_only
class _Array(Protocol):
    def tolist(self) -> object: ...

@type_check_only
class _Readable(Protocol):
    def read(self) -> str | bytes: ...

_Rows: TypeAlias = Sequence[Sequence[int]] | _Array
_File: TypeAlias = bytes | PathLike[str] | _Readable

@type_check_only
class _Answer(TypedDict):
    id: NotRequired[Any]
    doubts: NotRequired[list[list[int]]]

@type_check_only
class Link(TypedDict):
    text: str
    uses: list[_Rule]
    sees: NotRequired[list[list[int]]]
    place: list[_Move]
    remove: list[_Move]

@type_check_only
class Step(Link):
    technique: str
    links: NotRequired[list[Link]]

@type_check_only
class Outcome(_Answer):
    status: Literal["unique", "multiple", "none", "undecided"]
    solution: NotRequired[list[list[int]]]
    second: NotRequired[list[list[int]]]

@type_check_only
class Explanation(_Answer):
    status: _Ending
    steps: list[Step]

@type_check_only
class Hint(_Answer):
    status: Literal["hint", "mistake"] | _Ending
    mistake: NotRequired[_Move]
    technique: NotRequired[str]
    steps: list[Step]

@type_check_only
class Marks(_Answer):
    status: Literal["solved", "incomplete", "wrong", "undecided"]
    right: int | None
    wrong: int | None
    empty: int | None
    broken: list[_Rule]

@type_check_only
class ReviewedMove(TypedDict):
    move: _Move
    verdict: Literal["proved", "leap", "wrong", "undecided"]
    technique: str | None
    steps: list[Step]

@type_check_only
class Review(_Answer):
    moves: list[ReviewedMove]

@type_check_only
class Difficulty(_Answer):
    status: _Ending
    grade: str | None
    rating: int | None
    hardest: str | None
    techniques: dict[str, int]

class PuzzleError(ValueError):
    """Bad input, or a request that cannot be met. The message names the cause and the place."""

    line: int | None
    """The line at fault, counted from 1."""
    cell: tuple[int, int] | None
    """The cell at fault, counted from 0."""

@final
class Puzzle:
    """One puzzle, from a dict in our JSON form or from text in any format."""

    def __new__(cls, source: str | Mapping[str, Any]) -> Self: ...
    @property
    def kind(self) -> Literal["futoshiki", "kakuro", "shikaku"]: ...
    def to_dict(self) -> dict[str, Any]:
        """The puzzle in our JSON form, with any id, title and progress."""

    def solve(self, *, time_limit: float = 10.0) -> Outcome:
        """Solves it, and says whether the solution is the only one."""

    def explain(self, *, lang: str = "en", time_limit: float = 10.0) -> Explanation:
        """The whole solution as steps that a person can follow."""

    def hint(self, progress: _Rows | str | _File | None = None, *, lang: str = "en", time_limit: float = 10.0) -> Hint:
        """Points out a wrong entry, or proves the next move."""

    def check(self, answer: _Rows | str | _File | None = None, *, time_limit: float = 10.0) -> Marks:
        """Marks an answer by the rules: a list, a reply in text, or a photo."""

    def review(self, moves: _Rows | str | None = None, *, lang: str = "en", time_limit: float = 10.0) -> Review:
        """Says of each move whether it was proved, a leap or wrong."""

    def grade(self, *, time_limit: float = 10.0) -> Difficulty:
        """The grade, a rating, and the techniques that it takes."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

def generate(
    kind: str,
    *,
    size: int | str | tuple[int, int] | None = None,
    grade: str | None = None,
    count: int | None = 1,
    seed: int | None = None,
    distinct: bool = False,
    needs: str | None = None,
    signs: int | None = None,
    givens: int | None = None,
    layout: str | _File | None = None,
    symmetric: bool = False,
    large_patches: bool = False,
    shapes: bool = False,
    numberless: int = 0,
    blocks: int = 0,
) -> Iterator[Puzzle]:
    """New puzzles, made as they are asked for: those of `quadrille generate` with the same options."""

def level(kind: str, number: int) -> Puzzle:
    """A level of the app, from 1 to 100."""

def daily(kind: str, date: datetime.date | str | None = None) -> Puzzle:
    """The app's puzzle of a day; by default today's."""

def read(source: str | _File, *, kind: str | None = None, pages: str | None = None) -> list[Puzzle]:
    """All the puzzles in a text, a file, a picture or a PDF."""
