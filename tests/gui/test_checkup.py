import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tenochtitlan_desk.gui import touch
from tenochtitlan_desk.gui.host import QtHost
from tests.support.screens import SIZES, UPRIGHT


@pytest.fixture
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr(QtHost, "usual_folder", lambda *_: tmp_path / "Dokumente")
    return tmp_path / "Dokumente"


def test_the_device_check_opens_before_there_is_a_game_and_fits_every_screen(open_screen):
    device = open_screen()
    device.open("checkup")
    titles = {
        "Touch",
        "Bildschirm",
        "Datenordner",
        "Speicherplatz",
        "Akku",
        "Eigene Adresse",
        "Zweites Gerät",
    }
    assert titles <= set(device.texts().splitlines())
    device.check_layout([*SIZES, UPRIGHT])


def test_touch_passes_by_a_finger_and_not_by_a_mouse(open_screen):
    device = open_screen()
    device.open("checkup")
    QTest.mouseClick(device.quick, Qt.MouseButton.LeftButton, pos=touch.centre(device.item("check0")))
    assert "Dein Finger wurde erkannt" not in device.texts()
    device.tap("check0")
    assert "Dein Finger wurde erkannt" in device.texts()


def test_one_tap_saves_the_log_without_the_key_or_the_pairing_code(open_screen, documents):
    master = open_screen("stand", "blue")
    master.app.take_role("master")
    master.settle()
    master.app.sync.open_pairing()
    master.wait(lambda: master.app.sync.state.addresses)
    (master.folder / "desk.log").write_text("Börse: etwas ging schief\n", encoding="utf-8")
    master.settle()
    master.open("checkup")
    master.tap("saveLog")

    (file,) = documents.iterdir()
    report = file.read_text(encoding="utf-8")
    assert str(file) in master.text("summary")
    assert "Börse: etwas ging schief" in report
    assert "[good] Datenordner" in report
    secrets = [
        *(master.folder / "device-key.pem").read_text().splitlines(),
        master.app.sync.state.code,
    ]
    assert [secret for secret in secrets if secret in report.partition("\n\n")[2]] == []


def test_a_log_that_cannot_be_saved_is_not_called_saved(open_screen, documents):
    documents.write_text("a file where the folder should be")
    device = open_screen()
    device.open("checkup")
    device.tap("saveLog")
    assert "Dokumente" in device.notice
    assert "gespeichert" not in device.text("summary")
