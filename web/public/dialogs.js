// The dialogs for a new puzzle, a pasted one, and the link.

import { byId, make, onClick } from "./dom.js";
import { Cancelled } from "./engine.js";
import { linkTo, puzzleIn } from "./link.js";
import { MENU } from "./ninefold/menu.js";
import { savedGames } from "./saved.js";
import { capitalised, counted } from "./words.js";

/** @import { GenerateOptions, Kind } from "./ninefold/src/index.js" */

/** @param {string} name */
const dialog = (name) => byId(`${name}-dialog`, HTMLDialogElement);

for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

/** @param {(options: GenerateOptions) => unknown} generate */
export function offerNew(generate) {
  const [kind, size, level] = ["kind", "size", "level"].map((id) => byId(id, HTMLSelectElement));
  const choices = () => MENU[/** @type {Kind} */ (kind.value)];
  const listLevels = () => {
    const { levels } = choices()[size.selectedIndex];
    const chosen = [level.value, "easy"].find((name) => levels.some((each) => each === name));
    level.replaceChildren(
      ...levels.map((name) => new Option(capitalised(name), name, false, name === chosen)),
    );
  };
  const listSizes = () => {
    size.replaceChildren(
      ...choices().map(
        ({ side, isUsual }) => new Option(`${side}×${side}`, `${side}x${side}`, false, isUsual),
      ),
    );
    listLevels();
  };
  kind.onchange = listSizes;
  size.onchange = listLevels;
  listSizes();

  onClick({ new: () => dialog("new").showModal() });
  byId("new-form").onsubmit = () => {
    const seed = byId("seed", HTMLInputElement).value.trim() || undefined;
    generate(
      /** @type {GenerateOptions} */ ({
        kind: kind.value,
        size: size.value,
        level: level.value,
        seed,
      }),
    );
  };
}

/** @param {(text: string) => Promise<void>} open */
export function offerOpen(open) {
  const pasted = byId("pasted", HTMLTextAreaElement);
  /** @param {string} refusal */
  const show = (refusal) => {
    byId("refusal").textContent = refusal;
    byId("saved").replaceChildren(...savedGames().map(savedItem));
    dialog("open").showModal();
  };
  // The dialog is closed meanwhile, so that a long wait can be cancelled.
  const submit = async () => {
    try {
      await open(puzzleIn(pasted.value) ?? pasted.value);
      pasted.value = "";
    } catch (error) {
      if (error instanceof Error && !(error instanceof Cancelled)) show(error.message);
    }
  };

  onClick({ open: () => show("") });
  byId("open-form").onsubmit = submit;
  document.onpaste = ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open]")) return;
    pasted.value = text;
    submit();
  };
}

/** @param {import("./saved.js").SavedGame} saved */
function savedItem({ puzzle, caption, emptyCells, savedAt }) {
  const progress = emptyCells === 0 ? "full" : `${counted(emptyCells, "cell")} to go`;
  const day = new Date(savedAt).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const onclick = () => dialog("open").close();
  return make(
    "li",
    {},
    make("a", { href: linkTo(puzzle), onclick }, `${caption} · ${progress} · ${day}`),
  );
}

/** @param {string} url */
export function share(url) {
  const [link, note] = [byId("link", HTMLInputElement), byId("copied")];
  link.value = url;
  note.textContent = "";
  dialog("share").showModal();
  link.select();
  onClick({
    async copy() {
      try {
        await navigator.clipboard.writeText(url);
        note.textContent = "Copied.";
      } catch {
        link.select();
        note.textContent =
          "The browser keeps its clipboard from this page. Copy the selected link.";
      }
    },
  });
}
