import re

import pytest

from tests.stations.script import CASES, play


@pytest.mark.parametrize("case", CASES)
def test_on_a_phone_which_writes_what_a_tablet_does(case, folder, node):
    written = play(case, folder / "phones", node)
    if not any(re.match(r"(\w+: )?(phone|tablet) (tap|type|choose)", step) for step in case["steps"]):
        assert written == play(case, folder / "tablets")
