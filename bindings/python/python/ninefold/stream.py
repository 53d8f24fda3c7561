"""Iterators for more puzzles than fit in memory.

>>> import itertools, ninefold
>>> endless = ninefold.stream.generate(level="easy", seed=7)
>>> grades = ninefold.stream.answers(ninefold.rate_all, endless)
>>> [grade.level for grade in itertools.islice(grades, 2)]
['easy', 'easy']
"""

import itertools
import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, Unpack

from . import _engine
from ._calls import Options, ReadOptions, checked_record, split_options, try_to_read
from ._engine import Puzzle
from ._errors import NinefoldError
from ._generating import Request
from ._inputs import PuzzleLike, Puzzles, is_document, opened, to_json
from ._results import with_rules

__all__ = ["answers", "generate", "read", "solutions"]

_T = TypeVar("_T")

# Puzzle numbers and limits have 64 bits.
_ENDLESS = 2**64 - 1


def read(source: Puzzles, **options: Unpack[ReadOptions]) -> Iterator[Puzzle | NinefoldError]:
    """Like `ninefold.read`, but a record that cannot be read gives its exception as an item.

    >>> next(read(b"id,puzzle\\na,.1.....23.....3.")).fields
    {'id': 'a'}
    """
    reading, _ = split_options(options, ReadOptions)
    if is_document(source):
        with opened(source) as (name, more):
            yield from itertools.chain.from_iterable(
                _engine.PuzzleStream(name, more, to_json(reading))
            )
    else:
        items: Any = source
        yield from (try_to_read(item, **reading) for item in items)


def generate(count: int | None = None, kind: str | None = None, **options: Any) -> Iterator[Puzzle]:
    """Like `ninefold.generate`, and without a `count` endless.

    >>> [each.index for each in generate(2, seed=7, skip=5)]
    [5, 6]
    """
    endless = _ENDLESS - options.get("skip", 0)
    request = Request.of(endless if count is None else count, kind, options)
    pieces = _engine.OutputStream("generate", request.json, None)
    lines = (line for piece in pieces for line in piece.splitlines())
    return request.puzzles(lines, pieces.repertoire)


def solutions(
    puzzle: PuzzleLike, *, limit: int | None = None, **options: Unpack[Options]
) -> Iterator[Puzzle]:
    """Every solution, or the first `limit`, as they are found.

    Raises:
        NoSolution, OutOfBudget: From the iterator.

    >>> sum(1 for _ in solutions("." * 16))
    288
    """
    reading, work = split_options(options)
    call = to_json({"all": True, "limit": _ENDLESS if limit is None else limit} | work)
    pieces = _engine.OutputStream("solve", call, Puzzle(puzzle, **reading)._record())
    records = (json.loads(line) for piece in pieces for line in piece.split("\n") if line)
    return (with_rules(checked_record("solve --all", record), "solution") for record in records)


def answers(
    function: Callable[..., list[_T]], puzzles: Puzzles, *, batch: int = 4096, **options: Any
) -> Iterator[_T]:
    """Calls `solve_all`, `rate_all` or another such `function` on `batch` puzzles at a time.

    `options` are those of that function. A player's entries must come with each puzzle.

    >>> from ninefold import count_all
    >>> list(answers(count_all, iter(["." * 16]), limit=100))
    [100]
    """
    if batch < 1:
        raise ValueError("batch must be at least 1")
    reading = {name: options.pop(name) for name in ReadOptions.__annotations__ if name in options}
    source: Any = puzzles
    items = read(source, **reading) if reading or is_document(source) else iter(source)
    while some := list(itertools.islice(items, batch)):
        yield from function(some, **options)
