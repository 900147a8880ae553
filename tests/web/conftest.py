import pytest

from tests.support.loop import Loop
from tests.support.phones import NoPort, lead
from tests.support.time import Time


@pytest.fixture
def loop():
    with Loop() as loop:
        yield loop


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def master(loop, tmp_path, time):
    return NoPort(lead(loop.open(tmp_path / "master", world=time.world)))
