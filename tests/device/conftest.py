import pytest

from tests.support.camp import Camp


@pytest.fixture
def camp(tmp_path):
    with Camp(tmp_path) as camp:
        yield camp
