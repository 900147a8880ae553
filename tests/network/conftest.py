import pytest

from tests.support.loop import Loop


@pytest.fixture
def camp(tmp_path):
    with Loop(tmp_path) as camp:
        yield camp
