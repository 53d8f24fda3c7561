"""Making puzzles."""

import inspect
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from . import _engine
from ._calls import records
from ._engine import Puzzle
from ._errors import OutOfBudget
from ._formats import read
from ._inputs import Lang, PuzzleLike, Puzzles, as_text, blaming, to_json
from ._results import Variant

if TYPE_CHECKING:
    from datetime import date

Seed: TypeAlias = "str | int | date"


def generate(
    count: int = 1,
    kind: str | None = None,
    *,
    seed: "Seed | None" = None,
    skip: int = 0,
    variant: str | Iterable[str] | None = None,
    level: str | None = None,
    rating: float | tuple[float | None, float | None] | str | None = None,
    effort: float | tuple[float | None, float | None] | str | None = None,
    technique: str | None = None,
    repertoire: str | None = None,
    practice: bool = False,
    clues: int | tuple[int | None, int | None] | str | None = None,
    size: int | tuple[int, int] | str | None = None,
    symmetry: str | None = None,
    rules: str | Iterable[str] | None = None,
    extra_clues: int = 0,
    exclude: Puzzles = (),
    fill: str | None = None,
    pattern: PuzzleLike | None = None,
    minimal: bool = False,
    deep: bool = False,
    distinct: bool = False,
    design: str | None = None,
    layout: PuzzleLike | None = None,
    threads: int | None = None,
    budget: float | None = None,
) -> list[Puzzle]:
    """New puzzles, each with one solution. The same options and seed give the same puzzles.

    Args:
        count: How many.
        kind: `"sudoku"`, the default, or `"kakuro"`.
        seed: Any text; the number 7 is the text `"7"`. Without one, a fresh seed is drawn, which
            each puzzle keeps as its `seed`.
        skip: Start at this puzzle number, so that shards of one run join up exactly.
        variant: One of `variants()`, or several.
        level: `"beginner"`, `"easy"`, `"medium"` (the default), `"hard"`, `"expert"`,
            `"extreme"`, or `"any"` for minimal puzzles as they come.
        rating: The Sudoku Explainer rating, or a pair with both ends included.
        effort: The minutes that a typical player takes, as a pair with both ends included.
        technique: The explanation uses this technique and nothing harder.
        repertoire: The teaching order: `"standard"`, or `"full"`, which a rarer technique implies.
        practice: Give each puzzle the `entries` and `marks` at which `technique` is the next step.
        clues: The number of clues, or a pair with both ends included.
        size: 4, 6, 9, 12 or 16 for a Sudoku; rows and columns for a Kakuro.
        symmetry: `"none"`, `"rotate180"`, `"rotate90"`, `"mirror"`, `"flip"`, `"diagonal"` or
            `"full"`.
        rules: These techniques alone solve the puzzle, and with any clue less they don't.
        extra_clues: Then give this many more digits: the same puzzle, made easier.
        exclude: Puzzles that must not come up.
        fill: Where the solution comes from: `"random"`, `"uniform"` or `"shuffle"`.
        pattern: Clues in exactly these cells: text with `.` for an empty one, a path, or rows.
        minimal: With `pattern`, none of its clues is spare.
        deep: Search for very few clues or very high ratings. This gives other puzzles.
        distinct: No puzzle is a morph of an earlier one, or of one in `exclude`.
        design: For a Kakuro, `"scattered"` or `"staircase"`.
        layout: A puzzle whose blocks, regions, cages or lines are filled, or a map of regions.
        threads: How many threads work. The default is all cores.
        budget: A multiple of the default work budget for each puzzle.

    Raises:
        InvalidInput: An option is wrong, or no puzzle can meet them all.
        OutOfBudget: One puzzle took too much work; `made` has those before it.

    >>> [(each.level, each.index) for each in generate(2, level="hard", seed=7)]
    [('hard', 0), ('hard', 1)]
    """
    request = Request(locals())
    output = _engine.run("generate", request.json, None, 1 if count == 1 else None)
    made = list(request.puzzles(output.text.splitlines(), output.repertoire))
    if output.failure is None:
        return made
    failed = skip + len(made)
    earlier = ", and these in exclude" if distinct else ""
    error = OutOfBudget(
        f"puzzle number {failed}: {output.failure}. To go on, use a larger budget with "
        f"count={count - len(made)}, seed={request.seed!r}, skip={failed}{earlier}"
    )
    error.made = made
    raise error


class Request:
    """The arguments of `generate`, as the engine takes them."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        options = dict(arguments)
        self.seed, self.skip = seed_text(options["seed"]), options["skip"]
        self.practice, clues = options["practice"], options["clues"]
        options |= {
            "seed": self.seed,
            "clues": (clues[0], clues[-1]) if isinstance(clues, range) and clues else clues,
            "exclude": lines_of("exclude", options["exclude"]),
            "layout": _layout_text(options["layout"]),
            "pattern": _pattern_text(options["pattern"]),
            # Records would have every puzzle rated, which can take longer than making it.
            "format": "line",
        }
        self.json = to_json(options)

    @classmethod
    def of(cls, count: int, kind: str | None, options: Mapping[str, Any]) -> Self:
        """The request of a call that passes its `options` on to `generate`."""
        arguments = inspect.signature(generate).bind(count, kind, **options)
        arguments.apply_defaults()
        return cls(arguments.arguments)

    def puzzles(self, lines: Iterable[str], repertoire: str | None) -> Iterator[Puzzle]:
        """The puzzle of each line of the output, with where it came from."""
        origin = f'"seed":{json.dumps(self.seed)},"generator":{_engine.GENERATOR},"index":'
        restore = _practice_puzzle if self.practice else Puzzle._restore
        order = f',"repertoire":"{repertoire}"' if repertoire else ""
        numbered = enumerate(lines, self.skip)
        return (restore(line, f"{origin}{index}{order}") for index, line in numbered)


def _layout_text(layout: PuzzleLike | None) -> str | None:
    with blaming("layout"):
        # A bare map of regions is no puzzle.
        is_text = isinstance(layout, str | os.PathLike)
        return None if layout is None else as_text(layout if is_text else Puzzle(layout))


def _pattern_text(pattern: PuzzleLike | None) -> str | None:
    with blaming("pattern"):
        return None if pattern is None else as_text(pattern)


def variants(*, lang: Lang | None = None) -> list[Variant]:
    """What `generate` takes as its `variant`.

    >>> variants()[0].variant
    'diagonal'
    """
    return list(map(Variant._of, records("variants", locals())))


def seed_text(seed: "Seed | None") -> str:
    return str(int.from_bytes(os.urandom(8)) if seed is None else seed)


def lines_of(option: str, puzzles: Puzzles, **reading: Any) -> str | None:
    """The puzzles of `option` as one text. The first that cannot be read is raised."""
    with blaming(option):
        return "\n".join(puzzle._record() for puzzle in read(puzzles, **reading)) or None


def _practice_puzzle(line: str, origin: str) -> Puzzle:
    """A position to practise on comes as a record, and not as a line."""
    record = json.loads(line)
    position = json.dumps({name: record[name] for name in ("entries", "marks")})
    return Puzzle._restore(record["puzzle"], f"{position[1:-1]},{origin}")
