"""Reading and writing the formats that other programs use."""

import warnings
from collections.abc import Sequence
from typing import Any, Unpack

from . import _engine
from ._calls import ReadOptions, items_of, split_options, try_to_read
from ._engine import Puzzle
from ._errors import InvalidInput, NinefoldError
from ._inputs import Marks, PuzzleLike, Puzzles, is_document, named_bytes, to_json


def read(source: Puzzles, **options: Unpack[ReadOptions]) -> list[Puzzle]:
    """All the puzzles in a text, in bytes, in an open file, or in the file at a `pathlib.Path`.

    The format is detected. A player's work and a record's other fields stay with each puzzle.

    Args:
        from_: The format's name.
        column: The CSV or JSON field that holds the puzzle.
        entries_column: The field that holds the player's digits.
        alphabet: The symbols of a large Sudoku: `"1-g"`, `"0-f"`, `"a-p"` or `"numbers"`.
        encoding: The WHATWG label, such as `"windows-1251"`, for bytes without a byte order mark.
        marks_are_clues: The pencil marks are part of the puzzle (Sukaku), and no player's notes.
        free_text: The player's digits are the last whole grid in their field's text.

    Raises:
        InvalidInput: A record cannot be read. The `_all` functions take the same sources, and go
            on after such a record.

    >>> [puzzle.fields for puzzle in read(b"id,puzzle\\na,.1.....23.....3.")]
    [{'id': 'a'}]
    """
    puzzles = []
    for item in items_of(source, split_options(options, ReadOptions)[0]):
        puzzle = item if type(item) is Puzzle else try_to_read(item)
        if isinstance(puzzle, NinefoldError):
            raise puzzle
        puzzles.append(puzzle)
    return puzzles


def convert(
    source: PuzzleLike | Sequence[Puzzle],
    format: str = "line",
    *,
    entries: PuzzleLike | None = None,
    marks: Marks | None = None,
    ignore_marks: bool = False,
    **options: Unpack[ReadOptions],
) -> str:
    """The text of a file in `format`, such as `"grid"`, `"csv"` or `"ipuz"`.

    `source` is one puzzle, a list of `Puzzle`, or a text or file with any number of puzzles.
    Whatever the format cannot hold is reported as a warning.

    Args:
        entries, marks, ignore_marks: As for `explain`, with one puzzle.

    >>> print(convert([[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]]), end="")
    .1.....23.....3.
    """
    reading, _ = split_options(options, ReadOptions)
    text: Any = source
    if isinstance(source, list | tuple) and source and all(isinstance(p, Puzzle) for p in source):
        text = "\n".join(puzzle._record() for puzzle in source)
    if entries is not None or marks is not None or not is_document(text):
        text, reading = Puzzle(text, entries=entries, marks=marks, **reading), {}
    call = to_json({"format": format, "ignore_marks": ignore_marks, **reading})
    output = _engine.run("convert", call, named_bytes(text), 1)
    if output.failure is not None:
        raise InvalidInput(output.failure)
    for note in output.notes:
        warnings.warn(note, stacklevel=2)
    return output.text
