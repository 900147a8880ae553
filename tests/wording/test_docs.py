"""The docs name only pages, headings and files that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = ("tenochtitlan_desk", "ui", "tests", "packaging", "resources", "docs", ".ci", ".github")
SOURCE = re.compile(r"\w\.(py|js|ts|qml|css|po|md|spec|yml)$")
NOT_IN_THE_REPOSITORY = ("dist/", "backups/", "damaged-N/")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def named_paths(text):
    """Words in code spans that look like a source file or a folder. Capitals such as `GROUP` are placeholders."""
    for span in re.findall(r"`([^`\n]+)`", text):
        for word in span.split():
            if re.fullmatch(r"tests(\.\w+)+", word):
                word = word.replace(".", "/")
                yield word if (ROOT / word).is_dir() else f"{word}.py"
            elif (
                re.fullmatch(r"[\w.][\w./-]+", word)
                and (SOURCE.search(word) or word.endswith("/") or ("/" in word and word.startswith(FOLDERS)))
                and not word.startswith(NOT_IN_THE_REPOSITORY)
                and not re.search(r"[A-Z]{3,}/", word)
            ):
                yield word


def exists(path):
    """From the root or from the package. A bare file name may be in any folder."""
    if (ROOT / path).exists() or (ROOT / "tenochtitlan_desk" / path).exists():
        return True
    return "/" not in path and any(any((ROOT / folder).rglob(path)) for folder in FOLDERS)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_in_the_docs_exists(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", text)
    assert [link for link in links if not leads_somewhere(page, link)] == []
    assert [path for path in named_paths(text) if not exists(path)] == []
