"""With `tsc` in CI, this makes a field that only one side of the browser's border knows a failure."""

from tests.border.browser_types import FILE, declarations


def test_the_pages_are_typed_by_the_records_as_they_are_now():
    assert FILE.read_text("utf-8") == declarations(), "Run: python -m tests.border.browser_types"
