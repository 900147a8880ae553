"""BROWSERS=firefox chooses other engines than the two that CI runs."""

import os

import pytest

from tests.support.browsers.camp import BrowserCamp
from tests.support.browsers.mobile import ENGINES


def open_camp(folder, engine):
    if reason := ENGINES[engine].why_not():
        assert not os.environ.get("NEEDS_BROWSERS"), reason
        pytest.skip(reason)
    camp = BrowserCamp(folder, engine)
    yield camp
    camp.close()


@pytest.fixture(params=os.environ.get("BROWSERS", "chromium webkit").split())
def camp(request, tmp_path):
    yield from open_camp(tmp_path, request.param)


@pytest.fixture
def chromium_camp(tmp_path):
    """For what does not depend on the engine."""
    yield from open_camp(tmp_path, "chromium")


@pytest.fixture
def webkit_camp(tmp_path):
    yield from open_camp(tmp_path, "webkit")
