"""Explaining, hinting and marking a player's work."""

from collections.abc import Iterable
from typing import Literal, Unpack

from ._calls import (
    Options,
    Record,
    answers,
    error_of,
    items_of,
    only,
    records,
    split,
    with_positions,
)
from ._inputs import Marks, PuzzleLike, Puzzles
from .errors import NinefoldError
from .results import Explanation, Hint, Technique, Verification


def explain(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    marks: Marks | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    compact: bool = False,
    **options: Unpack[Options],
) -> Explanation:
    """Every step to the solution.

    Args:
        entries: The player's digits, with or without the clues.
        marks: The player's pencil marks: text, or rows with a set of digits for each cell.
        ignore_marks: For players who note only some candidates.
        rules: Use these techniques alone.
        compact: Leave the words out.

    Raises:
        NoSolution, MultipleSolutions: The clues have not exactly one solution.
        Stuck: `rules` do not finish the puzzle; `partial` has the steps so far.
    """
    explained = explain_all(
        [puzzle],
        [entries],
        marks=[marks],
        ignore_marks=ignore_marks,
        rules=rules,
        compact=compact,
        **options,
    )
    return only(explained)


def explain_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    *,
    marks: Iterable[Marks | None] | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    compact: bool = False,
    **options: Unpack[Options],
) -> list[Explanation | NinefoldError]:
    """`explain` for each puzzle, with its own entries and marks: its result or its exception."""

    def result(record: Record) -> Explanation | NinefoldError:
        is_answered = record["status"] == "unique"
        return Explanation._of(record) if is_answered else error_of(record, Explanation)

    reading, effort = split(options)
    items = with_positions(items_of(puzzles, reading), entries, marks)
    own = {"ignore_marks": ignore_marks, "rules": rules, "compact": compact}
    return answers("explain", items, own | effort, result)


def hint(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    marks: Marks | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    reveal: Literal["where", "technique", "step"] = "step",
    **options: Unpack[Options],
) -> Hint:
    """The easiest next step, or the mistakes to mend first.

    Args:
        entries, marks, ignore_marks, rules: As for `explain`.
        reveal: How much to tell.

    Raises:
        NoSolution: The mistakes of `partial` are the clues that could be mistyped.
        MultipleSolutions, Stuck: No next step follows.
    """
    hinted = hint_all(
        [puzzle],
        [entries],
        marks=[marks],
        ignore_marks=ignore_marks,
        rules=rules,
        reveal=reveal,
        **options,
    )
    return only(hinted)


def hint_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    *,
    marks: Iterable[Marks | None] | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    reveal: Literal["where", "technique", "step"] = "step",
    **options: Unpack[Options],
) -> list[Hint | NinefoldError]:
    """`hint` for each puzzle, with its own entries and marks: its result or its exception."""

    def result(record: Record) -> Hint | NinefoldError:
        return Hint._of(record) if record["status"] == "unique" else error_of(record, Hint)

    reading, effort = split(options)
    items = with_positions(items_of(puzzles, reading), entries, marks)
    own = {"ignore_marks": ignore_marks, "rules": rules, "reveal": reveal}
    return answers("hint", items, own | effort, result)


def verify(
    puzzle: PuzzleLike, entries: PuzzleLike | None = None, **options: Unpack[Options]
) -> Verification:
    """Marks an answer. Any grid that keeps the clues and the rules is correct.

    Args:
        entries: The answer, with or without the clues, unless `puzzle` holds it.
    """
    return only(verify_all([puzzle], [entries], **options))


def verify_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    **options: Unpack[Options],
) -> list[Verification | NinefoldError]:
    """`verify` for each puzzle, with its own entries: its result or its exception."""

    def result(record: Record) -> Verification | NinefoldError:
        return Verification._of(record) if "verdict" in record else error_of(record)

    reading, effort = split(options)
    items = with_positions(items_of(puzzles, reading), entries, None)
    return answers("verify", items, effort, result)


def techniques(kind: str | None = None) -> list[Technique]:
    """The techniques in the teaching order, for `"sudoku"`, `"kakuro"` or both."""
    return [Technique._of(record) for record in records("techniques", {"kind": kind})]


def sums(
    total: int, length: int, *, with_: Iterable[int] = (), without: Iterable[int] = ()
) -> list[tuple[int, ...]]:
    """The sets of `length` digits that add up to `total`, with and without the given digits."""
    options = {"sum": total, "length": length, "with": with_, "without": without}
    return [tuple(record["digits"]) for record in records("sums", options)]
