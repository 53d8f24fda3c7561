// Playing by keyboard.

import { byId } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Controls } from "./controls.js" */

/** @type {Partial<Record<string, [down: number, right: number]>>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** Keys that press a button, by its id. @typedef {Partial<Record<string, string>>} Shortcuts */
/** @type {Shortcuts} */
const ZOOMING = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out" };
/** @type {Shortcuts} */
const PLAYING = {
  ...ZOOMING,
  " ": "pencil",
  backspace: "erase",
  delete: "erase",
  0: "erase",
  h: "hint",
  k: "check",
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
};
/** @type {Shortcuts} */
const STEPPING = { ...ZOOMING, arrowleft: "previous", arrowright: "next", escape: "leave" };

/**
 * @param {Board} board
 * @param {Controls} controls
 * @param {number} digits the highest one
 */
export function listenToKeys(board, controls, digits) {
  document.onkeydown = (event) => {
    if (belongsElsewhere(event)) return;
    const name = keyName(event);
    const playing = byId("stepper").hidden;
    const [button, arrow, typed] = [
      (playing ? PLAYING : STEPPING)[name],
      ARROWS[name],
      typedDigit(event),
    ];
    if (button) byId(button).click();
    else if (playing && arrow) board.move(...arrow);
    else if (playing && typed && typed.digit <= digits) controls.write(typed.digit, typed.shifted);
    else return;
    event.preventDefault();
  };
}

/** @param {KeyboardEvent} event */
function belongsElsewhere({ target, key, altKey }) {
  const isPress = key === " " && target instanceof Element && target.matches("button, input");
  const isScrolling = target === byId("message-panel") && key.startsWith("Arrow");
  return altKey || isPress || isScrolling || document.querySelector("dialog[open]") !== null;
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  const { ctrlKey, metaKey, shiftKey } = event;
  return (
    (ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "") + latin(event).toLowerCase()
  );
}

/**
 * On a keyboard for another script, such as Russian, a letter counts by its place.
 * @param {KeyboardEvent} event
 */
function latin({ key, code }) {
  return (/^\P{ASCII}$/u.test(key) && /^Key(.)$/.exec(code)?.[1]) || key;
}

/** @param {KeyboardEvent} event */
function typedDigit(event) {
  const [key, { code, ctrlKey, metaKey, shiftKey }] = [latin(event), event];
  if (ctrlKey || metaKey) return undefined;
  // Where a digit itself needs Shift, as on French keyboards, Shift means nothing more.
  if (/^[1-9]$/.test(key))
    return { digit: Number(key), shifted: shiftKey && code.startsWith("Numpad") };
  const typed = /^Digit([1-9])$/.exec(code)?.[1] ?? /^[a-g]$/i.exec(key)?.[0];
  return typed ? { digit: parseInt(typed, 17), shifted: shiftKey } : undefined;
}
