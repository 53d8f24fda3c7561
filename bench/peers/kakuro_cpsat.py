"""Solves Kakuro with OR-Tools CP-SAT on one worker, as a peer of `ninefold solve`.

Usage: kakuro_cpsat.py FILE

FILE holds one puzzle a line, in line form. For each, this prints the solution once it is
proved the only one, and else `none` or `multiple`.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from ortools.sat.python import cp_model

Rows = list[list[str]]
Cell = tuple[int, int]
Cells = dict[Cell, cp_model.IntVar]

# A clue is DOWN\ACROSS, and these are the steps along its two runs.
DIRECTIONS = ((1, 0), (0, 1))


class FirstTwo(cp_model.CpSolverSolutionCallback):
    """Collects solutions, and stops the search at the second."""

    def __init__(self, cells: Cells) -> None:
        super().__init__()
        self.cells = cells
        self.solutions: list[dict[Cell, int]] = []

    def on_solution_callback(self) -> None:
        digits = {cell: self.value(digit) for cell, digit in self.cells.items()}
        self.solutions.append(digits)
        if len(self.solutions) == 2:
            self.stop_search()


def runs(rows: Rows, cells: Cells) -> Iterator[tuple[list[cp_model.IntVar], str]]:
    """Yields each run's variables with its sum, which is empty if it has no clue."""
    for side, (down, right) in enumerate(DIRECTIONS):
        for row, col in cells:
            before = (row - down, col - right)
            if before in cells:
                continue
            clue = rows[before[0]][before[1]] if min(before) >= 0 else "#"
            run = []
            cell = (row, col)
            while cell in cells:
                run.append(cells[cell])
                cell = (cell[0] + down, cell[1] + right)
            yield run, clue.split("\\")[side] if "\\" in clue else ""


def build(rows: Rows) -> tuple[cp_model.CpModel, Cells]:
    """Returns the usual model: each run has different digits and makes its sum."""
    model = cp_model.CpModel()
    cells: Cells = {}
    for row, tokens in enumerate(rows):
        for col, token in enumerate(tokens):
            if token == "." or token.isdigit():
                low, high = (1, 9) if token == "." else (int(token), int(token))
                cells[row, col] = model.new_int_var(low, high, "")
    for run, total in runs(rows, cells):
        model.add_all_different(run)
        if total:
            model.add(sum(run) == int(total))
    return model, cells


def answer(line: str) -> str:
    """Returns the line that `ninefold solve` prints for this puzzle."""
    rows = [row.split() for row in line.split("/")]
    model, cells = build(rows)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    found = FirstTwo(cells)
    status = solver.solve(model, found)
    if len(found.solutions) > 1:
        return "multiple"
    if status == cp_model.INFEASIBLE:
        return "none"
    if status != cp_model.OPTIMAL:
        raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)} on {line}")
    for (row, col), digit in found.solutions[0].items():
        rows[row][col] = str(digit)
    return " / ".join(" ".join(tokens) for tokens in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve Kakuro with CP-SAT.")
    parser.add_argument("file", type=Path, help="puzzles in line form, one a line")
    for line in parser.parse_args().file.read_text(encoding="utf-8").splitlines():
        if line.strip():
            print(answer(line))


if __name__ == "__main__":
    main()
