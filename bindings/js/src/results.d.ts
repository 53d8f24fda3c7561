// What the functions return: the command's JSON records. Rows and columns count from 1.

import type { Puzzle } from "./index.js";

/** Later releases may add kinds, as they may add techniques and fields. */
export type Kind = "sudoku" | "kakuro";

/** A Kakuro is easy, medium, hard or expert. */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

/** A teaching order. The full one also has the rarer techniques. */
export type Repertoire = "standard" | "full";

/** How a puzzle turned out. It is `"unchecked"` where the function proves nothing. */
export type Status = "unique" | "none" | "multiple" | "stuck" | "invalid" | "unknown" | "unchecked";

/** A place in the grid. */
export interface Cell {
  row: number;
  col: number;
}

/** A digit in a cell. */
export interface Candidate extends Cell {
  digit: number;
}

/** A house by its number or its first cell, a Kakuro's run, or one of a variant's `constraints`. */
export type House =
  | { kind: "row" | "column" | "box"; number: number }
  | ({ kind: "across" | "down" | "region" | "row-from" | "column-from" | "box-at" } & Cell)
  | ({ kind: "constraint"; type: string; index: number } & Cell);

/** A clue or rule of a variant. The manual lists the types, and the further fields of some. */
export interface Constraint {
  type: string;
  /** Such as `"r1c2"`. */
  cells?: string[];
  value?: number;
  [field: string]: unknown;
}

/** Strong: if not `from`, then `to`. Weak: if `from`, then not `to`. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** One deduction: what it places and removes, and the cells, houses and links that justify it. */
export interface Step {
  /** Null in a hint that tells only where to look. */
  technique: string | null;
  /** Absent with `compact`. */
  text?: string;
  /** A chain as forums write it. */
  notation?: string;
  place: Candidate[];
  eliminate: Candidate[];
  cells: Cell[];
  houses: House[];
  links: Link[];
  /** The id of the Fluent message that gives `text`. `compact` leaves out this and what follows. */
  message?: string;
  /** All that the sentence is made from. */
  args?: Record<string, unknown>;
  /** The cells by the parts that they play, such as `pivot` and `wings`. */
  roles?: Record<string, Cell[]>;
  /** The candidates that earlier steps, or the player, must have removed. */
  rests_on?: Candidate[];
}

/** From `drawSteps` and `drawHint`. */
export interface DrawnStep extends Step {
  /** Draws the step on the position from which it is taken. */
  svg(): string;
  /** The signs that this picture uses: a small picture of each, and what it means. */
  key(): { svg: string; text: string }[];
}

/** A wrong entry, or a pencil mark that should not have gone. */
export interface Mistake extends Cell {
  kind:
    | "wrong-entry"
    | "removed-mark"
    | "changed-clue"
    | "repeated-digit"
    | "wrong-sum"
    | "broken-rule"
    | "suspect";
  /** Absent where `reveal` hides it. */
  digit?: number;
}

/** What came with a puzzle, such as a record's id. */
export interface Fields {
  /** The player's digits, with the clues, in line form. */
  entries?: string;
  /** The player's pencil marks, on one line. */
  marks?: string;
  seed?: string;
  index?: number;
  /** The version of the generator. */
  generator?: number;
  /** The teaching order that hints and explanations follow for it. */
  repertoire?: Repertoire;
  [name: string]: unknown;
}

/** The fields of every record. */
export interface Result {
  kind: Kind;
  /** A number for a Sudoku; rows and columns, as in `"10x10"`, for a Kakuro. */
  size: number | string;
  /** In line form. */
  puzzle: string;
  status: Status;
  /** What is amiss. */
  reason?: string;
  /** A variant's further rules. Its record also has the other fields of a `VariantRecord`. */
  constraints?: Constraint[];
}

/** From `check`. */
export interface Check extends Result {
  /** Where the status is `"unique"`. */
  solution?: string;
  /** With the option `minimal`: whether no clue can go. */
  minimal?: boolean;
  /**
   * With the option `minimal`: the clues of which any one could go. A variant's further clue has the
   * fields of a constraint in place of those of a candidate.
   */
  spare?: (Candidate & Partial<Constraint>)[];
}

