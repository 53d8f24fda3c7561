## Books and sheets. `--strings` replaces the same names.

sudoku = Sudoku
kakuro = Kakuro
beginner = Beginner
easy = Easy
medium = Medium
hard = Hard
expert = Expert
extreme = Extreme
title-both = Sudoku and Kakuro
subtitle = { $count } puzzles with solutions
contents = Contents
rules = How to play { $kind }
example = Example
example-solution = Its solution
section = { $kind } · { $level }
sized-kind = { $kind } { $rows }×{ $cols }
level-range = { $first } to { $last }
rating-range = Rated { $first } to { $last }
puzzle-range = Puzzles { $first } to { $last }
solutions = Solutions
puzzle = Puzzle { $number }
solution-on-page = Solution on page { $page }
solution = Solution { $number }
sudoku-rules =
    Fill every empty cell, so that each row, each column and each box with a heavy outline holds every digit
    exactly once.
sudoku-digits = A { $size }×{ $size } grid takes the digits 1 to { $size }.
sudoku-letters = A { $size }×{ $size } grid takes the digits 1 to 9 and the letters A to { $letter }.
sudoku-tip =
    Every puzzle has exactly one solution, and logic alone leads to it. To begin, pick a digit that is given
    often, and look for a box in which only one cell is left for it.
kakuro-rules =
    Fill every white cell with a digit from 1 to 9. The digits in each unbroken run of white cells must add
    up to its clue, and no digit may appear twice in one run.
kakuro-clues =
    A clue above the diagonal is the sum of the run to its right. A clue below the diagonal is the sum of
    the run beneath it.
kakuro-tip =
    Every puzzle has exactly one solution, and logic alone leads to it. To begin, look for sums that can be
    made in only one way: in two cells, 3 is always 1 and 2, and 17 is always 8 and 9.

## Only a language replaces these.

some-variant = Sudoku variant
belongs-to = This book belongs to
cover-promise = Every puzzle has exactly one solution, and logic alone leads to it. All solutions are at the back of the book.
sudoku-numbers = A { $size }×{ $size } grid takes the numbers 1 to { $size }.
shapes-rules = Draw a shape in every empty cell. Each row, each column and each box with a thick line must have every shape exactly once.
shapes-tip =
    You never have to guess. Look for a row, a column or a box in which only one shape is missing. All the
    shapes that you need are under the puzzle.
letters-rules =
    Write a letter in every empty cell, so that each row, each column and each box with a heavy outline holds
    every letter exactly once.
letters-tip =
    The letters to use stand under each puzzle. To begin, pick one that is given often, and look for a box in
    which only one cell is left for it.
symbols-for-digits = Here the symbols under each puzzle stand for the digits.
first-step = A first step
cell-names = Rows count from the top and columns from the left: r2c5 is the cell in row 2 and column 5.
techniques-heading = Techniques
techniques-introduction =
    These are all that the puzzles of this book need, the easiest first. Small digits are candidates: those
    that a cell can still take.
combinations-heading = Combinations
combinations-introduction =
    For each number of cells and each sum, these are all the sets of different digits from 1 to 9 that make it.
    Their order in the cells is free.
cell-count = { $count } cells
worksheet-name = Name
worksheet-date = Date
previous-solution = Previous solution
