// What the functions return: the command's JSON records. Rows and columns count from 1.

export type Kind = "sudoku" | "kakuro";

/** A Kakuro is easy, medium, hard or expert. */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

export type Status = "unique" | "none" | "multiple" | "stuck" | "invalid" | "unknown" | "unchecked";

export interface Cell {
  row: number;
  col: number;
}

export interface Candidate extends Cell {
  digit: number;
}

/** A Sudoku's house by its number, or a Kakuro's run by its first white cell. */
export type House =
  { kind: "row" | "column" | "box"; number: number } | ({ kind: "across" | "down" } & Cell);

/** Strong: if not `from`, then `to`. Weak: if `from`, then not `to`. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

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
}

export interface DrawnStep extends Step {
  /** Draws the step on the position from which it is taken. */
  svg(): string;
}

export interface Mistake extends Cell {
  kind:
    "wrong-entry" | "removed-mark" | "changed-clue" | "repeated-digit" | "wrong-sum" | "suspect";
  /** Absent where `reveal` hides it. */
  digit?: number;
}

/** The fields of every record. */
export interface Answer {
  kind: Kind;
  /** A number for a Sudoku; rows and columns, as in `"10x10"`, for a Kakuro. */
  size: number | string;
  /** In line form. */
  puzzle: string;
  status: Status;
  /** What is amiss. */
  reason?: string;
}

export interface Checked extends Answer {
  /** Where the status is `"unique"`. */
  solution?: string;
  /** With the option `minimal`: whether no clue can go. */
  minimal?: boolean;
  /** With the option `minimal`: the clues of which any one could go. */
  spare?: Candidate[];
}

export interface Rated extends Answer {
  level: Level;
  /** The hardest one that the explanation uses; null if no cell is empty. */
  technique: string | null;
  /** A Sudoku's Sudoku Explainer rating. */
  rating?: number | null;
  /** The rating up to the first placed digit. */
  ep?: number | null;
  /** The rating of the first step. */
  ed?: number | null;
}

export interface Explained extends Rated {
  solution: string;
  /** What was mended in the player's position before the first step. */
  mistakes?: Mistake[];
  steps: Step[];
}

/** Mistakes if there are any, or else steps. Both are empty once the puzzle is solved. */
export interface Hinted extends Answer {
  mistakes: Mistake[];
  steps: Step[];
}

export interface Verified extends Answer {
  verdict: "correct" | "wrong" | "incomplete";
  /** How many cells are empty. */
  empty: number;
  mistakes: Mistake[];
}

export interface Lesson {
  technique: string;
  summary: string;
  /** The levels at which it can be the hardest technique. */
  levels: Level[];
  kind: Kind;
}

/** Cells in which no digit repeats. */
export interface Region {
  kind: House["kind"];
  /** Indexes into the lists of a {@link Description}. */
  cells: number[];
  /** A run's sum, which is shown in the block before its first cell. */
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
  /** 0 is an empty cell, and null a Kakuro's block. */
  clues: (number | null)[];
  /** The player's digits, and 0 elsewhere. */
  entries: number[];
  marks: number[][];
  /** The houses of one kind come in the order of their numbers. */
  regions: Region[];
}

export interface Book {
  pdf: Uint8Array;
  /** The seed that makes this book again. */
  seed: string;
  /** The puzzles in order, each with its printed number and its page. */
  puzzles: (Answer & { solution: string; level: Level; number: number; page: number })[];
  /** What the command would print as warnings. */
  notes: string[];
}
