"""Steps as data, languages, the full repertoire and candidates."""

import pickle
from pathlib import Path

import pytest

import ninefold
from ninefold import Cell, Puzzle

SMALL = ".1.....23.....3."
KAKURO = r"# 3\ 4\ / \3 . . / \4 . ."


def test_a_step_has_its_message_arguments_and_roles() -> None:
    [lesson] = ninefold.techniques("xy-wing")
    assert lesson.puzzle is not None
    [step] = lesson.steps
    assert (step.message, len(step.roles["wings"])) == ("wing", 2)
    assert step.roles["pivot"] == (Cell(**step.args["pivot"][0]),)
    assert ninefold.hint(lesson.puzzle, all=True).steps[0] in {step}
    assert ninefold.explain(SMALL, compact=True).steps[0].message is None


def test_a_language_is_built_in_or_comes_from_a_file(tmp_path: Path) -> None:
    assert ninefold.hint(SMALL, reveal="where", lang="de").steps[0].text == "Schau auf Block 1."
    own = tmp_path / "fr.ftl"
    own.write_text("language = fr\nlook-at = Regardez { $house }.\nbox = le bloc { $number }\n")
    assert ninefold.hint(SMALL, reveal="where", lang=own).steps[0].text == "Regardez le bloc 1."
    with pytest.raises(ninefold.InvalidInput, match="lang: unknown language"):
        ninefold.explain(SMALL, lang="fr")


def test_a_puzzle_keeps_the_repertoire_that_its_technique_implies() -> None:
    [puzzle] = ninefold.generate(technique="wxyz-wing", seed=1)
    assert (puzzle.fields["repertoire"], puzzle.technique) == ("full", "wxyz-wing")
    assert ninefold.explain(puzzle).technique == "wxyz-wing"
    assert ninefold.rate(puzzle, repertoire="standard").technique != "wxyz-wing"


def test_a_kakuros_candidates_respect_its_sums() -> None:
    assert Puzzle(KAKURO).candidates() == [[[], [], []], [[], [1, 2], [1]], [[], [1], [1, 3]]]
    assert Puzzle(SMALL, entries="2" + "." * 15).candidates()[0] == [[], [], [4], [3, 4]]


def test_a_step_that_was_pickled_by_the_first_release_opens() -> None:
    step = ninefold.hint(SMALL).steps[0]
    for name in ("rests_on", "message", "args", "roles"):
        del vars(step)[name]
    opened = pickle.loads(pickle.dumps(step))
    assert (opened.text, opened.rests_on, opened.args, opened.roles) == (step.text, (), {}, {})
    assert repr(opened).startswith("Step(")
