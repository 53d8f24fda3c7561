"""Puzzles with known answers, and the command to compare with."""

import json
import os
import subprocess
from typing import Any

SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
ROWS = [[int(cell) for cell in SUDOKU.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]
CLASHING = "55" + SUDOKU[2:]
EMPTY = "." * 81
KAKURO = r"# 3\ 4\ / \3 . . / \4 . ."
KAKURO_SOLUTION = r"# 3\ 4\ / \3 2 1 / \4 1 3"


def command(*arguments: str, stdin: str = "") -> str:
    """What the `ninefold` binary prints."""
    words = [os.environ["NINEFOLD_BIN"], *arguments]
    done = subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def command_records(*arguments: str, stdin: str = "") -> list[dict[str, Any]]:
    lines = command(*arguments, "--format", "jsonl", stdin=stdin).splitlines()
    return [json.loads(line) for line in lines]
