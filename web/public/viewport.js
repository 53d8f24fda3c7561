// The board's own area of the screen, within which it zooms and pans under its rulers.

import { byId, make, onClick } from "./dom.js";
import { oneTo } from "./words.js";

/** @import { Description } from "./ninefold/src/index.js" */

/** Sizes in pixels. A board starts with cells that a finger can hit, even if it must then pan. */
const RULER = 18;
const SMALLEST_AT_FIRST = { sudoku: 17, kakuro: 28 };
const LARGEST_FITTED = 160;
const LARGEST_ZOOMED = 104;
const ZOOM_STEP = 1.3;

const area = byId("table");
/** @type {() => void} */
let onResize = () => {};
new ResizeObserver(() => onResize()).observe(area, { box: "border-box" });

export class Viewport {
  #layout;
  #board;
  /** The size of a cell, in pixels. */
  #cell = 0;
  /** The size that the player chose. Without one, the board follows its area. @type {number | undefined} */
  #chosen;

  /**
   * @param {Description} layout
   * @param {HTMLElement} field the picture with the cells over it
   * @param {() => void} keepInView is called when the area or the zoom has changed
   */
  constructor(layout, field, keepInView) {
    const {
      rows,
      cols,
      margins: [top, right, bottom, left],
    } = layout;
    this.#layout = layout;
    const corner = make("div", { className: "corner" });
    this.#board = make(
      "div",
      { className: "board" },
      corner,
      ruler("cols", cols),
      ruler("rows", rows),
      field,
    );
    for (const [name, value] of Object.entries({ top, right, bottom, left }))
      this.#board.style.setProperty(`--${name}`, String(value));
    area.style.setProperty("--ruler", `${RULER}px`);
    area.replaceChildren(this.#board);

    const zoomBy = (/** @type {number} */ factor) => {
      this.#zoom(factor);
      keepInView();
    };
    onClick({ "zoom-in": () => zoomBy(ZOOM_STEP), "zoom-out": () => zoomBy(1 / ZOOM_STEP) });
    onResize = () => {
      this.#resize();
      keepInView();
    };
    this.#listenToPinches();
    this.#resize();
  }

  /**
   * Pans as little as shows all of `cells`, or else the first ones. Where there is room it shows their
   * neighbours too, which may hold their clues.
   * @param {Element[]} cells
   */
  reveal(cells) {
    const spare = Math.min(area.clientWidth, area.clientHeight) - RULER - this.#cell;
    const margin = Math.max(0, Math.min(this.#cell, spare / 4));
    for (const cell of cells.toReversed()) {
      if (!this.shows(cell)) area.scrollBy(this.#scrollNeeded(cell, margin));
    }
  }

  /** @param {Element} cell */
  shows(cell) {
    const { left, top } = this.#scrollNeeded(cell, 0);
    return left === 0 && top === 0;
  }

  /**
   * @param {Element} cell
   * @param {number} margin
   */
  #scrollNeeded(cell, margin) {
    const [frame, box] = [area.getBoundingClientRect(), cell.getBoundingClientRect()];
    const way = (/** @type {number} */ start, /** @type {number} */ room) =>
      Math.round(Math.min(start - RULER - margin, Math.max(0, start + box.width + margin - room)));
    return {
      left: way(box.left - frame.left, area.clientWidth),
      top: way(box.top - frame.top, area.clientHeight),
    };
  }

  #resize() {
    const {
      kind,
      rows,
      cols,
      margins: [top, right, bottom, left],
    } = this.#layout;
    const across = (area.offsetWidth - RULER) / (left + cols + right);
    const down = (area.offsetHeight - RULER) / (top + rows + bottom);
    const fit = Math.max(Math.floor(Math.min(across, down, LARGEST_FITTED)), 4);
    const largest = Math.max(fit, LARGEST_ZOOMED);
    this.#cell = Math.min(Math.max(this.#chosen ?? SMALLEST_AT_FIRST[kind], fit), largest);
    this.#board.style.setProperty("--cell", `${Math.round(this.#cell)}px`);
    byId("zoom-out").ariaDisabled = String(this.#cell === fit);
    byId("zoom-in").ariaDisabled = String(this.#cell === largest);
    // Zoomed all the way out, the board keeps fitting its area when that shrinks.
    if (this.#chosen && this.#chosen <= fit) this.#chosen = 1;
  }

  /**
   * Zooms, and keeps the part of the board in place that is at `point` of the window.
   * @param {number} factor
   * @param {{ x: number, y: number }} [point] by default the middle of the area
   */
  #zoom(factor, point) {
    const [frame, before] = [area.getBoundingClientRect(), this.#board.getBoundingClientRect()];
    const { x, y } = point ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    this.#chosen = this.#cell * factor;
    this.#resize();
    const after = this.#board.getBoundingClientRect();
    area.scrollBy({
      left: after.x + ((x - before.x) / before.width) * after.width - x,
      top: after.y + ((y - before.y) / before.height) * after.height - y,
    });
  }

  #listenToPinches() {
    let spread = 0;
    const follow = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = event.touches;
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
      if (event.type === "touchmove" && spread > 0) this.#zoom(now / spread, middle);
      spread = now;
    };
    this.#board.addEventListener("touchstart", follow, { passive: false });
    this.#board.addEventListener("touchmove", follow, { passive: false });
    // A pinch on a touchpad comes as the wheel with Ctrl.
    area.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoom(1.01 ** -Math.max(-25, Math.min(event.deltaY, 25)), event);
    };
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
