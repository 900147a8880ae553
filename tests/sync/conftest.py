import pytest

from tests.support.camp.camp import Camp


@pytest.fixture
def camp():
    camp = Camp()
    yield camp
    camp.close()
