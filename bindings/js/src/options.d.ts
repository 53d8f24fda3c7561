// What the functions take. Options are the command's flags, in camel case.

import type { Puzzle } from "./index.js";
import type { Constraint, Kind, Level, Repertoire } from "./results.js";

// Without this line, a declaration file also exports what is not marked `export`.
export {};

/** A Sudoku's digits, flat or in rows. 0 or null is an empty cell. */
export type Digits = Iterable<number | null> | Iterable<readonly (number | null)[]>;

/** A puzzle with the player's work. Further fields, such as an id, pass through to the result. */
export interface InputRecord {
  puzzle: string | Puzzle | Digits;
  entries?: string | Puzzle | Digits;
  marks?: string;
  repertoire?: Repertoire;
}

/** A variant, as its records hold it. */
export interface VariantRecord {
  size: number;
  /** A sign for each cell: a digit, `.` for an empty one, or `#` between overlapping grids. */
  givens: string;
  /** `"2x3"`, `"none"`, or a letter for each cell. By default the usual boxes. */
  regions?: string;
  /** The top left cell of each of several grids, such as `"r7c7"`. */
  grids?: readonly string[];
  constraints?: readonly Constraint[];
}

/** One puzzle. Text may be in any format that the command reads, or a link. */
export type Input = string | Puzzle | Digits | InputRecord | VariantRecord;

/** The text of a whole file, or a list. Text in a list is a line, a grid or a link. */
export type Inputs = string | Iterable<Input>;

/** `"A..B"`, one number, or both ends, of which null leaves one open. */
export type Range = string | number | readonly [number | null, number | null];

/** `"light"` has grey lines and pale blocks, which save ink. */
export type Style = "classic" | "light";

/** For every function that searches. */
export interface BudgetOptions {
  /** A multiple of the default work budget, which is counted in steps and not in time. */
  budget?: number;
}

/** How to read the input, where detection is not enough. */
export interface ReadOptions {
  /** The input's format. By default it is detected. */
  from?: string;
  /** The CSV or JSON field that holds the puzzle. */
  column?: string;
  /** The symbols of a 12x12 or 16x16 Sudoku. */
  alphabet?: "1-g" | "0-f" | "a-p" | "numbers";
  /** The pencil marks are part of the puzzle (Sukaku), and no player's notes. */
  marksAreClues?: boolean;
}

/** How to read the player's work that the input holds. */
export interface RecordOptions extends ReadOptions {
  /** The CSV or JSON field that holds the player's digits. */
  entriesColumn?: string;
  /** The player's digits are the last whole grid in prose, such as a language model's answer. */
  freeText?: boolean;
  /** Disregard pencil marks, for players who note only some candidates. */
  ignoreMarks?: boolean;
}

/** The player's work, where the input does not hold it. */
export interface PlayerOptions extends RecordOptions {
  /** The player's digits, with or without the clues: a line form, or a number for each cell. */
  entries?: string | Puzzle | Digits;
  /** A pencil-mark grid, or a list of digits for each cell. No marks stand for every candidate. */
  marks?: string | Iterable<Iterable<number>>;
}

/** For the functions that write sentences. */
export interface LanguageOptions {
  /** `"en"`, which is the default, `"ru"`, `"de"`, or the text of a Fluent file. */
  lang?: string;
}

/** For the functions that name techniques. */
interface RepertoireOptions {
  /** The teaching order. By default that of the record or of the named techniques, or standard. */
  repertoire?: Repertoire;
}

/** For the functions that solve by techniques. */
export interface RuleOptions extends BudgetOptions, RepertoireOptions {
  /** Use these techniques alone. */
  rules?: string | Iterable<string>;
}

