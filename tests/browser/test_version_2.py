"""What release 2 stored. It is never recorded again: every later release must open it."""

import shutil
from pathlib import Path

import pytest

from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.pads.fold import all_pads
from tenochtitlan_desk.rules.kinds import is_understood
from tests.support.browsers.ledger import booked

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v2"
NEW_KINDS = {
    *("LevelCalled", "PadLabelled", "PhoneJoined", "PhoneRemoved"),
    *("CallMade", "MessageSent", "NoteArrived", "NoteAnswered", "NoteClosed"),
}
_RESTORE = """(async ({entries, local}) => {
  const request = indexedDB.open("tenochtitlan", 1);
  request.onupgradeneeded = () => {
    const list = request.result.createObjectStore("entries", {autoIncrement: true});
    const named = request.result.createObjectStore("local");
    for (const entry of entries) list.add(entry);
    for (const [name, value] of Object.entries(local)) named.put(value, name);
  };
  await new Promise(done => request.onsuccess = done);
  request.result.close();
})(%s)"""


@pytest.fixture
def folder(tmp_path):
    """The master's database at the moment when a phone had scanned the blue stand's code."""
    (tmp_path / "master").mkdir()
    shutil.copy(FIXTURES / "journal.sqlite", tmp_path / "master")
    return tmp_path / "master"


def test_the_database_opens_with_each_new_kind_of_entry(folder):
    with Desk.open(folder) as desk:
        entries = desk.history.everything(desk.history.games())
        assert {entry.kind for entry in entries if is_understood(entry)} >= NEW_KINDS
        assert (desk.game.gutters["white"].level, desk.game.board.trial, desk.game.row_count("green")) == (
            21,
            (38, 28),
            2,
        )
        assert [pad.title for pad in all_pads(desk.history)] == ["Regentag"]


@pytest.mark.namespaces
def test_a_phones_journal_opens_and_its_waiting_trade_arrives(chromium_camp, folder):
    url = chromium_camp.app(folder)[1]["stand", "blue"].partition("#")[0]
    phone = chromium_camp.phone()
    phone.engine.open(f"{url}app")
    phone.wait_for("back")
    phone.engine.run("""new Promise(done => indexedDB.deleteDatabase("tenochtitlan").onsuccess = done)""")
    phone.engine.run(_RESTORE % (FIXTURES / "phone-journal.json").read_text("utf-8"))
    phone.enter(url)
    phone.wait_until_sent()
    assert phone.text("stock").startswith("30 ")
    assert booked(folder)["blue"] == (2, 30, 101 - 22)
