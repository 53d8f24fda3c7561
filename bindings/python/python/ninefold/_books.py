"""Puzzle books."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Unpack

from . import _engine
from ._calls import ReadOptions, split_options
from ._engine import Puzzle
from ._formats import read
from ._generating import Seed, lines_of, seed_text
from ._inputs import Lang, Puzzles, blaming, to_json

PathOrBytes = bytes | str | os.PathLike[str]
Section = str | dict[str, str | int | bool]

# The options that reach the engine as bytes, in its order.
_FILES = ("font", "bold_font", "logo", "cover_picture")


@dataclass(frozen=True)
class Book:
    """From `book`. The `fields` of each puzzle have its `number` and `page`.

    `cover` is a second PDF file, if one was asked for.
    """

    pdf: bytes = field(repr=False)
    puzzles: tuple[Puzzle, ...] = field(repr=False)
    seed: str
    cover: bytes | None = field(default=None, repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the PDF file."""
        with open(path, "wb") as file:
            file.write(self.pdf)


def book(
    sections: Section | Iterable[Section] = (),
    *,
    puzzles: Puzzles | None = None,
    seed: "Seed | None" = None,
    symmetry: str | None = None,
    distinct: bool = False,
    exclude: Puzzles = (),
    ramp: bool = False,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    front_matter: str | None = None,
    front_pages: str | Iterable[str] = (),
    back_pages: str | Iterable[str] = (),
    logo: PathOrBytes | None = None,
    teach: bool = False,
    combinations: bool = False,
    printer: str | None = None,
    paper: str | None = None,
    cover: bool = False,
    spine: str | None = None,
    blurb: str | None = None,
    cover_colour: str | None = None,
    cover_picture: PathOrBytes | None = None,
    theme: str | None = None,
    symbols: str | None = None,
    page: str | None = None,
    per_page: int | None = None,
    solutions_per_page: int | None = None,
    large_print: bool = False,
    style: str | None = None,
    first_number: int = 1,
    bookmarks: bool = False,
    font: PathOrBytes | None = None,
    bold_font: PathOrBytes | None = None,
    strings: str | None = None,
    lang: Lang | None = None,
    threads: int | None = None,
    budget: float | None = None,
    **options: Unpack[ReadOptions],
) -> Book:
    """Generates and typesets a book with its solutions. `save` on the result writes the PDF.

    Args:
        sections: Each is `"KIND:LEVEL:COUNT[:SIZE]"`, such as `"sudoku:easy:40"`; the level may
            be a range of ratings. Or it is a dict with `level` and `count`, and perhaps `kind`,
            `size`, `title`, `per_page`, `style`, `symbols`, `symmetry` and `ramp`. Without any,
            and without `puzzles`, the book has 40 Sudoku each of easy, medium and hard.
        puzzles: Your own puzzles, which are graded and sorted into sections.
        seed, symmetry, distinct, exclude, threads, budget: As for `generate`.
        ramp: The effort rises evenly through each section.
        title, subtitle, author, front_matter: For the title page and its back.
        front_pages, back_pages: Texts for pages of their own. `"# "` starts a heading.
        logo, cover_picture: A PNG or JPEG file's path or bytes.
        teach: Add pages that teach the techniques that the puzzles need.
        combinations: Add the table of combinations, for Kakuro and killers.
        printer: Keep to the margins and page counts of `"kdp"`, `"ingram"` or `"lulu"`.
        paper: `"white"` or `"cream"`.
        cover: Also make the cover, with `blurb` on its back and a ground of `cover_colour`, such
            as `"#1d3557"`. `spine`, such as `"0.45in"`, overrides the printer's formula.
        theme: `"plain"`, `"classic"`, `"modern"` or `"children"`.
        symbols: `"letters"`, `"shapes"`, `"numbers"` or a word, in place of the digits.
        page: `"a4"`, `"a5"`, `"letter"`, or a size such as `"6x9in"` or `"170x240mm"`.
        per_page, solutions_per_page: 1, 2, 4, 6, 9 or 12 to a page; of solutions also 16 or 20.
        large_print: Set all text at 16 pt or more.
        style: `"classic"`, or `"light"` to save ink.
        first_number: The number of the first puzzle.
        bookmarks: Add bookmarks, which some printers refuse.
        font, bold_font: A font file's path or bytes.
        strings: The printed wording, as text like that of `ninefold book --show-strings`.
        lang: The language of all other wording, as for `techniques`.
        options: How to read `puzzles`, as for `read`.

    Raises:
        InvalidInput: An option is wrong, or one of `puzzles` has not exactly one solution.

    >>> [each.fields["number"] for each in book("sudoku:easy:2", first_number=7).puzzles]
    [7, 8]
    """
    seed = seed_text(seed)
    own = dict(locals())
    reading, _ = split_options(own.pop("options"), ReadOptions)
    files = [_bytes_of(name, own.pop(name)) for name in _FILES]
    own["exclude"] = lines_of("exclude", exclude)
    del own["puzzles"]
    # None brings the default sections. An empty list must reach the engine, which refuses it.
    lines = None if puzzles is None else lines_of("puzzles", puzzles, **reading) or ""
    (pdf, cover_pdf), records, notes = _engine.book(to_json(own), lines, files)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return Book(pdf, tuple(read(records)), seed, cover_pdf)


def _bytes_of(option: str, file: PathOrBytes | None) -> bytes | None:
    if file is None or isinstance(file, bytes):
        return file
    with blaming(option), open(os.fspath(file), "rb") as opened:
        return opened.read()
