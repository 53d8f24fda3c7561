"""A program written against release 0.1. THIS FILE IS NEVER EDITED.

If it stops passing, or passing mypy, so does someone's program: mend the package.
"""

import pickle
from pathlib import Path

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle

SMALL = ".1.....23.....3."
SOLVED = "2143431234211234"
OPEN = "." * 16
CLASH = "11" + "." * 14
HARD = "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8..."
KAKURO = r"# 3\ 4\ / \3 . . / \4 . ."
ROWS = [[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]]


def test_every_form_of_a_puzzle(tmp_path: Path) -> None:
    file = tmp_path / "puzzle.txt"
    file.write_text(SMALL)
    flat = [digit or None for row in ROWS for digit in row]
    forms: list[ninefold.PuzzleLike] = [SMALL, SMALL.encode(), file, ROWS, flat, np.array(ROWS)]
    for form in [*forms, Puzzle(SMALL)]:
        assert str(ninefold.solve(form)) == SOLVED
    assert ninefold.check({"puzzle": SMALL, "id": 7}).puzzle.fields == {"id": 7}


def test_a_puzzles_members() -> None:
    puzzle = Puzzle(HARD)
    assert (puzzle.kind, puzzle.size, puzzle.shape, puzzle.clues) == ("sudoku", 9, (9, 9), 26)
    assert (puzzle.level, puzzle.rating, puzzle.technique) == ("hard", 2.6, "pointing")
    assert (puzzle.seed, puzzle.index, puzzle.solution.clues) == (None, None, 81)
    assert puzzle.to_svg().startswith("<svg")
    assert {pickle.loads(pickle.dumps(puzzle)), puzzle} == {Puzzle(HARD)}
    assert Puzzle(SMALL).tolist() == ROWS
    assert Puzzle(SMALL, entries=SOLVED).fields["entries"] == SOLVED

    kakuro = Puzzle(KAKURO)
    assert (kakuro.kind, kakuro.size, kakuro.rating) == ("kakuro", "3x3", None)
    assert Puzzle(kakuro.tolist()) == kakuro
    digits = np.array(kakuro.solution)
    assert digits.dtype.name == "int8"
    assert digits.tolist() == [[-1, -1, -1], [-1, 2, 1], [-1, 1, 3]]
    assert ninefold.__version__[0].isdigit()


def test_generate() -> None:
    [first] = ninefold.generate(level="hard", symmetry="rotate180", seed=1)
    assert str(first) == (
        ".......8...9.6..42...392.1.5.4....9.....7.....9....3.5.1.937...97..2.4...2......."
    )
    run = ninefold.generate(3, "sudoku", seed="7", size=6, level="any", threads=2, budget=2.0)
    assert [(each.seed, each.index, each.size) for each in run] == [("7", i, 6) for i in range(3)]
    assert ninefold.generate(count=1, seed=7, size=6, level="any", skip=2) == run[2:]
    assert ninefold.generate(seed=7, size=6, level="any", exclude=run)[0] not in run
    [eased] = ninefold.generate(seed=7, size=6, level="any", extra_clues=2)
    assert eased.clues == run[0].clues + 2
    assert ninefold.generate(seed=1, rating=(4.2, 4.2))[0].rating == 4.2
    assert ninefold.generate(seed=1, clues=(None, 24))[0].clues <= 24
    assert ninefold.generate(seed=1, technique="x-wing")[0].technique == "x-wing"
    rules = ["last-cell", "naked-single"]
    [simple] = ninefold.generate(seed=1, fill="shuffle", rules=rules)
    assert ninefold.solve(simple, rules=rules) == simple.solution

    [kakuro] = ninefold.generate(kind="kakuro", size=(6, 8), level="easy", seed=1)
    [refilled] = ninefold.generate(kind="kakuro", layout=kakuro, level="easy", seed=2)
    assert (kakuro.shape, kakuro.level) == ((6, 8), "easy")
    assert np.array_equal(np.array(refilled), np.array(kakuro))


