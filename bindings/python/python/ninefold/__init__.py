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

For millions of puzzles, `ninefold.stream` has iterators and `ninefold.arrays` has NumPy arrays.
"""

import typing as _typing

from . import _engine
from . import stream as stream
from ._books import Book, book
from ._engine import Puzzle
from ._equivalence import canonical, canonical_all, morph, morph_all
from ._errors import InvalidInput, MultipleSolutions, NinefoldError, NoSolution, OutOfBudget, Stuck
from ._formats import convert, read
from ._generating import generate, variants
from ._inputs import PuzzleLike
from ._results import (
    Candidate,
    Canonical,
    Cell,
    Check,
    Explanation,
    Grade,
    Hint,
    House,
    Lesson,
    Link,
    Mistake,
    Result,
    Step,
    Variant,
    Verification,
)
from ._solving import check, check_all, count, count_all, rate, rate_all, solve, solve_all
from ._tables import as_records
from ._teaching import (
    explain,
    explain_all,
    hint,
    hint_all,
    language,
    sums,
    techniques,
    verify,
    verify_all,
)

if _typing.TYPE_CHECKING:
    from . import arrays as arrays
else:

    def __getattr__(name: str) -> object:
        """Imports `arrays` on first use, since only that module needs NumPy."""
        if name != "arrays":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import importlib

        return importlib.import_module(".arrays", __name__)


__version__ = _engine.VERSION

__all__ = [
    "Book",
    "Candidate",
    "Canonical",
    "Cell",
    "Check",
    "Explanation",
    "Grade",
    "Hint",
    "House",
    "InvalidInput",
    "Lesson",
    "Link",
    "Mistake",
    "MultipleSolutions",
    "NinefoldError",
    "NoSolution",
    "OutOfBudget",
    "Puzzle",
    "PuzzleLike",
    "Result",
    "Step",
    "Stuck",
    "Variant",
    "Verification",
    "as_records",
    "book",
    "canonical",
    "canonical_all",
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
    "language",
    "morph",
    "morph_all",
    "rate",
    "rate_all",
    "read",
    "solve",
    "solve_all",
    "sums",
    "techniques",
    "variants",
    "verify",
    "verify_all",
]

# Tracebacks and pickles then name the package, so that its modules stay free to move.
for _public in map(globals().__getitem__, __all__):
    if isinstance(_public, type) and _public is not Puzzle:
        _public.__module__ = __name__
