"""The exceptions. Batch calls return them in place of a result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ._engine import Puzzle
    from ._results import Result


class NinefoldError(Exception):
    """The base of ninefold's exceptions."""

    status: ClassVar[str]
    """The `status` that the command's record has."""

    partial: "Result | None" = None
    """From `explain` and `hint`: what was found all the same, such as the steps so far."""


class InvalidInput(NinefoldError, ValueError):
    """A puzzle cannot be read, an option is wrong, or no puzzle can meet the request."""

    status = "invalid"


class NoSolution(NinefoldError):
    """The puzzle has no solution."""

    status = "none"


class MultipleSolutions(NinefoldError):
    """The puzzle has more than one solution."""

    status = "multiple"


class Stuck(NinefoldError):
    """The techniques in `rules` find no next step."""

    status = "stuck"

    position: "Puzzle | None" = None
    """From `solve` and `explain`: the digits that were reached."""


class OutOfBudget(NinefoldError):
    """The work budget ran out. A larger `budget` may find the answer."""

    status = "unknown"

    made: "Sequence[Puzzle]" = ()
    """From `generate`: the puzzles before the one that failed."""


_BY_STATUS = {kind.status: kind for kind in NinefoldError.__subclasses__()}


def from_status(status: str, reason: str) -> NinefoldError:
    return _BY_STATUS[status](reason)
