// The grid on the page: it shows a game, and keeps the selected cell.

import { imageUrl, make } from "./dom.js";
import { oneTo, symbol } from "./words.js";

/** @import { Game } from "./game.js" */

/** What a screen reader hears of a cell's states. */
const SPOKEN = new Map([
  ["clash", "repeated"],
  ["wrong", "mistake"],
  ["hinted", "look here"],
]);

export class Board {
  #game;
  #cells;
  #picture = make("img", {
    className: "picture",
    alt: "The step, drawn on the board",
    hidden: true,
  });
  /** @type {Map<number, "wrong" | "hinted">} */
  #flags = new Map();
  /** Called when the player selects a cell. */
  onSelect = () => {};

  /** @param {Game} game */
  constructor(game) {
    const { kind, rows, cols, clues } = game.layout;
    this.#game = game;
    this.#cells = clues.map((_, cell) => this.#makeCell(cell));
    this.selected = clues.includes(0) ? clues.indexOf(0) : clues.findIndex((clue) => clue !== null);

    const row = (/** @type {number} */ number) =>
      make("div", { role: "row" }, ...this.#cells.slice((number - 1) * cols, number * cols));
    const grid = make("div", { role: "grid", ariaLabel: kind }, ...oneTo(rows).map(row));
    this.element = make(
      "div",
      { className: "board" },
      ruler("cols", cols),
      ruler("rows", rows),
      grid,
      this.#picture,
    );
    const markRows = Math.ceil(game.layout.digits / this.#markCols);
    const sizes = { rows, cols, "mark-cols": this.#markCols, "mark-rows": markRows };
    for (const [name, size] of Object.entries(sizes))
      this.element.style.setProperty(`--${name}`, String(size));
    this.#writeSums();
    this.render();
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.render();
    this.#cells[cell].focus();
    this.onSelect();
  }

  /**
   * Selects the next cell in a direction, over blocks and round the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const { rows, cols, clues } = this.#game.layout;
    let cell = this.selected;
    do {
      const row = (Math.floor(cell / cols) + down + rows) % rows;
      cell = row * cols + ((cell + right + cols) % cols);
    } while (clues[cell] === null);
    this.select(cell);
  }

  focus() {
    this.#cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * Points `cells` out, in place of any others.
   * @param {number[]} cells
   * @param {"wrong" | "hinted"} flag
   */
  flag(cells, flag) {
    this.#flags = new Map(cells.map((cell) => [cell, flag]));
    this.render();
    if (cells.length > 0) this.reveal(cells[0]);
  }

  /**
   * Scrolls to `cell`, on a board that is too large for the screen.
   * @param {number} cell
   */
  reveal(cell) {
    this.#cells[cell].scrollIntoView({ block: "nearest", inline: "center" });
  }

  /**
   * Covers the cells with a picture, or uncovers them.
   * @param {string} [svg]
   */
  cover(svg) {
    if (svg) this.#picture.src = imageUrl(svg);
    this.#picture.hidden = !svg;
  }

  render() {
    const game = this.#game;
    const peers = new Set(game.regions(this.selected).flatMap((region) => region.cells));
    // Equal digits far apart mean nothing in a Kakuro.
    const sought = game.layout.kind === "sudoku" && game.digit(this.selected);
    game.layout.clues.forEach((clue, cell) => {
      if (clue === null) return;
      const [digit, flag] = [game.digit(cell), this.#flags.get(cell)];
      this.#renderCell(cell, {
        peer: peers.has(cell),
        same: digit > 0 && digit === sought,
        clash: digit > 0 && game.sees(cell, digit),
        wrong: flag === "wrong",
        hinted: flag === "hinted",
      });
    });
  }

  get #markCols() {
    return Math.ceil(Math.sqrt(this.#game.layout.digits));
  }

  /**
   * @param {number} cell
   * @param {Record<string, boolean>} states
   */
  #renderCell(cell, states) {
    const element = this.#cells[cell];
    for (const [name, holds] of Object.entries(states)) element.classList.toggle(name, holds);
    element.ariaSelected = String(cell === this.selected);
    element.tabIndex = cell === this.selected ? 0 : -1;

    const spoken = Object.keys(states).flatMap((name) => (states[name] && SPOKEN.get(name)) || []);
    const label = [this.#place(cell), ...this.#contentWords(cell), ...spoken].join(", ");
    // The label says all that the cell holds, so most cells need no new content.
    if (label === element.ariaLabel) return;
    element.ariaLabel = label;
    element.replaceChildren(this.#content(cell));
  }

  /** @param {number} cell */
  #content(cell) {
    const [digit, marks] = [this.#game.digit(cell), this.#game.marks(cell)];
    if (marks.length === 0) return digit ? symbol(digit) : "";
    const slot = (/** @type {number} */ mark) =>
      make("span", {}, marks.includes(mark) ? symbol(mark) : "");
    return make("div", { className: "marks" }, ...oneTo(this.#game.layout.digits).map(slot));
  }

  /** @param {number} cell */
  #contentWords(cell) {
    const game = this.#game;
    const [digit, marks] = [game.digit(cell), game.marks(cell)];
    const words = [digit ? symbol(digit) : "empty"];
    if (game.layout.clues[cell]) words.push("given");
    if (marks.length > 0) words.push(`pencil marks ${marks.map(symbol).join(" ")}`);
    for (const { kind, sum, cells } of game.regions(cell)) {
      if (sum !== null) words.push(`${kind} ${sum} in ${cells.length}`);
    }
    return words;
  }

  /** @param {number} cell */
  #place(cell) {
    const { cols } = this.#game.layout;
    return `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  }

  /** @param {number} cell */
  #makeCell(cell) {
    const { clues, cols } = this.#game.layout;
    const element = make("div", { role: "gridcell" });
    if (clues[cell] === null) {
      return Object.assign(element, {
        className: "block",
        ariaLabel: `${this.#place(cell)}, block`,
      });
    }
    const box = this.#game.regions(cell).find((region) => region.kind === "box")?.cells;
    element.classList.toggle("box-top", cell >= cols && box?.includes(cell - cols) === false);
    element.classList.toggle("box-left", cell % cols > 0 && box?.includes(cell - 1) === false);
    element.classList.toggle("clue", clues[cell] > 0);
    element.onclick = () => this.select(cell);
    return element;
  }

  #writeSums() {
    const { regions, cols } = this.#game.layout;
    for (const { kind, sum, cells } of regions) {
      if (sum === null) continue;
      const block = this.#cells[cells[0] - (kind === "down" ? cols : 1)];
      block.append(make("span", { className: kind }, String(sum)));
      block.ariaLabel += `, ${kind} ${sum}`;
    }
  }
}

/**
 * The numbers by which hints name rows and columns.
 * @param {"rows" | "cols"} side
 * @param {number} count
 */
function ruler(side, count) {
  const numbers = oneTo(count).map((number) => make("span", {}, String(number)));
  return make("div", { className: `ruler ${side}`, ariaHidden: "true" }, ...numbers);
}
