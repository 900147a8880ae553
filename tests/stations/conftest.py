import pytest

from tests.stations.camp import scratch_folder
from tests.stations.phones import Node


@pytest.fixture(scope="session")
def node():
    node = Node()
    yield node
    node.close()


@pytest.fixture
def folder():
    with scratch_folder() as folder:
        yield folder
