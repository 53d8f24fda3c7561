// Links to a puzzle. It stands after the `#`, which a browser never sends to the server.

/** @param {string} puzzle in line form */
export function linkTo(puzzle) {
  const link = new URL(location.pathname, location.origin);
  // The version comes last also because chat programs cut a final dot off a link.
  link.hash = new URLSearchParams({ puzzle, v: "1" }).toString();
  return link.href;
}

/**
 * The puzzle in one of this page's links, wherever that is hosted.
 * @param {string} text
 */
export function puzzleIn(text) {
  const fragment = /^https?:[^#\s]*#(puzzle=\S*)$/.exec(text.trim())?.[1];
  return new URLSearchParams(fragment).get("puzzle") ?? undefined;
}
