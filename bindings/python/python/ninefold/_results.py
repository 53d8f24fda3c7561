"""What the functions return: the fields of the command's JSON records, as classes.

Rows and columns count from 1, and a Kakuro's clue row is row 1.
"""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from ._engine import Puzzle


@dataclass(frozen=True, kw_only=True)
class _Record:
    @classmethod
    def _of(cls, record: dict[str, Any]) -> Self:
        names = (each.name for each in fields(cls) if record.get(each.name) is not None)
        return cls(**{name: _typed(name, record) for name in names})


@dataclass(frozen=True, kw_only=True)
class Cell(_Record):
    """A place in the grid."""

    row: int
    col: int


@dataclass(frozen=True, kw_only=True)
class Candidate(Cell):
    """A digit in a cell."""

    digit: int


@dataclass(frozen=True, kw_only=True)
class Mistake(Cell):
    """A wrong entry, or a pencil mark that should not have gone. `reveal` may hide the digit."""

    kind: str
    digit: int | None = None


@dataclass(frozen=True, kw_only=True)
class House(_Record):
    """A `row`, `column` or `box` by its number, or a run `across` or `down` by its first cell.

    A variant's other houses go by their first cell too. Its clues are of the kind `constraint`,
    with their `type` and their `index` in `Puzzle.constraints`.
    """

    kind: str
    number: int | None = None
    row: int | None = None
    col: int | None = None
    type: str | None = None
    index: int | None = None


@dataclass(frozen=True, kw_only=True)
class Link(_Record):
    """A link of a chain, between two groups of candidates."""

    from_: tuple[Candidate, ...]
    to: tuple[Candidate, ...]
    strong: bool

    @classmethod
    def _of(cls, record: dict[str, Any]) -> Self:
        return super()._of(record | {"from_": record["from"]})


@dataclass(frozen=True, kw_only=True)
class Step(_Record):
    """One deduction. `reveal` and `compact` leave parts of it out.

    `text` is made from the Fluent `message` and its `args`, which are as in the JSON record.
    `rests_on` are the candidates that earlier steps, or the player, must have removed.
    """

    technique: str | None = None
    text: str | None = None
    place: tuple[Candidate, ...] = ()
    eliminate: tuple[Candidate, ...] = ()
    cells: tuple[Cell, ...] = ()
    houses: tuple[House, ...] = ()
    links: tuple[Link, ...] = ()
    notation: str | None = None
    rests_on: tuple[Candidate, ...] = ()
    message: str | None = None
    args: dict[str, Any] = field(default_factory=dict, hash=False)
    roles: dict[str, tuple[Cell, ...]] = field(default_factory=dict, hash=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of release 0.1 lacks these two, and the class has no default to fall back on.
        vars(self).update(state, args=state.get("args", {}), roles=state.get("roles", {}))

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.technique, self.text]))


@dataclass(frozen=True, kw_only=True)
class Result(_Record):
    """What every answer about a puzzle has. `reason` says what is amiss, if anything.

    `puzzle` is the one that was asked about, with its `fields`.
    """

    kind: str
    size: int | str
    puzzle: Puzzle
    status: str
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Check(Result):
    """From `check`. `status` is `unique`, `none` or `multiple`, and only the first is true.

    `spare` has givens, and a variant's constraints as in `Puzzle.constraints`.
    """

    solution: Puzzle | None = None
    minimal: bool | None = None
    spare: tuple[Candidate | Any, ...] = field(default=(), hash=False)

    def __bool__(self) -> bool:
        return self.status == "unique"


@dataclass(frozen=True, kw_only=True)
class Grade(Result):
    """From `rate`. Only a Sudoku has the Sudoku Explainer figures `rating`, `ep` and `ed`."""

    level: str
    technique: str | None = None
    rating: float | None = None
    ep: float | None = None
    ed: float | None = None
    effort: float | None = None


