import gzip
import json
import os
from hashlib import sha256

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.files import JournalFile, Label
from tenochtitlan_desk.rules.entry import LONGEST_BODY, Entry
from tenochtitlan_desk.rules.refusal import Refusal

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck), max_examples=150
)
LINE = b'["g","s",1,1,"d",0,null,"RowPaid",1,"{}"]\n'


def entry(seq, body="{}"):
    return Entry("g", "s", seq, seq, "d", 0, None, "RowPaid", 1, body)


def sealed(rest):
    return b"Tenochtitlan Desk journal 1\n" + sha256(rest).hexdigest().encode() + b"\n" + rest


def by_the_manual(lines, **claims):
    """A file made from the description of the format alone."""
    header = {"label": {"game": "g"}, "entries": lines.count(b"\n"), "size": len(lines), **claims}
    return sealed(json.dumps(header).encode() + b"\n" + gzip.compress(lines, 1, mtime=0))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Börse blau.tdj"


def outcome(path, content):
    path.write_bytes(content)
    try:
        return files.read(path)
    except Refusal as refusal:
        return refusal.code


def test_a_file_made_from_the_manual_is_read(path):
    assert outcome(path, by_the_manual(LINE, later_addition=1)) == JournalFile(Label("g"), [entry(1)])


@seeded
@given(st.lists(st.text(), max_size=5), st.text(max_size=100))
def test_any_entries_and_names_come_back_as_they_were_written(path, bodies, name):
    journal = JournalFile(Label("g", "d", name, True, 5), [entry(n, b) for n, b in enumerate(bodies, 1)])
    files.write(path, journal)
    assert files.read(path) == journal


@pytest.mark.parametrize("character", ["\x00", "\n", "😀"])
def test_the_longest_entry_fits(path, character):
    journal = JournalFile(Label(), [entry(1, character * LONGEST_BODY), entry(2)])
    files.write(path, journal)
    assert files.read(path) == journal


def test_a_stick_pulled_at_any_byte_is_called_incomplete(path):
    whole = by_the_manual(LINE * 3)
    assert {outcome(path, whole[:cut]) for cut in range(len(whole))} == {"file_damaged"}


def test_a_change_to_any_byte_is_refused(path):
    whole = by_the_manual(LINE * 3)
    for at in range(len(whole)):
        changed = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        assert outcome(path, changed) == ("file_foreign" if at < 26 else "file_damaged"), at
    assert outcome(path, whole + b"\n") == "file_damaged"


@pytest.mark.parametrize(
    "content",
    [b"B\xf6rse;Aktion\r\n", b"SQLite format 3\0", gzip.compress(LINE, mtime=0)],
    ids=["sheet", "database", "gzip"],
)
def test_other_kinds_of_file_are_called_foreign(path, content):
    assert outcome(path, content) == "file_foreign"


def test_a_newer_format_asks_for_an_update_whatever_follows_its_first_line(path):
    assert outcome(path, b"Tenochtitlan Desk journal 2\n\xff\xfe") == "file_newer"


@pytest.mark.parametrize("claim", [{"entries": 1_000_001}, {"size": 500_000_001}])
def test_a_file_past_a_limit_is_refused_by_its_header(path, claim):
    assert outcome(path, by_the_manual(LINE, **claim)) == "file_too_large"


def test_a_file_that_could_not_be_read_again_is_not_written(path):
    with pytest.raises(Refusal, match="file_too_large"):
        files.write(path, JournalFile(Label(), [entry(1)] * 1_000_001))
    assert not path.exists()


@pytest.mark.parametrize("claim", [{"entries": 10}, {"size": 10 * len(LINE)}])
def test_a_file_that_holds_more_than_it_says_is_unpacked_no_further(path, claim, monkeypatch):
    decoded = []
    monkeypatch.setattr(files, "decode_entry", decoded.append)
    assert outcome(path, by_the_manual(LINE * 50_000, **claim)) == "file_damaged"
    assert len(decoded) == 10


@pytest.mark.parametrize(
    "content",
    [
        by_the_manual(LINE, entries=2),
        by_the_manual(LINE + b" " * 5_000_000 + LINE),
        by_the_manual(b"[" * 100_000 + b"\n"),
        by_the_manual(LINE.replace(b"RowPaid", b"\xff")),
        sealed(b'{"x":' + b"[" * 4000 + b"\n"),
    ],
    ids=["too few", "endless line", "nested entry", "not UTF-8", "nested header"],
)
def test_a_right_checksum_does_not_excuse_wrong_content(path, content):
    assert outcome(path, content) == "file_damaged"


@seeded
@given(st.binary(max_size=60), st.integers(0, 60), st.integers(0, 3))
def test_any_bytes_at_any_layer_give_entries_or_a_refusal(path, noise, at, layer):
    header = b'{"label":{},"entries":1,"size":%d}\n' % len(LINE)
    packed = gzip.compress(LINE, mtime=0)
    content = [
        by_the_manual(LINE)[:at] + noise,
        sealed(header[:at] + noise + header[at:] + packed),
        sealed(header + packed[:at] + noise + packed[at:]),
        by_the_manual(LINE[:at] + noise + LINE[at:]),
    ][layer]
    result = outcome(path, content)
    assert result in ("file_damaged", "file_foreign", "file_newer") or len(result.entries) == 1


def test_a_missing_file_and_a_folder_are_named(path):
    with pytest.raises(Refusal, match="file_missing"):
        files.read(path)
    with pytest.raises(Refusal, match="file_unreadable"):
        files.read(path.parent)


def test_a_stick_that_fails_while_writing_keeps_the_earlier_file(path, monkeypatch):
    earlier = JournalFile(Label(), [entry(1)])
    files.write(path, earlier)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="file_unwritable"):
        files.write(path, JournalFile(Label(), [entry(1), entry(2)]))
    assert files.read(path) == earlier
    assert list(path.parent.iterdir()) == [path]