/** For `generate`. */
export interface GenerateOptions extends RuleOptions {
  /** By default a Sudoku. */
  kind?: Kind;
  /** The same seed gives the same puzzles, and 7 is the same as "7". By default a fresh one. */
  seed?: string | number | bigint;
  /** Start at this number of the run, counted from 0. */
  skip?: number;
  /** One of `variants()`, or several. */
  variant?: string | Iterable<string>;
  /** By default medium. `"any"` gives minimal puzzles as they come. */
  level?: Level | "any";
  /** The Sudoku Explainer rating, both ends included. */
  rating?: Range;
  /** The minutes that a typical player takes, both ends included. */
  effort?: Range;
  /** The explanation uses this technique and nothing harder. */
  technique?: string;
  /** Give each puzzle the `entries` and `marks` at which `technique` is the next step. */
  practice?: boolean;
  /** The number of clues. */
  clues?: Range;
  /** Sudoku: 4, 6, 9, 12 or 16. Kakuro: rows and columns, as in `"10x10"` or `[10, 10]`. */
  size?: number | string | readonly [number, number];
  /** Of the pattern of clues or blocks. By default none for a Sudoku, rotate180 for a Kakuro or killer. */
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "full";
  /** Then give this many more digits: the same puzzle, made easier. */
  extraClues?: number;
  /** Where the solution comes from. */
  fill?: "random" | "uniform" | "shuffle";
  /** Clues in exactly these cells: `.` for an empty one, and any other sign for a clue. */
  pattern?: string | Puzzle;
  /** With `pattern`, none of its clues is spare. */
  minimal?: boolean;
  /** Search for very few clues or very high ratings. This gives other puzzles. */
  deep?: boolean;
  /** No puzzle is a morph of an earlier one, or of one in `exclude`. */
  distinct?: boolean;
  /** Puzzles that must not come up, or the text of files that hold them. */
  exclude?: string | Iterable<string | Puzzle>;
  /** How a Kakuro's blocks are laid out. */
  design?: "scattered" | "staircase";
  /** A puzzle whose blocks, regions, cages or lines are filled anew, or a map of regions. */
  layout?: string | Puzzle;
}

/** For `solve`. */
export interface SolveOptions extends ReadOptions, RuleOptions {
  /** Any solution, without the proof that it is the only one. */
  first?: boolean;
  /** For every solution, see {@link AllSolutionsOptions}. */
  all?: false;
}

/** For `solve`, to list every solution. */
export interface AllSolutionsOptions extends ReadOptions, BudgetOptions {
  all: true;
  /** Stop at this many solutions. By default 10,000. */
  limit?: number;
}

/** For `canonical`. */
export interface CanonicalOptions extends ReadOptions, BudgetOptions {
  /** By default minlex. `"solution"` is the form whose solution comes first. */
  form?: "minlex" | "solution";
  /** The shares of train, validation and test, such as `[80, 10, 10]`, or of train and test. */
  split?: string | readonly number[];
  /** Another seed gives another split. The default is fixed. */
  seed?: string | number;
}

/** For `morph`. */
export interface MorphOptions extends PlayerOptions {
  /** How many of each puzzle. By default one. */
  count?: number;
  /** The same seed gives the same morphs. By default a fresh one. */
  seed?: GenerateOptions["seed"];
}

/** For `check`. */
export interface CheckOptions extends ReadOptions, BudgetOptions {
  /** Also find the clues that could go. */
  minimal?: boolean;
}

/** For `count`. */
export interface CountOptions extends ReadOptions, BudgetOptions {
  /** Stop at this many solutions. By default 10,000. */
  limit?: number;
}

/** For `rate`. */
export interface RateOptions extends ReadOptions, BudgetOptions, RepertoireOptions {
  /** Also tell the minutes that a typical player takes. */
  effort?: boolean;
}

/** For `verify`. */
export interface VerifyOptions extends RecordOptions, BudgetOptions, LanguageOptions {
  /** Give the share of correct answers and of correct cells to `console.warn`. */
  summary?: boolean;
}

/** For `explain`. */
export interface ExplainOptions extends RecordOptions, RuleOptions, LanguageOptions {
  /** Leave the words and their data out of the steps. */
  compact?: boolean;
  /** Leave out the steps that no later digit rests on. */
  short?: boolean;
}

/** For `hint`. */
export interface HintOptions extends RecordOptions, RuleOptions, LanguageOptions {
  /** How much to tell. By default the whole step. */
  reveal?: "where" | "technique" | "step";
  /** List every step that can be taken now, the easiest first. */
  all?: boolean;
  /** With `all`, stop at this many steps. By default 100. */
  limit?: number;
}

/** For `convert`. */
export interface ConvertOptions extends PlayerOptions {
  /** Hears what the format could not hold. By default `console.warn`. */
  warn?: (message: string) => void;
}

/** For `techniques`. */
export interface TechniquesOptions extends RepertoireOptions, LanguageOptions {
  /** Only this technique, with a worked example. */
  name?: string;
}

