import pytest

from tests.support.camp.camp import scratch_folder
from tests.support.camp.phones import Node


@pytest.fixture(scope="session")
def node():
    node = Node()
    yield node
    node.close()


@pytest.fixture
def folder():
    with scratch_folder() as folder:
        yield folder
