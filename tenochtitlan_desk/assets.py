"""Finds `ui/` and `resources/`: inside the package in a wheel or a frozen build, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def ui(*parts: str) -> Path:
    return _ROOT.joinpath("ui", *parts)


def resource(*parts: str) -> Path:
    return _ROOT.joinpath("resources", *parts)
