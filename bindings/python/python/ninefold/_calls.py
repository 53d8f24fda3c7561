"""What all functions that answer puzzles share: from arguments to a result or an error each.

A function passes on its `locals()`, so that an option stands only in its signature. The engine
checks the values.
"""

import io
import json
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypedDict, TypeVar

from . import _engine
from ._engine import Puzzle
from ._errors import InvalidInput, NinefoldError, Stuck
from ._inputs import (
    Lang,
    PuzzleLike,
    Puzzles,
    as_items,
    as_text,
    blaming,
    is_document,
    is_file,
    named_bytes,
    to_json,
)
from ._results import Result, with_rules

T = TypeVar("T")
Record = dict[str, Any]


class ReadOptions(TypedDict, total=False):
    """How to read text, where detection is not enough."""

    from_: str | None
    column: str | None
    entries_column: str | None
    alphabet: str | None
    encoding: str | None
    marks_are_clues: bool | None
    free_text: bool | None


class WorkOptions(TypedDict, total=False):
    """How many threads work, and how long they may search."""

    threads: int | None
    budget: float | None


class Options(ReadOptions, WorkOptions, total=False):
    """What every function that answers puzzles takes."""


class RepertoireOptions(Options, total=False):
    """Also the teaching order: `"standard"`, or `"full"` with the rarer techniques."""

    repertoire: str | None


class LanguageOptions(Options, total=False):
    """Also the language: `"en"`, `"ru"`, `"de"`, or a Fluent file's path or text."""

    lang: Lang | None


class TeachingOptions(RepertoireOptions, LanguageOptions, total=False):
    """Also the teaching order and the language."""


def split_options(options: Mapping[str, Any], known: type[Any] = Options) -> tuple[Record, Record]:
    """The options for reading, and the others."""
    reading: Record = {}
    others: Record = {}
    for name, value in options.items():
        if name not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is not None:
            (reading if name in ReadOptions.__annotations__ else others)[name] = value
    return reading, others


def unpack(arguments: Mapping[str, Any], known: type[Any] = Options) -> tuple[list[Any], Record]:
    """From the arguments of a batch function, its items and the options of its command.

    `known` is the type of the function's `**options`.
    """
    own = dict(arguments)
    reading, shared = split_options(own.pop("options"), known)
    items = items_of(own.pop("puzzles"), reading)
    entries, marks = own.pop("entries", None), own.pop("marks", None)
    return _with_positions(items, entries, marks, reading.get("free_text")), own | shared


def for_one(batch: Callable[..., list[T | NinefoldError]], arguments: Mapping[str, Any]) -> T:
    """Calls `batch` with the arguments of its twin for one puzzle, and raises a failure."""
    own = dict(arguments)
    own |= {name: [own[name]] for name in ("entries", "marks") if name in own}
    puzzle, shared = own.pop("puzzle"), own.pop("options")
    [result] = batch([puzzle], **own, **shared)
    if isinstance(result, NinefoldError):
        raise result
    return result


def items_of(puzzles: Puzzles, reading: Record) -> list[Any]:
    """The items of a batch. Without options they stay unparsed, which is faster for plain lines."""
    if is_document(puzzles):
        return _engine.read(*named_bytes(puzzles), to_json(reading))
    items = as_items(puzzles)
    return [try_to_read(item, **reading) for item in items] if reading else items


def try_to_read(item: PuzzleLike | NinefoldError, **options: Any) -> Puzzle | NinefoldError:
    if isinstance(item, NinefoldError):
        return item
    try:
        return Puzzle(item, **{name: value for name, value in options.items() if value is not None})
    except InvalidInput as error:
        return error.with_traceback(None)


def _with_positions(
    items: list[Any],
    entries: Iterable[Any] | None,
    marks: Iterable[Any] | None,
    free_text: bool | None,
) -> list[Any]:
    """Gives each item its own entries and marks."""
    for name, given in [("entries", entries), ("marks", marks)]:
        if given is None:
            continue
        with blaming(name):
            values = _one_each(name, given, len(items))
        if len(values) != len(items):
            raise InvalidInput(f"{name} has {len(values)} items, for {len(items)} puzzles")
        pairs = zip(items, values, strict=True)
        items = [
            value
            if isinstance(value, NinefoldError)
            else try_to_read(item, free_text=free_text, **{name: value})
            for item, value in pairs
        ]
    return items


def _one_each(name: str, given: Any, count: int) -> list[Any]:
    """The entries or the marks for a batch of `count` puzzles."""
    if not is_document(given):
        return as_items(given)
    if count == 1 or not is_file(given):
        return [given]
    # With as many lines as puzzles, each line is an answer. The reader would skip those in prose.
    text = as_text(given)
    lines = list(io.StringIO(text))
    return lines if len(lines) == count or name == "marks" else items_of(text, {})


def records(command: str, options: Record, lines: Collection[str] = ()) -> list[Record]:
    """Runs a command on JSON lines."""
    source = ("input", "\n".join(lines).encode()) if lines else None
    output = _engine.run(command, to_json(options), source, len(lines))
    if options.get("summary"):
        print(output.notes[-1], file=sys.stderr)
    return [json.loads(line) for line in output.text.split("\n") if line]


def answers(
    command: str,
    items: list[Any],
    options: Record,
    make: Callable[[Record], T],
    partial: type[Result] | None = None,
) -> list[T | NinefoldError]:
    """Runs a command on the items that can be read, and keeps the others' places."""

    def answer(record: Record) -> T | NinefoldError:
        error = _error_in(command, record)
        if error is None:
            return make(record)
        if partial is not None and "steps" in record:
            error.partial = partial._of(record)
        # A hint's record has no position of its own, but may pass on a field of that name.
        if isinstance(error, Stuck) and command != "hint":
            error.position = with_rules(record, "position")
        return error

    puzzles = [try_to_read(item) for item in items]
    lines = [puzzle._record() for puzzle in puzzles if isinstance(puzzle, Puzzle)]
    found = iter(records(command, options, lines))
    return [
        answer(next(found) | {"puzzle": puzzle}) if isinstance(puzzle, Puzzle) else puzzle
        for puzzle in puzzles
    ]


def many_answers(
    command: str, items: list[Any], options: Record, make: Callable[[Record], T]
) -> list[list[T] | NinefoldError]:
    """Like `answers`, for a command that writes numbered records for each puzzle.

    `command` may have a flag, as in `"solve --all"`, which decides what counts as a failure.
    """
    puzzles = [try_to_read(item) for item in items]
    lines = [puzzle._record() for puzzle in puzzles if isinstance(puzzle, Puzzle)]
    groups: list[list[Record]] = []
    for record in records(command.split()[0], options, lines):
        if record.get("number", 1) == 1:
            groups.append([])
        groups[-1].append(record)

    def answer(group: list[Record]) -> list[T] | NinefoldError:
        return _error_in(command, group[-1]) or [make(record) for record in group]

    found = iter(groups)
    return [answer(next(found)) if isinstance(each, Puzzle) else each for each in puzzles]


def checked_record(command: str, record: Record) -> Record:
    """The record, unless it holds no answer."""
    if error := _error_in(command, record):
        raise error
    return record


def _error_in(command: str, record: Record) -> NinefoldError | None:
    return _engine.record_error(command, record["status"], str(record.get("reason")))
