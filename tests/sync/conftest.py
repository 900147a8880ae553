import pytest

from tests.support.wired import Wiring


@pytest.fixture
def wiring():
    wiring = Wiring()
    yield wiring
    wiring.close()
