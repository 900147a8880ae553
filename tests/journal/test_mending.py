"""Several faults at once, interruptions, and folders of the first release. One fault: tests/faults/damage.py."""

import errno
import io
import os
import zipfile
from pathlib import Path

import pytest

from tenochtitlan_desk.cli import main
from tenochtitlan_desk.desk import games, trading
from tenochtitlan_desk.desk.copies.backups import back_up
from tenochtitlan_desk.desk.copies.recovery import untold_damage
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal import files
from tenochtitlan_desk.journal.backups import add_backup, backups_in
from tenochtitlan_desk.rules.refusal import Refusal
from tests.faults.damage import COPY, DATABASE, LOG, but_for_the_index, files_in, lay_out

FIXTURES = Path(__file__).parents[1] / "fixtures"
FRAME = 24 + 16384


def sell(desk, times=1):
    for _ in range(times):
        trading.book_trade(desk, "blue", "sell", 1)


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    """The files of an open folder after 55, 59 and 60 trades, and closed. A backup holds 55."""
    folder, moments = tmp_path_factory.mktemp("played"), {}
    with Desk.open(folder) as desk:
        games.create_game(desk)
        trading.open_shift(desk, "blue", 0)
        for trades in range(1, 61):
            sell(desk)
            if trades == 55:
                back_up(desk, "periodic")
            if trades in (55, 59, 60):
                moments[trades] = files_in(folder)
    return moments | {"closed": files_in(folder)}


