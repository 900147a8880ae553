from msgspec.structs import replace

from tests.support.leader import agree, follow, open_master, pair, paired_stand, shows, write


def show_code(master):
    master.tap("go_stations", "showCode")
    shows(master, "addresses", "127.0.0.1")
    return master.text("code").replace(" ", ""), master.text("addresses").rpartition(" ")[2]


def type_code(tablet, code):
    tablet.tap(*(f"digit{digit}" for digit in code))


def test_a_stand_pairs_on_our_keypad_and_its_trade_appears_on_the_master(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "yellow")
    code, address = show_code(master)
    stand.tap("menu", "go_link")
    assert stand.text("linkState") == "Noch nicht angemeldet"
    write(stand, "deviceName", "Tablet 2")
    stand.tap("enterAddress")
    stand.type(address)
    stand.tap("enterCode")
    type_code(stand, code)
    follow(master, stand)
    master.tap("hideCode")
    shows(master, "code_stand_yellow_note", "Tablet 2: noch nicht gezählt")
    master.tap("code_stand_yellow")
    shows(master, "device0_checks", "✓ verbunden   ✓ Spiel und Regeln gleich")
    assert "✗ noch nicht gezählt" in master.text("device0_checks").replace("\u00a0", " ")
    assert master.text("readySummary") == "0 von 4 Börsen bereit"
    stand.tap("confirm")
    shows(master, "device0_checks", "✓ gezählt: 38")
    assert master.text("device0_name") == "Tablet 2"
    master.tap("back", "startNow", "option0")
    stand.tap("buy3", "confirm")
    shows(master, "gutter_yellow", "35 Steine · Kurs 10")
    assert master.item("go_stations").property("detail") == "1/1 verbunden"
    stand.tap("linkChip")
    shows(stand, "waiting", "Alles ist bei der Leitung angekommen.")
    master.close()
    shows(stand, "linkState", "Leitung nicht erreichbar")
    stand.tap("back", "sell2", "confirm", "linkChip")
    shows(stand, "waiting", "1 Buchung ist hier gespeichert und wartet.")


def test_the_master_calls_a_base_that_cannot_find_it(open_screen):
    master, base = open_master(open_screen), open_screen("base", "green")
    code, _ = show_code(master)
    base.tap("enterCode")
    type_code(base, code)
    shows(base, "hint", "127.0.0.1")
    assert base.text("hint").startswith("Suche die Leitung …")
    master.tap("enterAddress")
    master.type(base.text("hint").rpartition(" ")[2])
    base.wait(lambda: base.desk.state)
    assert base.desk.game.game == master.desk.game.game
    shows(master, "code_base_green_note", "✓ Gerät")


def test_a_short_code_a_wrong_code_and_a_bad_address_are_each_named(open_screen):
    master, stand = open_master(open_screen), open_screen("stand", "blue")
    code, address = show_code(master)
    stand.tap("menu", "go_link", "enterCode")
    stand.tap("digit1", "digit2", "digit3")
    assert "sechs" in stand.text("hint")
    stand.tap("enterAddress")
    stand.type("127.0")
    assert "127.0" in stand.notice
    stand.tap("dialogCancel", "enterAddress")
    stand.type(address)
    stand.tap("erase", "erase", "erase")
    type_code(stand, f"{(int(code) + 1) % 10**6:06}")
    shows(stand, "hint", "Der Code stimmt nicht")
    assert not master.app.sync.state.paired
    assert stand.text("dialogAccept") == "Verbinden"
    type_code(stand, code)
    follow(master, stand)


def test_the_leader_asks_for_a_recount_and_removes_a_device(open_screen):
    master = open_master(open_screen)
    stand = paired_stand(open_screen, master, "blue")
    stand.tap("buy3", "confirm")
    master.tap("go_stations", "code_stand_blue", "device0", "option0")
    shows(master, "device0_checks", "✗ soll nachzählen")
    shows(stand, "headline", "Zähl die Steine")
    stand.tap("confirm")
    shows(master, "device0_checks", "✓ gezählt: 35")
    master.tap("device0", "option1", "option0")
    assert master.text("code_stand_blue_note") == "noch kein Gerät"
    assert master.desk.game.gutters["blue"].trade_count == 1
    stand.tap("linkChip")
    shows(stand, "linkDetail", "entfernt")


def test_a_weak_battery_keeps_a_stand_from_being_ready_until_it_charges(open_screen, monkeypatch):
    monkeypatch.setattr("psutil.sensors_battery", lambda: None)
    master = open_master(open_screen)
    replication = paired_stand(open_screen, master, "blue").app.sync._replication
    replication.hardware = replace(replication.hardware, battery=12)
    master.tap("go_stations")
    shows(master, "code_stand_blue_note", "Akku 12 %")
    assert master.text("readySummary") == "0 von 4 Börsen bereit"
    replication.hardware = replace(replication.hardware, plugged=True)
    shows(master, "readySummary", "1 von 4 Börsen bereit")


def test_a_stand_with_trades_of_its_own_is_asked_before_it_moves(open_screen):
    master, stand = open_master(open_screen, name="Lager"), open_screen("stand", "blue")
    stand.tap("buy3", "confirm", "menu", "go_link")
    pair(master, stand)
    shows(stand, "linkState", "anderen Spiel: „Lager“")
    stand.tap("declineGame")
    assert stand.text("stock") == "35 Steine · Kurs 10"
    stand.tap("linkChip", "acceptGame")
    follow(master, stand)
    stand.tap("confirm", "menu", "go_games", "open1", "resumeGame", "option0")
    agree(master, stand)
    assert stand.text("stock") == "35 Steine · Kurs 10", "it stays in the game that was opened on purpose"
    assert master.desk.game.gutters["blue"].trade_count == 0
