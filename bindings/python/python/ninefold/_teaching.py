"""Explaining, hinting and marking a player's work."""

from collections.abc import Iterable
from typing import Literal, Unpack

from . import _engine
from ._calls import LanguageOptions, TeachingOptions, answers, for_one, records, unpack
from ._errors import NinefoldError
from ._inputs import Lang, Marks, PuzzleLike, Puzzles, to_json
from ._results import Explanation, Hint, Lesson, Verification


def explain(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    marks: Marks | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    compact: bool = False,
    short: bool = False,
    **options: Unpack[TeachingOptions],
) -> Explanation:
    """Every step to the solution.

    Args:
        entries: The player's digits, with or without the clues.
        marks: The player's pencil marks: text, or rows with a set of digits for each cell.
        ignore_marks: For players who note only some candidates.
        rules: Use these techniques alone.
        compact: Leave the words and their data out.
        short: Leave out the steps that no later digit rests on.
        options: Among them `lang` and `repertoire`, as for `techniques`.

    Raises:
        NoSolution, MultipleSolutions: The clues have not exactly one solution.
        Stuck: `rules` do not finish the puzzle; `partial` has the steps so far.
        OutOfBudget: The work budget ran out; `partial` has the steps so far, if there are any.

    >>> len(explain(".1.....23.....3.").steps)
    12
    """
    return for_one(explain_all, locals())


def explain_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    *,
    marks: Iterable[Marks | None] | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    compact: bool = False,
    short: bool = False,
    **options: Unpack[TeachingOptions],
) -> list[Explanation | NinefoldError]:
    """`explain` for each puzzle, with its own entries and marks: its result or its exception.

    >>> [len(each.steps) for each in explain_all([".1.....23.....3."], ["214343123421...."])]
    [3]
    """
    return answers("explain", *unpack(locals(), TeachingOptions), Explanation._of, Explanation)


def hint(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    marks: Marks | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    reveal: Literal["where", "technique", "step"] = "step",
    all: bool = False,
    limit: int | None = None,
    **options: Unpack[TeachingOptions],
) -> Hint:
    """The way to the easiest digit, or the mistakes to mend first.

    Args:
        entries, marks, ignore_marks, rules: As for `explain`.
        reveal: How much to tell.
        all: List every step that can be taken now, the easiest first.
        limit: With `all`, stop at this many steps. The default is 100.

    Raises:
        NoSolution: The mistakes of `partial` are the clues that could be mistyped.
        MultipleSolutions, Stuck: No next step follows.

    >>> hint(".1.....23.....3.", "4...............").mistakes
    (Mistake(row=1, col=1, kind='wrong-entry', digit=4),)
    """
    return for_one(hint_all, locals())


def hint_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    *,
    marks: Iterable[Marks | None] | None = None,
    ignore_marks: bool = False,
    rules: str | Iterable[str] | None = None,
    reveal: Literal["where", "technique", "step"] = "step",
    all: bool = False,
    limit: int | None = None,
    **options: Unpack[TeachingOptions],
) -> list[Hint | NinefoldError]:
    """`hint` for each puzzle, with its own entries and marks: its result or its exception.

    >>> [str(each) for each in hint_all([".1.....23.....3."], ["2143431234211234"])]
    ['The puzzle is solved.']
    """
    return answers("hint", *unpack(locals(), TeachingOptions), Hint._of, Hint)


def verify(
    puzzle: PuzzleLike,
    entries: PuzzleLike | None = None,
    *,
    summary: bool = False,
    **options: Unpack[LanguageOptions],
) -> Verification:
    """Marks an answer. Any grid that keeps the clues and the rules is correct.

    Args:
        entries: The answer, with or without the clues, unless `puzzle` holds it.
        summary: Print the share of correct answers and of correct cells to standard error.
        options: With `free_text=True`, the answer is the last whole grid in any text.

    >>> verify(".1.....23.....3.", "2143431234211234").verdict
    'correct'
    """
    return for_one(verify_all, locals())


def verify_all(
    puzzles: Puzzles,
    entries: Iterable[PuzzleLike | None] | None = None,
    *,
    summary: bool = False,
    **options: Unpack[LanguageOptions],
) -> list[Verification | NinefoldError]:
    """`verify` for each puzzle, with its own entries: its result or its exception.

    >>> [each.empty for each in verify_all([".1.....23.....3."], ["2143............"])]
    [9]
    """
    return answers("verify", *unpack(locals(), LanguageOptions), Verification._of)


def techniques(
    kind: str | None = None,
    name: str | None = None,
    *,
    repertoire: str | None = None,
    lang: Lang | None = None,
) -> list[Lesson]:
    """The techniques in the teaching order, for `"sudoku"`, `"kakuro"` or both.

    Args:
        name: Only this technique, with a worked example. It may stand in place of `kind`.
        repertoire: `"standard"`, or `"full"` with the rarer techniques.
        lang: `"en"`, `"ru"`, `"de"`, or the path or text of a Fluent file.

    >>> techniques("sudoku")[0].technique
    'last-cell'
    """
    return list(map(Lesson._of, records("techniques", locals())))


def language(tag: str = "en") -> str:
    """The Fluent file of a built-in language, from which a translation for `lang` starts.

    >>> "row = Zeile { $number }" in language("de")
    True
    """
    return _engine.run("language", to_json({"lang": tag}), None, 1).text


def sums(
    sum: int, length: int, *, with_: Iterable[int] = (), without: Iterable[int] = ()
) -> list[tuple[int, ...]]:
    """The sets of `length` digits that add up to `sum`, with and without the given digits.

    >>> sums(10, 3, with_=[1], without=[2])
    [(1, 3, 6), (1, 4, 5)]
    """
    return [tuple(record["digits"]) for record in records("sums", locals())]
