// How digits, names and numbers are written on the page.

/** @param {number} digit from 1 to 16 */
export function symbol(digit) {
  return digit.toString(17).toUpperCase();
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * `naked pair`, but `xy-wing`.
 * @param {string | null} technique
 */
export function techniqueName(technique) {
  return technique?.replace(/(?<=\w{4})-/g, " ") ?? "";
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} last */
export function oneTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}
