"""Classic Sudoku of one size as NumPy arrays, with no object for each puzzle or step.

    >>> from ninefold import arrays
    >>> puzzles = arrays.generate(100, level="hard", seed=7)
    >>> puzzles.shape, arrays.LEVELS[arrays.rate(puzzles)["level"][0]]
    ((100, 9, 9), 'hard')

A grid is `int8`, with 0 for an empty cell. The functions take a stack of grids, flat or square, or
whatever `read` takes. Their results are dicts of arrays, as `numpy.savez` takes them. A puzzle that
fails has a `status` other than 0, and the rest are still done.
"""

import math
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._calls import Options, ReadOptions, Record, RepertoireOptions, split_options, try_to_read
from ._errors import InvalidInput
from ._generating import Request
from ._inputs import Puzzles, is_document, opened, to_json

__all__ = [
    "LEVELS",
    "STATUSES",
    "TECHNIQUES",
    "explain",
    "generate",
    "rate",
    "read",
    "solve",
]

_Grids: TypeAlias = NDArray[np.int8]

# The names that the codes stand for. Later releases add only to their ends.
STATUSES, LEVELS, TECHNIQUES = map(tuple, _engine.code_names())

_GRADE = np.dtype([*((name, "<f4") for name in ["rating", "ep", "ed", "effort"]), ("level", "i1")])
_EFFECT = np.dtype(
    [
        ("step", "<u2"),
        *((name, "u1") for name in ["technique", "row", "col", "digit"]),
        ("placed", "?"),
    ]
)

# How many puzzles the engine explains before their steps are moved into the result.
_BATCH = 4096


class _Solutions(TypedDict):
    status: NDArray[np.uint8]
    solution: _Grids


class _Grades(TypedDict):
    status: NDArray[np.uint8]
    level: NDArray[np.int8]
    rating: NDArray[np.float32]
    ep: NDArray[np.float32]
    ed: NDArray[np.float32]
    effort: NDArray[np.float32]


class _Traces(TypedDict):
    status: NDArray[np.uint8]
    offsets: NDArray[np.int64]
    effects: NDArray[np.void]


def read(source: Puzzles, **options: Unpack[ReadOptions]) -> _Grids:
    """The puzzles of a text, a path, an open file or any iterable.

    Raises:
        InvalidInput: One cannot be read, is no classic Sudoku, or has another size than the first.

    >>> read(".1.....23.....3.")[0, 0].tolist()
    [0, 1, 0, 0]
    """
    reading, _ = split_options(options, ReadOptions)
    items: Any = source
    if is_document(source):
        with opened(source) as (name, more):
            size, cells = _engine.read_grids(name, more, to_json(reading))
    else:
        puzzles = (try_to_read(item, **reading) for item in items) if reading else iter(items)
        size, cells = _engine.stack_grids(puzzles)
    return np.frombuffer(cells, np.int8).reshape(-1, size, size)


def generate(count: int = 1, **options: Any) -> _Grids:
    """The puzzles of `ninefold.generate` with the same options.

    >>> generate(2, size=6, seed=7).shape
    (2, 6, 6)
    """
    if options.get("practice"):
        raise InvalidInput("an array of digits cannot hold the marks of a position to practise on")
    request = Request.of(count, options.pop("kind", None), options)
    pieces = _engine.OutputStream("generate", request.json, None)
    size, cells = _engine.stack_grids(line for piece in pieces for line in piece.splitlines())
    return np.frombuffer(cells, np.int8).reshape(-1, size, size)


def solve(puzzles: Puzzles, **options: Unpack[Options]) -> _Solutions:
    """Each puzzle's `status` and `solution`, which is all zeros unless it has exactly one.

    >>> [STATUSES[code] for code in solve([".1.....23.....3.", "." * 16])["status"]]
    ['unique', 'multiple']
    """
    grids, call = _unpack(locals())
    status, cells, _ = _answer("solve", grids, call)
    return {"status": status, "solution": np.frombuffer(cells, np.int8).reshape(grids.shape)}


def rate(puzzles: Puzzles, *, effort: bool = False, **options: Unpack[Options]) -> _Grades:
    """Each puzzle's `status`, `level`, and Sudoku Explainer figures `rating`, `ep` and `ed`.

    `effort` has the minutes that a typical player takes, if it was asked for. What is absent is
    NaN, or the level -1.

    >>> LEVELS[rate(".1.....23.....3.")["level"][0]]
    'easy'
    """
    status, rows, _ = _answer("rate", *_unpack(locals()))
    grades = np.frombuffer(rows, _GRADE)
    return {
        "status": status,
        "level": grades["level"].copy(),
        "rating": grades["rating"].copy(),
        "ep": grades["ep"].copy(),
        "ed": grades["ed"].copy(),
        "effort": grades["effort"].copy(),
    }


def explain(
    puzzles: Puzzles,
    *,
    rules: str | Iterable[str] | None = None,
    short: bool = False,
    **options: Unpack[RepertoireOptions],
) -> _Traces:
    """What each step of `ninefold.explain` places and removes.

    Puzzle `i` has `status[i]` and `effects[offsets[i]:offsets[i + 1]]`. An effect is a digit that a
    step places or removes. It has the fields `step`, counted from 1, `technique`, `row` and `col`,
    counted from 0 as in the grids, `digit` and `placed`.

    >>> traces = explain(".1.....23.....3.")
    >>> traces["offsets"].tolist(), TECHNIQUES[traces["effects"]["technique"][0]]
    ([0, 12], 'hidden-single')
    """
    grids, call = _unpack(locals(), RepertoireOptions)
    status, offsets = np.empty(len(grids), np.uint8), np.zeros(len(grids) + 1, np.int64)
    effects = bytearray()
    for start in range(0, len(grids), _BATCH):
        part = slice(start, start + _BATCH)
        status[part], counts, more = _answer("explain", grids[part], call)
        offsets[1:][part] = np.frombuffer(counts, "<u4")
        effects += more
    return {
        "status": status,
        "offsets": offsets.cumsum(),
        "effects": np.frombuffer(effects, _EFFECT),
    }


def _unpack(arguments: Mapping[str, Any], known: type[Any] = Options) -> tuple[_Grids, str]:
    """From a function's arguments, its grids and the options of its command as JSON."""
    own = dict(arguments)
    reading, shared = split_options(own.pop("options"), known)
    return _grids(own.pop("puzzles"), reading), to_json(own | shared)


def _grids(puzzles: Puzzles, reading: Record) -> _Grids:
    if not isinstance(puzzles, np.ndarray) or puzzles.dtype.kind not in "iu":
        return read(puzzles, **reading)
    size = math.isqrt(math.prod(puzzles.shape[1:]))
    # Nine rows of nine are one puzzle, and no stack of nine 3 by 3 grids.
    if puzzles.shape[1:] not in [(size, size), (size * size,)] or size not in (4, 6, 9, 12, 16):
        raise InvalidInput(f"expected a stack of Sudoku such as (n, 9, 9), found {puzzles.shape}")
    # Casting 258 to a byte would give 2. Clipped first, it still gets the status `invalid`.
    cells = puzzles if puzzles.itemsize == 1 else puzzles.clip(max=17).astype(np.int64).clip(min=-1)
    return cells.astype(np.int8, copy=False).reshape(-1, size, size)


def _answer(
    command: str, grids: _Grids, options: str
) -> tuple[NDArray[np.uint8], bytearray, bytearray]:
    status, rows, effects = _engine.answer_grids(command, grids.tobytes(), grids.shape[1], options)
    return np.frombuffer(status, np.uint8), rows, effects
