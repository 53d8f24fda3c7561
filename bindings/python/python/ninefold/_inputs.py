"""From Python's values to the text that the engine reads."""

import codecs
import io
import json
import math
import operator
import os
import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from ._engine import SYMBOLS, Puzzle
from ._errors import InvalidInput, NinefoldError

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Array(Protocol):
    """A NumPy array, or anything else that turns into nested lists."""

    def tolist(self) -> Any: ...


class File(Protocol):
    """An open file, text or binary, or anything else that reads like one."""

    def read(self) -> str | bytes: ...


Document: TypeAlias = str | bytes | os.PathLike[str] | File
PuzzleLike: TypeAlias = Puzzle | Document | Sequence[Any] | Mapping[str, Any] | Array
Puzzles: TypeAlias = Document | Iterable[PuzzleLike | NinefoldError]
Lang: TypeAlias = str | os.PathLike[str] | File
Marks: TypeAlias = str | Sequence[Sequence[Iterable[int] | None]]


def to_json(options: Mapping[str, Any]) -> str:
    """Keyword arguments, of which those that Python reserves end in an underscore."""
    given = {name.rstrip("_"): value for name, value in options.items() if value is not None}
    if is_document(given.get("lang")):
        given["lang"] = as_text(given["lang"])
    members = []
    for name, value in given.items():
        try:
            members.append(f"{json.dumps(name)}:{_STRICT_JSON.encode(value)}")
        except ValueError:
            found = reprlib.repr(value)
            raise InvalidInput(f"{name}: expected a finite number, found {found}") from None
    return "{" + ",".join(members) + "}"


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)


_STRICT_JSON = json.JSONEncoder(allow_nan=False, default=_plain)


def is_file(source: object) -> bool:
    return callable(getattr(source, "read", None))


def is_document(source: object) -> bool:
    return isinstance(source, str | bytes | os.PathLike) or is_file(source)


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Puts the name of `option` before the message on a wrong value."""
    try:
        yield
    except (InvalidInput, TypeError) as error:
        kind = InvalidInput if isinstance(error, InvalidInput) else TypeError
        raise kind(f"{option}: {error}").with_traceback(error.__traceback__) from None


def named_bytes(source: Any) -> tuple[str, bytes]:
    """`source` as an input, with the name that messages give it."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return _shown(source), file.read()
    if is_file(source):
        return _name_of(source), named_bytes(source.read())[1]
    if isinstance(source, bytes):
        return "input", source
    if isinstance(source, Puzzle):
        source = source._record()
    elif isinstance(source, Mapping):
        source = _record(source)
    # With a byte order mark, the option `encoding` does not apply to what was text already.
    return "input", as_text(source).encode("utf-8-sig", errors="replace")


@contextmanager
def opened(source: Any) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """The name of a document, and a function that gives its next bytes, or none at its end."""
    with ExitStack() as files:
        if isinstance(source, os.PathLike):
            source = files.enter_context(open(source, "rb"))
        elif not is_file(source):
            source = io.BytesIO(named_bytes(source)[1])
        # As in `named_bytes`, text starts with a byte order mark.
        encoder = codecs.getincrementalencoder("utf-8-sig")(errors="replace")

        def more() -> bytes:
            piece = source.read(1 << 16)
            return encoder.encode(piece) if isinstance(piece, str) else bytes(piece)

        yield _name_of(source), more


def _name_of(file: Any) -> str:
    name = getattr(file, "name", None)
    # A file that was opened by its descriptor has that number for a name.
    return _shown(name) if name and isinstance(name, str | bytes | os.PathLike) else "input"


def _shown(path: str | bytes | os.PathLike[str]) -> str:
    return os.fsencode(path).decode(errors="replace")


def one_puzzle(source: Any, /, **options: Any) -> tuple[str, bytes, str]:
    """What `Puzzle` reads: a name, the bytes and the options."""
    if isinstance(source, NinefoldError):
        raise source
    if not is_document(source) and not isinstance(source, Mapping):
        # We write this text ourselves, so the caller's format and alphabet must not apply to it.
        options |= dict.fromkeys(["from_", "column", "entries_column"]) | {"alphabet": "1-g"}
    return *named_bytes(source), to_json(_with_position_as_text(options))


def _record(fields: Mapping[str, Any]) -> str:
    record = _with_position_as_text(fields)
    if record.get("puzzle") is not None:
        record["puzzle"] = as_text(record["puzzle"])
    return json.dumps({name: _or_null(value) for name, value in record.items()}, default=_plain)


def _or_null(value: Any) -> Any:
    """A data frame's missing value is NaN, which JSON lacks."""
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _with_position_as_text(values: Mapping[str, Any]) -> dict[str, Any]:
    texts = dict(values)
    for name, convert in [("entries", as_text), ("marks", _marks_line)]:
        if _or_null(texts.get(name)) is not None:
            with blaming(name):
                texts[name] = convert(texts[name])
    return texts


