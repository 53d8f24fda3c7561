"""Solving, checking, counting and rating."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, Unpack, overload

from . import _engine
from ._calls import (
    Options,
    Record,
    RepertoireOptions,
    WorkOptions,
    answers,
    for_one,
    many_answers,
    unpack,
)
from ._engine import Puzzle
from ._errors import NinefoldError
from ._inputs import PuzzleLike, Puzzles, to_json
from ._results import Check, Grade, with_rules


@overload
def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    rules: str | Iterable[str] | None = None,
    all: Literal[False] = False,
    **options: Unpack[RepertoireOptions],
) -> Puzzle: ...
@overload
def solve(
    puzzle: PuzzleLike,
    *,
    all: Literal[True],
    limit: int | None = None,
    **options: Unpack[Options],
) -> list[Puzzle]: ...
def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    rules: str | Iterable[str] | None = None,
    all: bool = False,
    limit: int | None = None,
    **options: Unpack[RepertoireOptions],
) -> Puzzle | list[Puzzle]:
    """The solution, once it is proved the only one.

    Args:
        first: Return any solution, without the proof.
        rules: Use these techniques alone.
        all: Return a list of every solution. `ninefold.stream.solutions` gives them one by one.
        limit: With `all`, stop at this many. The default is 10,000.

    Raises:
        NoSolution, MultipleSolutions: With the clues or cells to blame.
        Stuck: `rules` do not finish the puzzle; `position` is how far they get.

    >>> solve(".1.....23.....3.")
    Puzzle('2143431234211234')
    """
    solved: Puzzle | list[Puzzle] = for_one(solve_all, locals())
    return solved


@overload
def solve_all(
    puzzles: Puzzles,
    *,
    first: bool = False,
    rules: str | Iterable[str] | None = None,
    all: Literal[False] = False,
    **options: Unpack[RepertoireOptions],
) -> list[Puzzle | NinefoldError]: ...
@overload
def solve_all(
    puzzles: Puzzles,
    *,
    all: Literal[True],
    limit: int | None = None,
    **options: Unpack[Options],
) -> list[list[Puzzle] | NinefoldError]: ...
def solve_all(
    puzzles: Puzzles,
    *,
    first: bool = False,
    rules: str | Iterable[str] | None = None,
    all: bool = False,
    limit: int | None = None,
    **options: Unpack[RepertoireOptions],
) -> list[Puzzle | NinefoldError] | list[list[Puzzle] | NinefoldError]:
    """`solve` for each puzzle, in vector lanes and on all cores: its solution or its exception.

    >>> [type(each).__name__ for each in solve_all([".1.....23.....3.", "." * 16])]
    ['Puzzle', 'MultipleSolutions']
    """
    items, own = unpack(locals(), RepertoireOptions)
    if all:
        return many_answers("solve --all", items, own, _solution)
    given = {name for name, value in own.items() if value is not None} - {"first", "all"}
    # A plain solve needs no records, which would take longer to write than the solutions to find.
    if not first and given <= WorkOptions.__annotations__.keys():
        return _engine.solve_all(items, to_json({name: own[name] for name in given}))
    return answers("solve", items, own, _solution)


def _solution(record: Record) -> Puzzle:
    return with_rules(record, "solution")


def check(puzzle: PuzzleLike, *, minimal: bool = False, **options: Unpack[Options]) -> Check:
    """Whether the puzzle has one solution, several or none, and why.

    Args:
        minimal: Also find the clues that could each go.

    >>> check("." * 16).status
    'multiple'
    """
    return for_one(check_all, locals())


def check_all(
    puzzles: Puzzles, *, minimal: bool = False, **options: Unpack[Options]
) -> list[Check | NinefoldError]:
    """`check` for each puzzle: its result or its exception.

    >>> [bool(each) for each in check_all([".1.....23.....3.", "." * 16])]
    [True, False]
    """
    return answers("check", *unpack(locals()), Check._of)


def count(puzzle: PuzzleLike, *, limit: int | None = None, **options: Unpack[Options]) -> int:
    """The number of solutions, or `limit` (by default 10,000) if there are at least that many.

    >>> count("." * 16)
    288
    """
    return for_one(count_all, locals())


def count_all(
    puzzles: Puzzles, *, limit: int | None = None, **options: Unpack[Options]
) -> list[int | NinefoldError]:
    """`count` for each puzzle: its number of solutions or its exception.

    >>> count_all([".1.....23.....3.", "." * 16], limit=100)
    [1, 100]
    """
    return answers("count", *unpack(locals()), itemgetter("count"))


def rate(
    puzzle: PuzzleLike, *, effort: bool = False, **options: Unpack[RepertoireOptions]
) -> Grade:
    """The level, the hardest technique and, for a Sudoku, the Sudoku Explainer rating.

    Args:
        effort: Also tell the minutes that a typical player takes.

    Raises:
        NoSolution, MultipleSolutions: Only a puzzle with one solution has a level.

    >>> rate(".1.....23.....3.").level
    'easy'
    """
    return for_one(rate_all, locals())


def rate_all(
    puzzles: Puzzles, *, effort: bool = False, **options: Unpack[RepertoireOptions]
) -> list[Grade | NinefoldError]:
    """`rate` for each puzzle: its grade or its exception.

    >>> [each.level for each in rate_all([".1.....23.....3."])]
    ['easy']
    """
    return answers("rate", *unpack(locals(), RepertoireOptions), Grade._of)