/** For `sums`. */
export interface SumsOptions {
  /** Only combinations with all these digits. */
  with?: number | Iterable<number>;
  /** Only combinations with none of these digits. */
  without?: number | Iterable<number>;
}

/** For `draw`, `drawSteps` and `drawHint`. */
export interface DrawOptions extends PlayerOptions, LanguageOptions {
  /** By default white. The dark ones have light lines. */
  background?: "white" | "dark" | "transparent" | "transparent-dark";
  /** By default light for steps, and otherwise classic. */
  style?: Style;
  /** Number the rows and columns. The default for steps. */
  coordinates?: boolean;
}

/** A section of a book, with what it has in place of the book's options. */
export interface BookSection extends Pick<
  BookOptions,
  "perPage" | "style" | "symbols" | "symmetry" | "ramp"
> {
  /** `"sudoku"`, which is the default, `"kakuro"`, `"staircase"`, or variants such as `"killer"`. */
  kind?: string;
  /** A level, or a rating range. */
  level: string;
  count: number;
  size?: number | string;
  /** By default its kind and level. */
  title?: string;
}

/** For `book`. */
export interface BookOptions extends ReadOptions, BudgetOptions, LanguageOptions {
  /** Puzzles to generate, each as `KIND:LEVEL:COUNT[:SIZE]`. The level may be a rating range. */
  sections?: string | Iterable<string | BookSection>;
  /** Your own puzzles, which follow the generated ones. */
  puzzles?: Inputs;
  /** The same seed gives the same book. By default a fresh one. */
  seed?: GenerateOptions["seed"];
  /** By default rotate180. */
  symmetry?: GenerateOptions["symmetry"];
  /** No puzzle is a morph of another, or of one in `exclude`. */
  distinct?: boolean;
  /** Puzzles that must not be in the book, such as those of an earlier volume. */
  exclude?: GenerateOptions["exclude"];
  /** By default the kinds of puzzle in the book. */
  title?: string;
  /** The effort rises evenly through each section. */
  ramp?: boolean;
  /** A line under the title. */
  subtitle?: string;
  /** For the title page. */
  author?: string;
  /** The text for the back of the title page. */
  frontMatter?: string;
  /** Texts for pages of their own, before the rules. `"# "` starts a heading. */
  frontPages?: string | Iterable<string>;
  /** The same, after the solutions. */
  backPages?: string | Iterable<string>;
  /** A PNG or JPEG file, for the title page and the back of the cover. */
  logo?: Uint8Array;
  /** Add pages that teach the techniques that the puzzles need. */
  teach?: boolean;
  /** Add the table of combinations, for Kakuro and killers. */
  combinations?: boolean;
  /** Keep to this service's margins and page counts. */
  printer?: "kdp" | "ingram" | "lulu";
  /** For the spine and the most pages. By default white. */
  paper?: "white" | "cream";
  /** Also make the cover. */
  cover?: boolean;
  /** Its width, such as `"0.45in"`. By default the printer's formula. */
  spine?: string;
  /** The text on the back of the cover. */
  blurb?: string;
  /** The colour of its ground, such as `"#1d3557"`. */
  coverColour?: string;
  /** A PNG or JPEG file for its front. */
  coverPicture?: Uint8Array;
  /** The type and the ornaments. By default plain. */
  theme?: "plain" | "classic" | "modern" | "children";
  /** `"letters"`, `"shapes"`, `"numbers"` or a word, in place of the digits. */
  symbols?: string;
  /** `"a4"`, which is the default, `"a5"`, `"letter"`, or a size such as `"6x9in"`. */
  page?: string;
  /** By default as many as leave room to write. */
  perPage?: 1 | 2 | 4 | 6 | 9 | 12;
  /** By default as many as can be read. */
  solutionsPerPage?: 1 | 2 | 4 | 6 | 9 | 12 | 16 | 20;
  /** Set all text at 16 pt or more. */
  largePrint?: boolean;
  /** By default classic. */
  style?: Style;
  /** The number of the first puzzle. */
  firstNumber?: number;
  /** They help on a screen, but some printers refuse them. */
  bookmarks?: boolean;
  /** A TrueType or OpenType file, for text that the built-in font lacks. */
  font?: Uint8Array;
  /** A second one, for what is bold. */
  boldFont?: Uint8Array;
  /** The text of a file with the printed wording, for a translation. */
  strings?: string;
}
