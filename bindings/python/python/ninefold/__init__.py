"""Solve, explain, grade, generate and print Sudoku and Kakuro.

    >>> import ninefold
    >>> puzzles = ninefold.generate(3, level="hard", seed=7)
    >>> ninefold.rate(puzzles[0]).level
    'hard'

A puzzle is a `Puzzle`, text in any format, a `pathlib.Path`, rows of numbers or a NumPy array.
A function for one puzzle returns its result or raises a `NinefoldError`. Its twin that ends in
`_all` returns a list with the result or the exception of each puzzle.

Besides their own options, these functions take those of `read`, `threads` (by default all cores)
and `budget`, a multiple of the default limit on work. Past that limit, a puzzle gets
`OutOfBudget`. They release the interpreter lock while they work, and stop on Ctrl-C.
"""

from . import _engine
from ._books import Book, book
from ._engine import Puzzle
from ._formats import convert, read
from ._generating import generate
from ._inputs import PuzzleLike
from ._solving import check, check_all, count, count_all, rate, rate_all, solve, solve_all
from ._teaching import explain, explain_all, hint, hint_all, sums, techniques, verify, verify_all
from .errors import InvalidInput, MultipleSolutions, NinefoldError, NoSolution, OutOfBudget, Stuck
from .results import (
    Check,
    Explanation,
    Grade,
    Hint,
    House,
    Link,
    Mistake,
    Result,
    Spot,
    Step,
    Technique,
    Verification,
)

__version__ = _engine.VERSION

__all__ = [
    "Book",
    "Check",
    "Explanation",
    "Grade",
    "Hint",
    "House",
    "InvalidInput",
    "Link",
    "Mistake",
    "MultipleSolutions",
    "NinefoldError",
    "NoSolution",
    "OutOfBudget",
    "Puzzle",
    "PuzzleLike",
    "Result",
    "Spot",
    "Step",
    "Stuck",
    "Technique",
    "Verification",
    "book",
    "check",
    "check_all",
    "convert",
    "count",
    "count_all",
    "explain",
    "explain_all",
    "generate",
    "hint",
    "hint_all",
    "rate",
    "rate_all",
    "read",
    "solve",
    "solve_all",
    "sums",
    "techniques",
    "verify",
    "verify_all",
]