/** From `rate`. */
export interface Grade extends Result {
  level: Level;
  /** The hardest one that the explanation uses; null if no cell is empty. */
  technique: string | null;
  /** A Sudoku's Sudoku Explainer rating. */
  rating?: number | null;
  /** The rating up to the first placed digit. */
  ep?: number | null;
  /** The rating of the first step. */
  ed?: number | null;
  /** With the option of that name, the minutes that a typical player takes. */
  effort?: number;
}

/** From `explain`. */
export interface Explanation extends Grade {
  solution: string;
  /** What was mended in the player's position before the first step. */
  mistakes?: Mistake[];
  steps: Step[];
}

/** From `hint`: mistakes if there are any, or else steps. Once solved, neither. */
export interface Hint extends Result {
  mistakes: Mistake[];
  steps: Step[];
}

/** From `verify`. */
export interface Verification extends Result {
  verdict: "correct" | "wrong" | "incomplete";
  /** How many cells are empty. */
  empty: number;
  mistakes: Mistake[];
  /** How many cells the puzzle leaves to the player. */
  open_cells: number;
  /** How many of those are right; null if the budget ended the search for the solution. */
  correct_cells: number | null;
}

/** From `canonical`. */
export interface Canonical extends Result {
  /** In line form. */
  canonical: string;
  /** How many ways of moving the cells give the puzzle back, with its digits renamed. */
  automorphisms: number;
  /** The same count for the solution, with the form `"solution"`. */
  solution_automorphisms?: number;
  /** With the option `split`. */
  split?: "train" | "validation" | "test";
}

/** From `techniques`. */
export interface Lesson {
  technique: string;
  summary: string;
  /** The levels at which it can be the hardest technique. */
  levels: Level[];
  kind: Kind;
  /** For a technique that was asked for by name, a position at which it is next, and that step. */
  puzzle?: string;
  entries?: string;
  marks?: string;
  repertoire?: Repertoire;
  steps?: Step[];
}

/** From `variants`. */
export interface Variant {
  /** As `generate` takes it. */
  variant: string;
  /** What players call it. */
  name: string;
  rule: string;
  sizes: number[];
  /** Those at size 9. */
  levels: Level[];
  levels_by_size: Record<string, Level[]>;
}

/** Cells in which no digit repeats. */
export interface Region {
  kind: House["kind"];
  /** Indexes into the lists of a {@link Description}. */
  cells: number[];
  /** A run's sum, which is shown in the block before its first cell, or a cage's. */
  sum: number | null;
}

/** A position as lists, each with an item for each cell, in reading order. */
export interface Description {
  kind: Kind;
  /** In line form. */
  puzzle: string;
  rows: number;
  cols: number;
  /** The highest digit. */
  digits: number;
  /** 0 is an empty cell, and null a Kakuro's block or a cell between overlapping grids. */
  clues: (number | null)[];
  /** The player's digits, and 0 elsewhere. */
  entries: number[];
  marks: number[][];
  /** The digits that the entries, the marks and any further clues still allow. */
  candidates: number[][];
  /** The houses of one kind come in the order of their numbers. */
  regions: Region[];
  /** A variant's further rules. */
  constraints: Constraint[];
  /** All its rules for a player, in the language of the option `lang`. */
  rules: string[];
  /** How far `draw`'s picture without coordinates reaches beyond the grid, in cells. */
  margins: [top: number, right: number, bottom: number, left: number];
}

/** From `book`. */
export interface Book {
  pdf: Uint8Array;
  /** A second PDF file, if one was asked for. */
  cover?: Uint8Array;
  /** The seed that makes this book again. */
  seed: string;
  /** In order. The `fields` of each have its printed `number` and its `page`. */
  puzzles: Puzzle[];
  /** What the command would print as warnings. */
  notes: string[];
}