def test_check_count_and_rate() -> None:
    check: ninefold.Check = ninefold.check(SOLVED, minimal=True)
    assert isinstance(check, ninefold.Result)
    assert (check.kind, check.size, check.status, check.reason) == ("sudoku", 4, "unique", None)
    assert (bool(check), check.solution, check.minimal) == (True, Puzzle(SOLVED), False)
    assert check.spare[0] == ninefold.Candidate(row=1, col=1, digit=2)
    several = ninefold.check(OPEN)
    assert (bool(several), several.status, type(several.reason)) == (False, "multiple", str)
    assert ninefold.solve(OPEN, first=True).clues == 16
    assert (ninefold.count(OPEN), ninefold.count(OPEN, limit=5)) == (288, 5)

    grade: ninefold.Grade = ninefold.rate(HARD, threads=1, budget=2)
    assert (grade.level, grade.technique, grade.puzzle) == ("hard", "pointing", Puzzle(HARD))
    assert (grade.rating, grade.ep, grade.ed) == (2.6, 1.2, 1.2)


def test_explain() -> None:
    [puzzle] = ninefold.generate(seed=7, technique="xy-chain")
    told: ninefold.Explanation = ninefold.explain(puzzle)
    assert (told.solution, told.level, told.rating) == (
        puzzle.solution,
        puzzle.level,
        puzzle.rating,
    )
    assert (told.technique, told.mistakes) == ("xy-chain", ())
    rows, solution = puzzle.tolist(), puzzle.solution.tolist()
    for step in told.steps:
        assert step.text
        assert all(solution[it.row - 1][it.col - 1] != it.digit for it in step.eliminate)
        for it in step.place:
            rows[it.row - 1][it.col - 1] = it.digit
    assert rows == solution

    houses: list[ninefold.House] = [house for step in told.steps for house in step.houses]
    assert any(house.kind == "box" and house.number in range(1, 10) for house in houses)
    chain: ninefold.Step = next(step for step in told.steps if step.technique == "xy-chain")
    link: ninefold.Link = next(link for link in chain.links if link.strong)
    assert chain.notation
    assert link.from_ != link.to
    assert ninefold.Cell(row=link.to[0].row, col=link.to[0].col) in chain.cells
    runs = {
        (it.kind, it.row, it.col) for step in ninefold.explain(KAKURO).steps for it in step.houses
    }
    assert runs & {("across", 2, 2), ("across", 3, 2), ("down", 2, 2), ("down", 2, 3)}
    assert ninefold.explain(SMALL, "2143............", compact=True).steps[0].text is None


def test_hint_and_verify() -> None:
    hint: ninefold.Hint = ninefold.hint(SMALL, "4" + "." * 15)
    assert hint.mistakes == (ninefold.Mistake(row=1, col=1, kind="wrong-entry", digit=4),)
    marks: list[list[set[int]]] = [[set() for _ in range(4)] for _ in range(4)]
    marks[0][0] = {4}
    assert ninefold.hint(SMALL, marks=marks).mistakes[0].kind == "removed-mark"
    assert ninefold.hint(SMALL, marks=marks, ignore_marks=True).steps[-1].place
    assert ninefold.hint(SMALL, reveal="where").steps[0].technique is None
    assert ninefold.hint(SMALL, entries=SOLVED).steps == ()

    marked: ninefold.Verification = ninefold.verify(SMALL, "2143............")
    assert (bool(marked), marked.verdict, marked.empty, marked.mistakes) == (
        False,
        "incomplete",
        9,
        (),
    )
    assert ninefold.verify(SMALL, entries=SOLVED)
    assert ninefold.verify(SMALL, "4" + "." * 15).verdict == "wrong"


