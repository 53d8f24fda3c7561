"""The signatures have exactly the options of the commands."""

import inspect
import typing

import pytest

import ninefold
from ninefold import _calls, _engine

# Every command takes these, and a function declares those that matter to it.
SETTINGS = {"format", "threads", "budget", "lang"}
# A player's work, and how to find it, goes into a `Puzzle` before the command runs.
POSITION = {"entries", "marks", "entries_column", "free_text"}

# What only the command has.
LEFT_OUT = {
    "explain": {"boards"},
    "hint": {"boards"},
    "verify": {"ignore_marks"},
    "morph": {"ignore_marks"},
}
# What does not travel as JSON.
PASSED_APART = {"puzzle", "puzzles", "source", "font", "bold_font", "logo", "cover_picture"}

FUNCTIONS = [
    name
    for name in ninefold.__all__
    if name.islower() and name not in ("as_records", "language", "read")
]


def options_of_command(name):
    with pytest.raises(ninefold.InvalidInput, match="the options are: ") as refusal:
        _engine.run(name, '{"?": 1}', None, 1)
    return set(str(refusal.value).rpartition(": ")[2].split(", "))


def options_of_function(function):
    names = set()
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.VAR_KEYWORD:
            [shared] = typing.get_args(parameter.annotation)
            names |= shared.__annotations__.keys()
        else:
            names.add(parameter.name)
    return {name.rstrip("_") for name in names} - PASSED_APART


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_has_the_options_of_its_command(name):
    command = name.removesuffix("_all")
    declared, taken = options_of_function(getattr(ninefold, name)), options_of_command(command)
    assert declared - taken - POSITION == set()
    assert taken - declared - SETTINGS - POSITION == LEFT_OUT.get(command, set())


def test_the_options_for_reading_are_those_of_the_engine():
    declared = {name.rstrip("_") for name in _calls.ReadOptions.__annotations__}
    assert declared | {"entries", "marks", "ignore_marks"} == options_of_command("read")


def test_a_book_reads_its_own_puzzles_as_told():
    table = "id,mine\na,.1.....23.....3.\n"
    with pytest.warns(UserWarning, match="printing service"):
        book = ninefold.book(puzzles=table, column="mine")
    assert [str(puzzle) for puzzle in book.puzzles] == [".1.....23.....3."]
    with pytest.raises(ninefold.InvalidInput, match=r"^puzzles: .*theirs"):
        ninefold.book(puzzles=table, column="theirs")
