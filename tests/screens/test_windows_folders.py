"""A school laptop at camp: what Windows does with its drives and folders, injected."""

import os
import stat
import threading
from contextlib import nullcontext
from pathlib import PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from tenochtitlan_desk.device import drives
from tenochtitlan_desk.screens.frame import file_chooser
from tenochtitlan_desk.screens.frame.file_chooser import FileChooser


@pytest.fixture
def laptop(windowless, tmp_path):
    for name in ("documents", "desktop", "Stick"):
        (tmp_path / name).mkdir()
    laptop = windowless()
    laptop.shell.last_folder = tmp_path
    return laptop


def offered(laptop):
    return [place.name for place in laptop.view.places]


def choose_a_folder(laptop):
    laptop.shell.ask(FileChooser(laptop.shell, "Speichern", print))


def before_stat(monkeypatch, folder, happen):
    real = os.stat

    def stat_with_a_server(path, **options):
        if str(path) == str(folder):
            happen()
        return real(path, **options)

    monkeypatch.setattr(os, "stat", stat_with_a_server)


def test_the_stick_is_offered_although_the_documents_lie_on_a_server_out_of_reach(
    laptop, tmp_path, monkeypatch
):
    def fail():
        raise OSError(22, "The network location cannot be reached")

    before_stat(monkeypatch, tmp_path / "documents", fail)
    monkeypatch.setattr(file_chooser, "drives", lambda: [drives.Drive("E:", tmp_path / "Stick", True)])
    choose_a_folder(laptop)
    laptop.loop.run_until(lambda: len(offered(laptop)) == 2, 30)
    assert offered(laptop) == ["E: USB-Stick", "Desktop"]


def test_the_chooser_opens_while_a_mapped_drive_has_not_answered(laptop, tmp_path, monkeypatch):
    answer = threading.Event()
    before_stat(monkeypatch, tmp_path / "Stick", lambda: answer.wait(60))
    monkeypatch.setattr(file_chooser, "drives", lambda: [drives.Drive("H:", tmp_path / "Stick", False)])
    choose_a_folder(laptop)
    assert "H:" not in offered(laptop)
    answer.set()
    assert laptop.loop.run_until(lambda: "H:" in offered(laptop), 30)


def test_the_hidden_junctions_of_a_profile_are_not_listed(laptop, tmp_path, monkeypatch):
    def child(name, attributes):
        return SimpleNamespace(
            name=name,
            path=name,
            is_dir=lambda: True,
            stat=lambda **_: SimpleNamespace(st_file_attributes=attributes),
        )

    junction = stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM | stat.FILE_ATTRIBUTE_REPARSE_POINT
    children = [child("Eigene Dateien", junction), child("OneDrive", stat.FILE_ATTRIBUTE_REPARSE_POINT)]
    monkeypatch.setattr(file_chooser, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        file_chooser, "os", SimpleNamespace(path=os.path, scandir=lambda _: nullcontext(children))
    )
    choose_a_folder(laptop)
    assert [row.name for row in laptop.view.rows] == ["OneDrive"]


@pytest.mark.parametrize(("folder", "on_stick"), [("E:/Lager", True), ("D:/Lager", False), ("H:/", False)])
def test_only_a_removable_drive_is_a_stick(monkeypatch, folder, on_stick):
    class WindowsPath(PureWindowsPath):
        def absolute(self):
            return self

    mounted = [("C:\\", "rw,fixed"), ("D:\\", "rw,fixed"), ("E:\\", "rw,removable")]
    disks = [SimpleNamespace(mountpoint=root, opts=options) for root, options in mounted]
    monkeypatch.setattr(psutil, "disk_partitions", lambda: disks)
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(drives, "Path", WindowsPath)
    assert drives.is_on_stick(WindowsPath(folder)) is on_stick