def test_batches() -> None:
    solved = ninefold.solve_all([SMALL, OPEN, CLASH, "123"], threads=2)
    errors = [ninefold.MultipleSolutions, ninefold.NoSolution, ninefold.InvalidInput]
    assert [type(each) for each in solved] == [Puzzle, *errors]
    assert ninefold.solve_all(np.array([ROWS, ROWS])) == [Puzzle(SOLVED)] * 2
    assert ninefold.count_all(f"{SMALL}\n{OPEN}\n", limit=100) == [1, 100]
    assert ninefold.check_all(iter([SMALL]), minimal=True) == [ninefold.check(SMALL, minimal=True)]
    assert ninefold.rate_all([HARD, KAKURO]) == [ninefold.rate(HARD), ninefold.rate(KAKURO)]
    assert ninefold.explain_all([SMALL], [None]) == [ninefold.explain(SMALL)]
    assert ninefold.hint_all([SMALL], [SOLVED]) == [ninefold.hint(SMALL, SOLVED)]
    assert ninefold.verify_all([SMALL], [SOLVED]) == [ninefold.verify(SMALL, SOLVED)]


def test_exceptions() -> None:
    classes = [ninefold.InvalidInput, ninefold.NoSolution, ninefold.MultipleSolutions]
    classes += [ninefold.Stuck, ninefold.OutOfBudget]
    assert [each.status for each in classes] == ["invalid", "none", "multiple", "stuck", "unknown"]
    assert all(issubclass(each, ninefold.NinefoldError) for each in classes)
    assert issubclass(ninefold.InvalidInput, ValueError)
    with pytest.raises(ninefold.InvalidInput):
        ninefold.generate(level="easy", technique="swordfish")
    with pytest.raises(ninefold.MultipleSolutions):
        ninefold.rate(OPEN)
    with pytest.raises(ninefold.Stuck) as stuck:
        ninefold.explain(HARD, rules=["last-cell"])
    assert stuck.value.position == Puzzle(HARD)
    assert isinstance(stuck.value.partial, ninefold.Explanation)
    with pytest.raises(ninefold.OutOfBudget) as spent:
        ninefold.generate(seed=1, clues=17, budget=0.001)
    assert list(spent.value.made) == []


def test_formats_and_lists() -> None:
    table = f"id,quiz,answer\na,{SMALL},{SOLVED}\n"
    [puzzle] = ninefold.read(table, from_="csv", column="quiz", entries_column="answer")
    assert (str(puzzle), puzzle.fields["id"], puzzle.fields["entries"]) == (SMALL, "a", SOLVED)
    assert ninefold.read("P" + "." * 255, alphabet="a-p")[0].tolist()[0][0] == 16
    assert ninefold.convert(ROWS) == SMALL + "\n"
    assert ninefold.read(ninefold.convert(KAKURO, format="puzz-link")) == [Puzzle(KAKURO)]
    assert ninefold.sums(10, 3, with_=[1], without=[2]) == [(1, 3, 6), (1, 4, 5)]
    lessons: list[ninefold.Lesson] = ninefold.techniques(kind="sudoku")
    [lesson] = [each for each in lessons if each.technique == "x-wing"]
    assert (lesson.kind, lesson.levels, type(lesson.summary)) == ("sudoku", ("hard",), str)


def test_book(tmp_path: Path) -> None:
    book: ninefold.Book = ninefold.book(
        ["sudoku:easy:2"],
        puzzles=[HARD],
        seed=7,
        symmetry="mirror",
        exclude=[SMALL],
        title="Title",
        author="Author",
        front_matter="All rights reserved.",
        page="a4",
        per_page=1,
        large_print=True,
        style="light",
        first_number=7,
        bookmarks=True,
    )
    assert [each.fields["number"] for each in book.puzzles] == [7, 8, 9]
    assert (book.seed, book.puzzles[2]) == ("7", Puzzle(HARD))
    assert book.puzzles[0].fields["page"] < book.puzzles[1].fields["page"]
    book.save(tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes() == book.pdf
    assert book.pdf.startswith(b"%PDF-")
