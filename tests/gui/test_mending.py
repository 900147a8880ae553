"""What goes wrong on the yard, mended from the screens."""

import shutil

from tenochtitlan_desk.desk import districts, play, trading
from tenochtitlan_desk.desk.desk import Desk
from tenochtitlan_desk.journal.backups import backup_folder, backups_in
from tests.support.leader import agree, follow, open_master, pair, paired_stand, shows


def test_a_stand_that_began_alone_is_joined_and_trades_on_without_a_count(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "green")
    stand.tap("buy3", "confirm", "buy2", "confirm")
    pair(master, stand)
    shows(master, "go_findings", "2 Buchungen")
    master.tap("go_findings")
    shows(master, "finding_game_alone", "2 Buchungen")
    master.tap("game_alone_join")
    assert "Grün: 2 Buchungen, Bestand 33" in master.text("dialogText")
    assert master.desk.game.gutters["green"].trade_count == 0
    master.tap("option0")
    assert "Nichts Auffälliges" in master.texts()
    assert "join" in [backup.reason for backup in backups_in(master.folder)]
    follow(master, stand)
    stand.tap("sell1", "confirm")
    master.shell.back()
    master.tap("startNow", "option0", "option1")
    shows(master, "gutter_green", "34 Steine · Kurs 10")
    assert master.desk.game.gutters["green"].till == (9 + 9 + 10) + (10 + 10) - 10


def test_two_tablets_on_one_gutter_are_settled_by_one_decision_and_a_recount(open_screen):
    master = open_master(open_screen)
    first, second = paired_stand(open_screen, master, "blue"), open_screen("stand", "blue")
    first.tap("buy3", "confirm")
    second.tap("sell2", "confirm")
    pair(master, second)
    agree(master, first, second)
    master.tap("menu", "go_games", "join1", "option0")
    follow(master, second)
    for stand in (first, second):
        shows(stand, "detail", "Ein zweites Gerät")
    master.open("findings")
    assert master.text("remedy_two_devices").count("1 Buchung") == 2
    master.tap(f"two_devices_keep_{second.desk.device}")
    shows(
        master, "remedy_two_devices", f"Gerät {second.desk.device[:4].upper()} wurde ums Nachzählen gebeten"
    )
    agree(master, first, second)
    assert second.text("headline") == "Zähl die Steine in der Rinne"
    second.tap("counted")
    second.type(37)
    second.tap("confirm")
    shows(first, "headline", "Hier nicht weiterhandeln")
    assert "Nichts Auffälliges" in master.texts()
    gutter = master.desk.game.gutters["blue"]
    assert (gutter.stock, gutter.trade_count, gutter.till) == (37, 2, 28 - 18)


def test_a_spare_takes_over_and_the_dead_tablets_last_trade_leaves_its_stock_alone(open_screen):
    master = open_master(open_screen)
    dying = paired_stand(open_screen, master, "white")
    dying.close()
    with Desk.open(dying.folder) as out_of_reach:
        trading.book_trade(out_of_reach, "white", "buy", 3)
    shows(master, "go_findings", "still")
    master.tap("go_findings")
    assert "Börse Weiß" in master.text("finding_device_silent")
    spare = paired_stand(open_screen, master, "white", counted=False)
    spare.tap("counted")
    spare.type(35)
    spare.tap("confirm", "buy1", "confirm")
    shows(master, "finding_count_differs", "35 gezählt, 38 erwartet")
    master.tap("device_silent_tick", "option0")
    assert not master.has("finding_device_silent")
    revived = open_screen(folder=dying.folder)
    agree(master, spare, revived)
    gutter = master.desk.game.gutters["white"]
    assert (gutter.stock, gutter.trade_count, gutter.till) == (34, 2, 28 + 10)
    assert not master.has("finding_count_differs")
    shows(revived, "stopped", "Deine Buchungen sind angekommen. Ein anderes Gerät macht weiter.")


def test_a_count_that_the_leader_doubts_is_asked_for_again(open_screen):
    master = open_master(open_screen)
    stand = paired_stand(open_screen, master, "blue")
    trading.open_shift(stand.desk, "blue", 83)
    master.open("findings")
    shows(master, "finding_count_differs", "83 gezählt")
    master.tap("count_differs_recount")
    shows(stand, "detail", "Die Leitung bittet")