def as_text(source: Any) -> str:
    """Text as it is, a file's text, and anything else in line form."""
    if isinstance(source, str | Puzzle):
        return str(source)
    if is_document(source):
        return named_bytes(source)[1].decode("utf-8-sig", errors="replace")
    rows = _as_list(source)
    if rows and all(isinstance(row, str) and len(row) > 2 for row in rows):
        return "\n".join(rows)
    if not rows or isinstance(rows[0], str) or not isinstance(rows[0], Iterable):
        return _sudoku_line(_square(rows))
    rows = [_as_list(row) for row in rows]
    if any(_is_block(cell) for row in rows for cell in row):
        return " / ".join(" ".join(words) for words in _symbols(rows, highest=9))
    return _sudoku_line(rows)


def _as_list(values: Any) -> list[Any]:
    values = values.tolist() if hasattr(values, "tolist") else values
    if not isinstance(values, Sequence):
        raise InvalidInput(f"expected a puzzle or a row of one, found {reprlib.repr(values)}")
    return list(values)


def _square(cells: list[Any]) -> list[list[Any]]:
    size = math.isqrt(len(cells))
    if not cells or size * size != len(cells):
        raise InvalidInput(f"{len(cells)} cells make no square grid")
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _sudoku_line(rows: list[list[Any]]) -> str:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise InvalidInput(f"row {number} has {len(row)} cells, in a grid of {len(rows)} rows")
    highest = min(len(rows), len(SYMBOLS) - 1)
    return "".join("".join(symbols) for symbols in _symbols(rows, highest))


def _is_block(cell: object) -> bool:
    return isinstance(cell, str) and (cell == "#" or "\\" in cell) and cell.split() == [cell]


def _symbols(rows: list[list[Any]], highest: int) -> list[list[str]]:
    # Equal numbers have equal hashes, so 7.0 and NumPy's 7 find the entry of 7.
    known: dict[object, str] = {None: ".", "": ".", " ": "."}
    for digit, symbol in enumerate(SYMBOLS[: highest + 1]):
        known |= dict.fromkeys([digit, str(digit), symbol], symbol)

    def symbol_of(cell: Any, row: int, col: int) -> str:
        try:
            return str(cell) if _is_block(cell) else known[cell]
        except (KeyError, TypeError):
            raise InvalidInput(
                f"found {reprlib.repr(cell)} in row {row}, column {col}, "
                f"expected 0 for an empty cell or a digit up to {highest}"
            ) from None

    return [
        [symbol_of(cell, row, col) for col, cell in enumerate(cells, 1)]
        for row, cells in enumerate(rows, 1)
    ]


def _marks_line(marks: Any) -> str:
    if is_document(marks):
        return as_text(marks)

    def word(digits: Any) -> str:
        numbers = [] if digits is None else [operator.index(digit) for digit in digits]
        if not all(0 < number < len(SYMBOLS) for number in numbers):
            raise InvalidInput(f"{numbers} are not digits from 1 to {len(SYMBOLS) - 1}")
        return "".join(SYMBOLS[number] for number in numbers) or "."

    try:
        return " ".join(word(cell) for row in marks for cell in row)
    except TypeError:
        raise InvalidInput("expected text, or rows with a set of digits a cell") from None


def as_items(puzzles: Any) -> list[Any]:
    """The items of a batch that is not a document."""
    if isinstance(puzzles, Puzzle | Mapping) or hasattr(puzzles, "columns"):
        raise TypeError(f"expected a list of puzzles, found a {type(puzzles).__name__}")
    if not isinstance(puzzles, Iterable) and not hasattr(puzzles, "__getitem__"):
        raise TypeError(f"expected a list of puzzles, found {reprlib.repr(puzzles)}")
    numpy = sys.modules.get("numpy")
    is_array = numpy is not None and type(puzzles) is numpy.ndarray
    if is_array and puzzles.dtype.kind in "iu" and puzzles.shape[1:] in [(81,), (9, 9)]:
        return _lines(puzzles)
    # Copying a long list takes a good part of the time of solving it.
    return puzzles if type(puzzles) is list else list(puzzles)


def _lines(grids: "NDArray[Any]") -> list[Any]:
    """A stack of 9 by 9 grids in line form, without a Python loop over the cells."""
    cells = grids.reshape(len(grids), 81)
    text = (cells.clip(0, 9).astype("uint8") + ord("0")).tobytes().decode()
    items: list[Any] = [text[start : start + 81] for start in range(0, len(text), 81)]
    # These go the slow way, which names the cell.
    for index in set(((cells < 0) | (cells > 9)).nonzero()[0]):
        items[index] = grids[index]
    return items
