import pytest

from tests.support.device_process import DeviceProcess
from tests.support.releases import RELEASES, checkout


@pytest.fixture
def launch(tmp_path):
    """Starts a device: on loopback, or as a user would on a host of a private network."""
    started = []

    def launch(name, host=None, **how):
        started.append(DeviceProcess(tmp_path / name, prefix=host.prefix if host else (), **how))
        return started[-1]

    yield launch
    for device in started:
        device.kill()


@pytest.fixture(params=RELEASES, ids="release {}".format)
def old_code(request, tmp_path_factory):
    return checkout(request.param, tmp_path_factory)