@dataclass(frozen=True, kw_only=True)
class Canonical(Result):
    """From `canonical`. `split` is `train`, `validation` or `test`, if it was asked for."""

    canonical: Puzzle
    automorphisms: int
    solution_automorphisms: int | None = None
    split: str | None = None


@dataclass(frozen=True, kw_only=True)
class _Advice(Result):
    mistakes: tuple[Mistake, ...] = ()
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        wrong = (f"Mistake in r{each.row}c{each.col}: {each.kind}" for each in self.mistakes)
        return "\n".join([*wrong, *map(str, self.steps)]) or "The puzzle is solved."


@dataclass(frozen=True, kw_only=True)
class Hint(_Advice):
    """From `hint`: the `mistakes` to mend, or else the next `steps`. Once solved, neither."""


@dataclass(frozen=True, kw_only=True)
class Explanation(_Advice):
    """From `explain`: the `steps` from the player's position, once its `mistakes` are mended.

    Only the `partial` of an exception lacks the level or the solution.
    """

    level: str | None = None
    technique: str | None = None
    rating: float | None = None
    ep: float | None = None
    ed: float | None = None
    solution: Puzzle | None = None


@dataclass(frozen=True, kw_only=True)
class Verification(Result):
    """From `verify`. Only a correct answer is true.

    The puzzle leaves `open_cells` to the player, of which `correct_cells` are right.
    """

    verdict: Literal["correct", "wrong", "incomplete"]
    empty: int
    mistakes: tuple[Mistake, ...] = ()
    correct_cells: int | None = None
    open_cells: int | None = None

    def __bool__(self) -> bool:
        return self.verdict == "correct"


@dataclass(frozen=True, kw_only=True)
class Lesson(_Record):
    """From `techniques`. `levels` are those at which it can be a puzzle's hardest.

    A technique that was asked for by name has an example: a `puzzle` with entries and marks, and
    the one step that is next in it.
    """

    technique: str
    summary: str
    levels: tuple[str, ...]
    kind: str
    puzzle: Puzzle | None = None
    steps: tuple[Step, ...] = ()

    @classmethod
    def _of(cls, record: dict[str, Any]) -> Self:
        position = {name: record.get(name) for name in ("puzzle", "entries", "marks", "repertoire")}
        return super()._of(record | {"puzzle": Puzzle(position) if "puzzle" in record else None})


@dataclass(frozen=True, kw_only=True)
class Variant(_Record):
    """From `variants`. `levels` are those at size 9; `levels_by_size` has those of each size."""

    variant: str
    name: str
    rule: str
    sizes: tuple[int, ...]
    levels: tuple[str, ...]
    levels_by_size: dict[int, tuple[str, ...]] = field(hash=False)


_ITEMS: dict[str, type[_Record]] = {
    **dict.fromkeys(["place", "eliminate", "rests_on", "from_", "to"], Candidate),
    "cells": Cell,
    "houses": House,
    "links": Link,
    "mistakes": Mistake,
    "steps": Step,
}


def with_rules(record: dict[str, Any], name: str) -> Puzzle:
    """The cells in the field `name`, under the rules of the record's puzzle."""
    _, plus, rules = str(record["puzzle"]).partition("+")
    return Puzzle._restore(record[name].partition("+")[0] + plus + rules)


def _typed(name: str, record: dict[str, Any]) -> Any:
    value = record[name]
    if name in ("solution", "canonical"):
        return with_rules(record, name)
    if name == "spare":
        return tuple(clue if "type" in clue else Candidate._of(clue) for clue in value)
    if name == "levels_by_size":
        return {int(size): tuple(levels) for size, levels in value.items()}
    if name == "roles":
        return {role: tuple(map(Cell._of, cells)) for role, cells in value.items()}
    if name in _ITEMS:
        return tuple(map(_ITEMS[name]._of, value))
    return tuple(value) if isinstance(value, list) else value