@pytest.fixture
def first_release():
    """The same 60 trades and backup, as the first release left them at a power cut."""
    with zipfile.ZipFile(FIXTURES / "v1" / "open-folder.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]


def started(folder, held=None):
    """The number of trades, what is said, and whether the stand may trade."""
    if held:
        lay_out(folder, {name: content for name, content in held.items() if content is not None})
    with Desk.open(folder) as desk:
        damage = untold_damage(desk)
        said = damage and ("incomplete" if damage.incomplete else "mended")
        return desk.game.gutters["blue"].trade_count, said, trading.serving_shift(desk, "blue") is not None


def without_trade(copy, number):
    """With a flipped bit in the line of that trade."""
    lines = copy.splitlines(keepends=True)
    lines[number - 61] = flipped(lines[number - 61], 30)
    return b"".join(lines)


@pytest.mark.parametrize(
    ("database", "copy", "outcome"),
    [
        (55, lambda copy: copy, (60, None, True)),
        (59, lambda copy: without_trade(copy, 57), (60, "mended", True)),
        (55, lambda copy: without_trade(copy, 57), (59, "incomplete", False)),
        (59, lambda copy: copy[: len(copy) // 2], (59, "incomplete", False)),
        (60, lambda copy: None, (60, "incomplete", False)),
        ("closed", lambda copy: None, (60, "mended", True)),
        ("closed", lambda copy: without_trade(copy, 60), (60, "mended", True)),
    ],
    ids=[
        "sound",
        "a hole that it fills",
        "a hole behind it",
        "cut",
        "deleted",
        "closed, deleted",
        "closed, last line",
    ],
)
def test_every_trade_is_promised_only_if_the_database_surely_holds_what_the_text_copy_lost(
    tmp_path, moments, database, copy, outcome
):
    assert started(tmp_path, moments[database] | {COPY: copy(moments[60][COPY])}) == outcome


@pytest.mark.parametrize("left", [None, b"rubbish"], ids=["deleted", "overwritten"])
def test_with_both_copies_gone_the_backup_gives_the_game_and_a_count_is_asked_for(tmp_path, moments, left):
    assert started(tmp_path, moments["closed"] | {COPY: left, DATABASE: left}) == (55, "incomplete", False)


def test_the_count_is_asked_for_until_it_is_made_even_after_a_command_has_told_of_the_loss(
    tmp_path, moments, capsys
):
    lay_out(tmp_path, moments[59] | {COPY: moments[55][COPY]})
    assert main(["merge", str(backups_in(tmp_path)[0].path), "--data", str(tmp_path), "--lang", "en"]) == 0
    assert "Trades may be missing" in capsys.readouterr().err
    with Desk.open(tmp_path) as desk:
        with pytest.raises(Refusal, match="count_needed"):
            sell(desk)
        trading.open_shift(desk, "blue", 60)
        sell(desk)
    assert started(tmp_path) == (60, None, True)


def test_a_command_says_what_it_found_and_only_one_that_writes_mends(tmp_path, moments, capsys):
    lay_out(tmp_path, before := moments[60] | {DATABASE: b"rubbish"})
    where = ["--data", str(tmp_path), "--lang", "en"]
    assert main(["report", *where]) == 0
    output, errors = capsys.readouterr()
    assert "trades 60" in output
    assert "Affected: journal.sqlite." in errors
    assert but_for_the_index(files_in(tmp_path)) == but_for_the_index(before)
    for told in (True, False):
        assert main(["merge", str(backups_in(tmp_path)[0].path), *where]) == 0
        output, errors = capsys.readouterr()
        assert (output, "under damaged-1" in errors) == ("0 new entries\n", told)
    assert (tmp_path / "damaged-1" / LOG).read_bytes() == before[LOG]


def steps_of_a_start(folder, monkeypatch):
    """The folder's files as a kill would leave them before each rename, link and flush."""
    steps = []

    def watched(call):
        return lambda *arguments: (steps.append(files_in(folder)), call(*arguments))[1]

    with monkeypatch.context() as patch:
        for name in ("replace", "link", "fsync"):
            patch.setattr(os, name, watched(getattr(os, name)))
        Desk.open(folder).close()
    return [step for step, later in zip(steps, [*steps[1:], None], strict=True) if step != later]


@pytest.mark.parametrize("both", [False, True], ids=["one fault", "two faults"])
def test_a_mending_that_is_killed_at_any_step_goes_on(tmp_path, moments, monkeypatch, both):
    faults = {DATABASE: b"rubbish"} | ({COPY: without_trade(moments[60][COPY], 57)} if both else {})
    lay_out(tmp_path, moments[60] | faults)
    steps = steps_of_a_start(tmp_path, monkeypatch)
    assert len(steps) > 4
    for step in steps:
        assert started(tmp_path, step) == ((59, "incomplete", False) if both else (60, "mended", True))
        assert set(faults.values()) <= set(files_in(tmp_path).values())


def test_a_first_start_on_a_folder_of_the_first_release_may_be_killed_at_any_step(
    tmp_path, first_release, monkeypatch
):
    lay_out(tmp_path, first_release)
    for step in steps_of_a_start(tmp_path, monkeypatch):
        assert started(tmp_path, step) == (60, None, True)


@pytest.mark.parametrize("written", [0.5, 1], ids=["in the first write", "between the two"])
def test_a_kill_in_a_commit_is_no_damage(tmp_path, moments, written):
    before, after = moments[59][COPY], moments[60][COPY]
    copy = after[: len(before) + int(written * (len(after) - len(before)))]
    assert started(tmp_path, moments[59] | {COPY: copy}) == (59 + int(written), None, True)
    with Desk.open(tmp_path) as desk:
        sell(desk)
    assert started(tmp_path) == (60 + int(written), None, True)


def test_damage_done_while_the_program_runs_is_found_after_a_clean_close(tmp_path, moments):
    lay_out(tmp_path, moments["closed"])
    with Desk.open(tmp_path) as desk:
        assert desk.is_safe()
        whole = (tmp_path / DATABASE).read_bytes()
        (tmp_path / DATABASE).write_bytes(flipped(whole, whole.rindex(b"TradeBooked")))
    assert started(tmp_path) == (60, "mended", True)


@pytest.mark.parametrize(
    ("cause", "failures", "said"),
    [
        (errno.EIO, 99, "mended"),
        (errno.EACCES, 99, "mended"),
        (errno.EINVAL, 99, "mended"),
        (errno.EACCES, 1, None),
    ],
    ids=["Linux", "Windows, CRC", "Windows, device", "held for a moment"],
)
def test_a_file_on_a_bad_sector_is_replaced(tmp_path, moments, monkeypatch, cause, failures, said):
    lay_out(tmp_path, moments["closed"])
    bad, opened, left = (tmp_path / COPY).stat().st_ino, Path.open, iter(range(failures))

    class BadSector(io.FileIO):
        def read(self):
            if next(left, None) is not None:
                raise OSError(cause, os.strerror(cause))
            return super().read()

    def open_file(path, mode="r", *more, **options):
        on_it = mode == "rb" and path.stat().st_ino == bad
        return BadSector(path) if on_it else opened(path, mode, *more, **options)

    monkeypatch.setattr(Path, "open", open_file)
    monkeypatch.setattr("tenochtitlan_desk.journal.folder._RETRY_S", 0)
    assert started(tmp_path) == (60, said, True)


@pytest.mark.parametrize(
    ("damage", "outcome"),
    [
        (lambda log: log, (60, None, True)),
        (lambda log: log[:-100], (59, None, True)),
        (lambda log: flipped(log, 12 * FRAME + 9000), (55, "incomplete", False)),
        (lambda log: log[: len(log) // 2], (55, "incomplete", False)),
        (lambda log: None, (55, "incomplete", False)),
    ],
    ids=["whole", "torn by the power cut", "a bit early on", "halved", "deleted"],
)
def test_a_folder_of_the_first_release_gives_all_that_its_log_and_backup_hold(
    tmp_path, first_release, damage, outcome
):
    log = damage(first_release[LOG])
    assert started(tmp_path, first_release | {LOG: log}) == outcome
    if outcome[1] and log:
        assert (tmp_path / "damaged-1" / LOG).read_bytes() == log


def test_rotation_spares_a_backup_that_holds_the_last_copy_of_a_trade(tmp_path, moments):
    lay_out(tmp_path, moments[60])
    (fullest,) = backups_in(tmp_path)
    journal = files.read(fullest.path)
    for _ in range(7):
        add_backup(tmp_path, "periodic", files.JournalFile(journal.label, journal.entries[:-1]))
    assert [backup.number for backup in backups_in(tmp_path)] == [8, 7, 6, 5, 4, 1]


def test_the_stored_text_copy_alone_gives_the_game_and_the_shift(tmp_path):
    assert started(tmp_path, files_in(FIXTURES / "second-copy-1")) == (3, None, True)
