"""Puzzles that are the same but for the order of their lines and the names of their digits."""

import json
from collections.abc import Sequence
from typing import Literal, Unpack

from ._calls import Options, Record, answers, for_one, many_answers, unpack
from ._engine import Puzzle
from ._errors import NinefoldError
from ._generating import Seed, seed_text
from ._inputs import PuzzleLike, Puzzles
from ._results import Canonical


def canonical(
    puzzle: PuzzleLike,
    *,
    form: Literal["minlex", "solution"] = "minlex",
    split: str | Sequence[float] | None = None,
    seed: "Seed | None" = None,
    **options: Unpack[Options],
) -> Canonical:
    """The one form that all morphs of a puzzle share, for a Kakuro or a Sudoku of size 4, 6 or 9.

    Args:
        form: `"solution"` is the form whose solution comes first.
        split: The shares of train, validation and test, such as `(80, 10, 10)`, or of train
            and test.
        seed: Another seed gives another split. The default is fixed.

    >>> canonical(".1.....23.....3.").canonical
    Puzzle('...1.1....2.3...')
    """
    return for_one(canonical_all, locals())


def canonical_all(
    puzzles: Puzzles,
    *,
    form: Literal["minlex", "solution"] = "minlex",
    split: str | Sequence[float] | None = None,
    seed: "Seed | None" = None,
    **options: Unpack[Options],
) -> list[Canonical | NinefoldError]:
    """`canonical` for each puzzle: its result or its exception.

    >>> [each.automorphisms for each in canonical_all(["." * 16])]
    [128]
    """
    seed = None if seed is None else str(seed)
    items, own = unpack(locals())

    def result(record: Record) -> Canonical:
        # Unless this call asked for them, fields of these names came with the input.
        passed = {"split": split is None, "solution_automorphisms": form != "solution"}
        return Canonical._of(
            {name: value for name, value in record.items() if not passed.get(name)}
        )

    return answers("canonical", items, own, result)


def morph(
    puzzle: PuzzleLike, count: int = 1, *, seed: "Seed | None" = None, **options: Unpack[Options]
) -> list[Puzzle]:
    """Random equivalents of a classic Sudoku or a Kakuro.

    The player's work, and a solution among the `fields`, are changed with it.

    >>> len({canonical(each).canonical for each in morph(".1.....23.....3.", 5, seed=7)})
    1
    """
    return for_one(morph_all, locals())


def morph_all(
    puzzles: Puzzles, count: int = 1, *, seed: "Seed | None" = None, **options: Unpack[Options]
) -> list[list[Puzzle] | NinefoldError]:
    """`morph` for each puzzle: its morphs or its exception.

    >>> [len(each) for each in morph_all([".1.....23.....3."], 3)]
    [3]
    """
    seed = seed_text(seed)
    return many_answers("morph", *unpack(locals()), _morphed)


def _morphed(record: Record) -> Puzzle:
    """The puzzle with the fields that came with it, under the names that they had."""
    own = ("kind", "size", "puzzle", "status", "number")
    came = {name: value for name, value in record.items() if name not in own}
    came |= {name: came.pop(f"input_{name}") for name in own[3:] if f"input_{name}" in came}
    return Puzzle._restore(record["puzzle"], json.dumps(came)[1:-1])
