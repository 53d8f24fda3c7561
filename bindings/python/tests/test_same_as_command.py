"""The package and the binary give the same puzzles and the same answers."""

import dataclasses
import datetime
import json
from pathlib import Path
from typing import Any

import pytest

import ninefold
from samples import CLASHING, EMPTY, KAKURO, SUDOKU, command, command_records

REQUESTS: list[tuple[dict[str, Any], str]] = [
    ({"seed": 7}, "--seed 7"),
    ({"seed": 7, "level": "hard"}, "--seed 7 --level hard"),
    ({"seed": "größe", "level": "any", "skip": 2**40}, f"--seed größe --level any --skip {2**40}"),
    ({"seed": datetime.date(2026, 12, 25), "size": 6}, "--seed 2026-12-25 --size 6"),
    ({"seed": 1, "rating": (2.6, 4.2)}, "--seed 1 --rating 2.6..4.2"),
    ({"seed": 1, "clues": range(26, 29)}, "--seed 1 --clues 26..28"),
    ({"seed": 1, "technique": "pointing"}, "--seed 1 --technique pointing"),
    ({"seed": 1, "rules": ["hidden-single"]}, "--seed 1 --rules hidden-single"),
    (
        {"seed": 1, "symmetry": "mirror", "extra_clues": 4, "fill": "shuffle"},
        "--seed 1 --symmetry mirror --extra-clues 4 --fill shuffle",
    ),
    ({"seed": 7, "kind": "kakuro"}, "kakuro --seed 7"),
    (
        {"seed": 7, "kind": "kakuro", "size": (7, 9), "level": "easy"},
        "kakuro --seed 7 --size 7x9 --level easy",
    ),
]


@pytest.mark.parametrize(("options", "flags"), REQUESTS, ids=[flags for _, flags in REQUESTS])
def test_generated_puzzles_have_the_fields_of_the_commands_records(
    options: dict[str, Any], flags: str
) -> None:
    records = command_records("generate", "-n", "3", *flags.split())
    puzzles = ninefold.generate(3, **options)
    assert len(puzzles) == 3
    for puzzle, record in zip(puzzles, records, strict=True):
        assert (str(puzzle), str(puzzle.solution)) == (record["puzzle"], record["solution"])
        assert puzzle.fields["generator"] == record["generator"]
        for name in ["kind", "size", "level", "technique", "rating", "seed", "index"]:
            assert getattr(puzzle, name) == record.get(name), name
        assert puzzle.clues == record.get("clues", 0)


def as_record(value: Any) -> Any:
    """A result or a record, without the fields that are absent or empty."""
    if dataclasses.is_dataclass(value):
        value = {name.rstrip("_"): field for name, field in vars(value).items()}
    if isinstance(value, dict):
        fields = {name: as_record(field) for name, field in value.items()}
        return {name: field for name, field in fields.items() if field not in (None, [])}
    if isinstance(value, list | tuple):
        return [as_record(item) for item in value]
    return str(value) if isinstance(value, ninefold.Puzzle) else value


@pytest.mark.parametrize("name", ["check", "rate", "explain", "hint", "verify"])
def test_results_hold_every_field_of_the_commands_records(name: str) -> None:
    lines = [SUDOKU, KAKURO, str(ninefold.generate(level="extreme", seed=1)[0])]
    results = getattr(ninefold, f"{name}_all")(lines)
    assert as_record(results) == as_record(command_records(name, stdin="\n".join(lines)))


@pytest.mark.parametrize("first", [False, True])
def test_solving_gives_the_commands_solutions_and_reasons(first: bool) -> None:
    lines = [SUDOKU, CLASHING, KAKURO, EMPTY]
    records = command_records("solve", *["--first"] * first, stdin="\n".join(lines))
    results = ninefold.solve_all(lines, first=first)
    assert list(map(str, results)) == [each.get("solution") or each["reason"] for each in records]


@pytest.mark.parametrize("name", ["grid", "csv", "jsonl", "pzprv3", "puzz-link"])
def test_converting_writes_the_commands_text(name: str) -> None:
    for line in [SUDOKU, KAKURO]:
        expected = command("convert", "--format", name, stdin=line)
        assert ninefold.convert(ninefold.Puzzle(line), name) == expected


def test_a_book_is_the_commands_book(tmp_path: Path) -> None:
    sections = ["sudoku:easy:3", "kakuro:easy:2:7x7"]
    book = ninefold.book(sections, puzzles=[SUDOKU], seed=7, title="Größe", page="a5")
    book.save(tmp_path / "ours.pdf")
    flags = f"--section {sections[0]} --section {sections[1]} --seed 7 --title Größe --page a5"
    files = ["--puzzles", "-", "--list", "-", "-o", str(tmp_path / "theirs.pdf")]
    listed = command("book", *flags.split(), *files, stdin=SUDOKU)
    assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "theirs.pdf").read_bytes()
    records = [{"puzzle": str(puzzle), **puzzle.fields} for puzzle in book.puzzles]
    assert records == [json.loads(line) for line in listed.splitlines()]
