import tempfile
from pathlib import Path

import pytest

from tests.stations.phones import Node

_MEMORY = Path("/dev/shm")


@pytest.fixture(scope="session")
def node():
    node = Node()
    yield node
    node.close()


@pytest.fixture
def folder():
    """In memory where Linux offers that, because a camp commits hundreds of times."""
    with tempfile.TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None) as name:
        yield Path(name)
