"""What the table says of an opened cup that the reader is unsure of."""

import pytest

from companion.cups.reveal import problem_of
from companion.table.questions import unsure_of
from vision import Die, Reading
from vision.reading import PICTURED, TOO_BRIGHT
from vision.watching.watch import UNSTEADY


@pytest.mark.parametrize(
    ("read", "said"),
    [
        (UNSTEADY, "the picture will not keep still: steady the camera"),
        (Reading("unsure", reason=TOO_BRIGHT, problem="glare"), "too bright"),
        (Reading("unsure", problem="dark"), "0 of 1 seen"),
        (
            Reading("unsure", [1], (Die(9, 9, 9, 1, doubt=PICTURED),), problem="unclear"),
            "a die has a picture in place of pips: set the logo",
        ),
    ],
)
def test_the_cause_that_can_be_cured_is_named(read, said):
    assert unsure_of(problem_of(read), len(read.dice), 1, read.wants_logo) == said