def test_a_stand_becomes_the_master_with_the_whole_game_and_the_others_find_it(open_screen):
    master = open_master(open_screen)
    master.tap("startNow", "option0")
    heir, other = (paired_stand(open_screen, master, colour) for colour in ("blue", "yellow"))
    other.tap("buy3", "confirm")
    agree(master, heir, other)
    heir.wait(lambda: (known := heir.app.sync.state.device(other.desk.device)) and known.colours)
    master.close()
    other.tap("buy2", "confirm")
    heir.tap("menu", "go_welcome", "role_master", "option0")
    shows(heir, "gutter_yellow", "33 Steine · Kurs 10")
    other.wait(lambda: other.desk.game.master == heir.desk.device)
    other.tap("linkChip")
    shows(other, "linkState", "Mit der Leitung verbunden")


def test_late_entries_are_voided_undone_or_ticked_off_from_the_list(open_screen):
    master = open_master(open_screen)
    desk = master.desk
    trading.open_shift(desk, "blue", 40)
    play.adjust_clock(desk, 0)
    trading.book_trade(desk, "blue", "buy", 10, late=True)
    districts.pay_row(desk, "green", late=True)
    master.shell.hide_banner()
    master.settle()
    master.shell.hide_banner()
    shows(master, "go_findings", "Auffälliges: 3")
    master.tap("go_findings", "count_differs_tick", "option0", "late_trade_void", "option0")
    master.tap("late_row_undo", "option0")
    assert "Nichts Auffälliges" in master.texts()
    assert (desk.game.gutters["blue"].stock, desk.game.rows("green")) == (40, [])


def test_a_stand_left_in_yesterdays_game_is_named_and_not_offered_for_joining(open_screen):
    master = open_master(open_screen, name="Gestern")
    stand = paired_stand(open_screen, master, "blue")
    stand.tap("buy3", "confirm")
    agree(master, stand)
    master.tap("menu", "go_games", "newGame", "create", "option0")
    follow(master, stand)
    stand.shell.hide_notice()
    stand.tap("menu", "go_games", "open1", "resumeGame", "option0")
    assert stand.text("linkChip") == "Die Leitung hat ein anderes Spiel"
    master.open("findings")
    shows(master, "finding_device_elsewhere", "Börse Blau")
    assert not master.has("game_alone_join")
    master.tap("device_elsewhere_games", "join1")
    assert "eigene Leitung" in master.text("dialogText")


def test_a_stand_that_moved_before_its_game_was_joined_needs_one_recount(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "blue")
    stand.tap("buy3", "confirm", "menu", "go_link")
    pair(master, stand)
    stand.wait(lambda: stand.has("acceptGame"))
    stand.tap("acceptGame", "counted")
    stand.type(35)
    stand.tap("confirm")
    agree(master, stand)
    master.tap("go_findings", "game_alone_join", "option0")
    assert "Es war ein Gerät" in master.text("remedy_two_devices")
    master.tap(f"two_devices_keep_{stand.desk.device}")
    agree(master, stand)
    stand.tap("confirm")
    master.wait(lambda: not master.has("finding_two_devices"))
    assert (master.desk.game.gutters["blue"].stock, master.desk.game.gutters["blue"].till) == (35, 28)


def test_a_copied_data_folder_is_named_and_a_removed_device_is_turned_away(open_screen, tmp_path):
    master = open_master(open_screen)
    original = paired_stand(open_screen, master, "blue")
    original.close()
    shutil.copytree(original.folder, tmp_path / "copy")
    twins = [open_screen(folder=folder) for folder in (original.folder, tmp_path / "copy")]
    master.open("findings")
    shows(master, "finding_device_copied", "kopiert")
    master.app.sync.remove(twins[0].desk.device)
    shows(master, "finding_peer_refused", "entfernt")
    master.tap("peer_refused_stations")
    assert master.text("code_stand_blue_note") == "noch kein Gerät"


def test_a_backup_that_cannot_be_written_stays_on_the_list(open_screen):
    master = open_master(open_screen)
    master.app.backups.wait()
    shutil.rmtree(backup_folder(master.folder), ignore_errors=True)
    backup_folder(master.folder).write_text("a file in the folder's place")
    master.app.backups.start()
    master.open("findings")
    shows(master, "finding_backup_failed", "Sicherung")
    assert not master.has("backup_failed_tick")
