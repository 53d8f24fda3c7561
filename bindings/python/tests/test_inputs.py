"""The many ways to hand a puzzle in, and the Puzzle class."""

import copy
import gzip
import io
import pickle
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import ninefold
from ninefold import InvalidInput, Puzzle
from samples import KAKURO, KAKURO_SOLUTION, ROWS, SOLUTION, SUDOKU

SPELLINGS = {
    "line": SUDOKU + "\r\n",
    "zeros": SUDOKU.replace(".", "0"),
    "bytes": SUDOKU.encode(),
    "grid": "\n".join(" ".join(map(str, row)) for row in ROWS),
    "rows": ROWS,
    "rows with None": [[cell or None for cell in row] for row in ROWS],
    "rows of symbols": [list(SUDOKU[at : at + 9]) for at in range(0, 81, 9)],
    "rows as text": [SUDOKU[at : at + 9] for at in range(0, 81, 9)],
    "cells": tuple(cell for row in ROWS for cell in row),
    "array": np.array(ROWS),
    "flat array": np.array(ROWS, dtype=np.uint8).ravel(),
    "floats": np.array(ROWS, dtype=float),
    "column-major array": np.asfortranarray(ROWS),
    "rows that are arrays": list(np.array(ROWS)),
    "record": {"id": np.int64(4), "puzzle": np.array(ROWS), "note": float("nan")},
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_is_the_same_puzzle(spelling: str) -> None:
    source: Any = SPELLINGS[spelling]
    assert str(Puzzle(source)) == SUDOKU
    assert str(ninefold.solve(source)) == SOLUTION
    assert ninefold.count(source) == 1


def with_cell(value: object) -> list[list[Any]]:
    return [ROWS[0], [*ROWS[1][:2], value, *ROWS[1][3:]], *ROWS[2:]]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (SUDOKU[1:], "80 cells"),
        ("", "no puzzle"),
        (f"{SUDOKU}\n{SUDOKU}", "several puzzles"),
        (None, "found None"),
        ([], "0 cells"),
        ([ROWS[0][1:], [0, *ROWS[1]], *ROWS[2:]], "row 1 has 8 cells"),
        ([[0] * 5] * 5, "a 5x5 grid"),
        *[(with_cell(bad), "row 2, column 3") for bad in [10, -1, 263, 1.5, "12", [1]]],
        (np.array([ROWS] * 9), "row 1, column 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(source: Any, cause: str) -> None:
    with pytest.raises(InvalidInput, match=cause):
        ninefold.solve(source)


def test_numbers_above_nine_are_digits_and_zero_stays_empty() -> None:
    rows = [[0] * 16 for _ in range(16)]
    rows[0] = list(range(16))
    assert str(Puzzle(rows)) == ".123456789ABCDEF" + "." * 240
    assert Puzzle(rows).tolist() == rows


def test_a_stack_of_arrays_is_a_batch_in_which_no_number_wraps_round() -> None:
    grids = np.array([ROWS, with_cell(256), with_cell(-1), ROWS])
    results = ninefold.solve_all(grids)
    assert [type(result) for result in results] == [Puzzle, InvalidInput, InvalidInput, Puzzle]
    assert np.array(results[::3]).shape == (2, 9, 9)
    assert ninefold.solve_all(np.empty((0, 81), dtype=int)) == []


def test_a_kakuro_goes_to_lists_and_back() -> None:
    kakuro = Puzzle(KAKURO)
    assert kakuro.tolist() == [["#", "3\\", "4\\"], ["\\3", 0, 0], ["\\4", 0, 0]]
    assert Puzzle(kakuro.tolist()) == kakuro
    assert str(kakuro.solution) == KAKURO_SOLUTION
    assert np.array(kakuro.solution).tolist() == [[-1, -1, -1], [-1, 2, 1], [-1, 1, 3]]


def test_a_file_keeps_its_fields_and_its_bad_record_has_a_place(tmp_path: Path) -> None:
    file = tmp_path / "games.csv"
    file.write_text(f"id,puzzle,entries\na,{SUDOKU},{SOLUTION}\nb,123,\nc,{SUDOKU},\n")
    good, bad, unanswered = ninefold.verify_all(file)
    assert good
    assert not unanswered
    assert "games.csv, line 3" in str(bad)
    with pytest.raises(InvalidInput, match="line 3"):
        ninefold.read(file)
    assert isinstance(good, ninefold.Verification)
    assert good.puzzle.fields["id"] == "a"
    [puzzle] = ninefold.read(f"id,a,b\nx,{SOLUTION},{SUDOKU}\n", column="b")
    assert (str(puzzle), puzzle.fields) == (SUDOKU, {"id": "x", "a": SOLUTION})
    with pytest.raises(FileNotFoundError):
        ninefold.solve(tmp_path / "absent.txt")


@pytest.mark.filterwarnings("error")
def test_what_a_format_cannot_hold_is_told() -> None:
    with pytest.warns(UserWarning, match="entries"):
        ninefold.convert(SUDOKU, "sdm", entries=SOLUTION)
    with pytest.raises(InvalidInput, match="Kakuro"):
        ninefold.convert(KAKURO, "sdm")
    puzzles = [Puzzle(SUDOKU), Puzzle(KAKURO)]
    assert ninefold.read(ninefold.convert(puzzles, "csv")) == puzzles
    [made] = ninefold.generate(seed=1)
    assert ninefold.convert(made) == f"{made}\n"


def test_puzzles_results_and_errors_survive_pickling() -> None:
    made = [*ninefold.generate(seed=1, skip=5), Puzzle(KAKURO, entries=KAKURO_SOLUTION)]
    for puzzle, twin in zip(made, pickle.loads(pickle.dumps(made)), strict=True):
        assert (twin, hash(twin), twin.fields) == (puzzle, hash(puzzle), puzzle.fields)
        assert copy.deepcopy(puzzle) == eval(repr(puzzle)) == puzzle
    explanation = ninefold.explain(KAKURO)
    assert pickle.loads(pickle.dumps(explanation)) == explanation
    [stuck] = pickle.loads(pickle.dumps(ninefold.solve_all([SUDOKU], rules="last-cell")))
    assert stuck.position == Puzzle(SUDOKU)


def test_a_pickle_of_the_first_release_opens() -> None:
    stored = (Path(__file__).parent / "stored-1.pickle").read_bytes()
    puzzle, grade, error = pickle.loads(stored)
    assert (str(puzzle), puzzle.fields) == (KAKURO, {"entries": KAKURO_SOLUTION})
    assert (grade.puzzle, grade.level) == (Puzzle(SUDOKU), "easy")
    assert isinstance(error, ninefold.NoSolution)


def test_a_solution_is_a_puzzle_like_any_other() -> None:
    solved, typed = ninefold.solve(SUDOKU), Puzzle(SOLUTION)
    assert (solved, hash(solved), repr(solved)) == (typed, hash(typed), repr(typed))
    assert (solved.tolist(), solved.level, solved.fields) == (typed.tolist(), typed.level, {})
    assert pickle.dumps(solved) == pickle.dumps(typed)


@pytest.mark.parametrize(("line", "answer"), [(SUDOKU, SOLUTION), (KAKURO, KAKURO_SOLUTION)])
def test_a_notebook_gets_a_picture_with_the_players_work(line: str, answer: str) -> None:
    bare, played = Puzzle(line)._repr_svg_(), Puzzle(line, entries=answer)._repr_svg_()
    assert ElementTree.fromstring(bare).tag == "{http://www.w3.org/2000/svg}svg"
    assert len(played) > len(bare)


GRID = "".join(SUDOKU[at : at + 9] + "\n" for at in range(0, 81, 9))


@pytest.mark.parametrize("mode", ["rt", "rb"])
@pytest.mark.parametrize("opener", [open, gzip.open])
def test_an_open_file_is_a_document(opener: Any, mode: str, tmp_path: Path) -> None:
    path = tmp_path / "grids"
    with opener(path, "wt") as file:
        file.write(f"{GRID}\n{GRID}\n{SUDOKU[1:]}\n")
    with opener(path, mode) as file:
        first, second, third = ninefold.solve_all(file)
        assert not file.closed
    assert first == second == Puzzle(SOLUTION)
    assert isinstance(third, InvalidInput)
    assert str(third).startswith(f"{path}, line 21")


@pytest.mark.parametrize("name", ["solve", "check", "count", "rate", "explain", "hint", "verify"])
def test_every_answer_takes_an_open_file(name: str) -> None:
    one, batch = getattr(ninefold, name), getattr(ninefold, f"{name}_all")
    expected = one(SUDOKU)
    assert one(io.StringIO(GRID)) == one(io.BytesIO(GRID.encode()), from_="grid") == expected
    assert batch(io.StringIO(GRID)) == batch([io.StringIO(GRID)]) == [expected]


def test_every_other_place_for_puzzles_takes_an_open_file() -> None:
    assert ninefold.read(io.StringIO(GRID)) == [Puzzle(io.StringIO(GRID))] == [Puzzle(SUDOKU)]
    assert ninefold.convert(io.StringIO(f"{GRID}\n{GRID}")) == f"{SUDOKU}\n" * 2
    assert ninefold.book(puzzles=io.StringIO(GRID)).puzzles == (Puzzle(SUDOKU),)
    assert ninefold.verify(SUDOKU, io.StringIO(SOLUTION))
    [first] = ninefold.generate(seed=1)
    grid = io.StringIO(ninefold.convert(first, "grid"))
    assert ninefold.generate(seed=1, exclude=grid) != [first]
    filled = ninefold.generate(seed=1, level="any", layout=io.StringIO(KAKURO))
    assert filled == ninefold.generate(seed=1, level="any", layout=KAKURO)


def test_an_open_file_has_entries_or_marks_for_each_puzzle_of_a_batch() -> None:
    answers = io.StringIO(f"{SOLUTION}\n{SOLUTION[1:]}\n\n{GRID}")
    right, short, begun = ninefold.verify_all([SUDOKU] * 3, answers)
    assert right == ninefold.verify(SUDOKU, SOLUTION)
    assert isinstance(short, InvalidInput)
    assert begun == ninefold.verify(SUDOKU)
    lines = ninefold.verify_all([SUDOKU] * 2, io.StringIO(f"I give up\n{SOLUTION}\n"))
    assert isinstance(lines[0], InvalidInput)
    assert lines[1] == right
    small, marks = ".1.....23.....3.", ["4" + " ." * 15, "24" + " ." * 15]
    hints = ninefold.hint_all([small] * 2, marks=io.StringIO("\n".join(marks)))
    assert hints == [ninefold.hint(small, marks=line) for line in marks]


def test_an_encoding_applies_to_bytes_and_not_to_text() -> None:
    table = f"id,puzzle\nЮля,{SUDOKU}\n"
    for source in (table.encode("cp1251"), table):
        assert ninefold.read(source, encoding="windows-1251")[0].fields == {"id": "Юля"}
        assert Puzzle(source, encoding="windows-1251").fields == {"id": "Юля"}
