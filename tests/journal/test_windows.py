"""What Windows is documented to do, injected."""

import errno
import os
import tempfile
import time
from pathlib import Path

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal.whole_file import write_whole
from tenochtitlan_desk.network.identity import Identity
from tests.faults.damage import files_in


def scanner_holds_new_files(monkeypatch, seconds):
    """Renaming a file that another process has open fails with ERROR_SHARING_VIOLATION."""
    slept, seen, replace = [], {}, os.replace

    def held(source, target):
        if sum(slept) - seen.setdefault(source, sum(slept)) < seconds:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(os, "replace", held)
    return slept


def test_a_file_and_a_key_are_saved_although_a_virus_scanner_holds_them_for_a_moment(tmp_path, monkeypatch):
    scanner_holds_new_files(monkeypatch, 0.05)
    write_whole(tmp_path / "report.pdf", b"report")
    assert Identity(tmp_path).certificate == Identity(tmp_path).certificate
    assert set(files_in(tmp_path)) == {"report.pdf", "device-key.pem", "device-key.copy"}


def test_a_file_that_stays_held_is_refused_within_a_second_and_the_old_one_stays(tmp_path, monkeypatch):
    (tmp_path / "trades.csv").write_bytes(b"old")
    slept = scanner_holds_new_files(monkeypatch, 3600)
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "trades.csv", b"new")
    assert sum(slept) < 1
    assert files_in(tmp_path) == {"trades.csv": b"old"}


def test_reading_makes_no_file_even_where_the_folder_claims_to_be_writable(tmp_path, monkeypatch):
    with Desk.open(tmp_path) as desk:
        games.create_game(desk, name="camp")
    os.utime(tmp_path, ns=(0, 0))
    monkeypatch.setattr(os, "access", lambda *_: True)
    with Desk.read(tmp_path) as desk:
        assert desk.game.game.name == "camp"
    assert tmp_path.stat().st_mtime_ns == 0


def test_the_self_check_gives_up_at_once_in_a_write_protected_folder(tmp_path, monkeypatch, capsys):
    tried, mkdir = [], os.mkdir

    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return (lambda *_: True) if name == "access" else getattr(os, name)

    def protected(path, *arguments):
        if Path(path).parent != tmp_path:
            return mkdir(path, *arguments)
        tried.append(path)
        assert len(tried) < 10, "it tries one name after another"
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(tempfile, "_os", Windows())
    monkeypatch.setattr(os, "mkdir", protected)
    assert main(["self-check", "--data", str(tmp_path)]) == 1
    assert "Access is denied" in capsys.readouterr().err
